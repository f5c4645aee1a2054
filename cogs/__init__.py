"""All that speaks Discord: one cog a game, and the lobby, board and DM code that they share."""
