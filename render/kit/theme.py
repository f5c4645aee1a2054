"""Colours and measures. A picture is 800 px wide, and a phone shows it at under half of that."""

from typing import TypeAlias

Colour: TypeAlias = str

WIDTH = 800
MARGIN = 24
HEADER = 122

# The table is opaque and mid-dark, so it sits well on Discord's light and dark themes.
WOOD = "#8a5634"
WOOD_LIGHT = "#c08a55"
FELT = "#1f5249"
FELT_DARK = "#18423b"
FELT_LIGHT = "#2d6a5e"
SHADOW = "#10302b"
CREAM = "#fff6e2"
SAND = "#dcc7a0"
MIST = "#a9cfc2"
INK = "#33261f"
GOLD = "#ffc94a"
GOLD_DARK = "#c98f1b"
CORAL = "#ff8a73"
RED = "#c8402f"
RED_DARK = "#93291d"
GREEN = "#8fe0a0"
WHITE = "#ffffff"

SEAT_COLOURS = ("#ff8a73", "#6ec3f5", "#ffd76b", "#c9a4ff", "#8fe0a0", "#ffb066", "#f7a8d0", "#e6e2d8")
