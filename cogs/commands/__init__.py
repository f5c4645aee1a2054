"""Slash commands, a module a feature, each with the clicks on its answers."""
