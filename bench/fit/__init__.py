"""Fits the masters' weights. Each game has a script that writes `weights.py` in its engine."""
