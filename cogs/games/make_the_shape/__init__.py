"""Make the Shape on Discord."""
