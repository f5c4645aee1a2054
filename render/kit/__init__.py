"""The look that all games share."""
