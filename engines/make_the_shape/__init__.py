"""Make the Shape, a pattern game by JAM Games."""
