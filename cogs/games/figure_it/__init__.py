"""Figure It on Discord."""
