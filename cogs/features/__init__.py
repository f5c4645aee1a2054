"""What all games share beyond the table, a module a feature: its slash commands and its clicks."""
