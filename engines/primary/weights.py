"""Fitted weights, written by `python -m bench.fit.primary`."""

# fmt: off
TERMS = (1.1, 12.6, -10.9, -33.1, 2.0, 452.6, -1.6, -2.9)
STANCES = (64.2, 34.5, 66.9, 43.2, 49.2, 62.6, 44.2, 55.1, 29.6, 49.3, 44.7, 44.6)
DUEL_ODDS = (0.578, 0.0)
THREE_PLAYER_ODDS = (0.302, -0.428)
