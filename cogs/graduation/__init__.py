"""Kept for the one Python example that a release has shown: see `face.py`."""
