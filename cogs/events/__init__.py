"""What happens around the tables without a player asking: the connection, deletions, reports."""
