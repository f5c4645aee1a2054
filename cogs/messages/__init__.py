"""Keeps Discord's messages equal to their screens. Nothing here changes a table."""
