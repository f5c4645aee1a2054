"""A table from lobby to result: seats, order of actions, timers, recovery."""
