"""Crowd games: a whole channel answers the same cards at once, with no seats and no lobby."""
