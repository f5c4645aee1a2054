"""Fits the masters' weights. Each module is a script that prints what belongs in its engine."""
