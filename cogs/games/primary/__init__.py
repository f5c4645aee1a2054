"""Primary on Discord."""
