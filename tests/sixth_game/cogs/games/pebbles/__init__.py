"""Pebbles on Discord."""
