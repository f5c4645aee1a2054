"""Make the Shape's pictures: the table, the choice among completions, and the cover."""
