"""Figure It's pictures."""
