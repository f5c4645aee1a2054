"""A game night: rounds of tables, and one scoreboard."""
