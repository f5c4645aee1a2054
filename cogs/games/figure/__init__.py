"""Figure on Discord."""
