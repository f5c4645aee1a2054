"""All of a game's Discord side, a package a game: its presenter, controls and lessons."""
