"""Graduation Photo Finish on Discord."""
