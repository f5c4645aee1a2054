"""Keeping Discord's messages equal to what the store holds."""
