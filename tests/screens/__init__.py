"""The pure functions that compose screens."""
