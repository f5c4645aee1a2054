"""Graduation Photo Finish's pictures. `pictures` is the way in."""
