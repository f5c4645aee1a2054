"""Pebbles: two players take one, two or three pebbles in turn, and whoever takes the last wins."""
