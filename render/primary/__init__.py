"""Primary's pictures: the board, the preview of a piece's moves, and the cover."""
