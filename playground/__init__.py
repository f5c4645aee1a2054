"""The real bot on a simulated Discord, in a browser. It knows nothing of any game."""
