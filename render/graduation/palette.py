"""The colours of a school day."""

from engines.graduation.components import Deck

SKY = "#bfe6f5"
GRASS = "#9ed27c"
GRASS_DARK = "#7fbb62"
LEAF = "#4f9d55"
LEAF_LIGHT = "#6ab566"
ROAD = "#e6cf9f"
ROAD_EDGE = "#c9ab72"
BRICK = "#d9705a"
BRICK_DARK = "#b85643"
SLATE = "#46536e"
NAVY = "#2b3350"
WALL = "#f6e7c8"
GOWN = "#98a0b5"
BLUSH = "#f08c7d"

DECKS = {Deck.GREEN: "#1f8a4c", Deck.PURPLE: "#7a45b8"}
DECK_SIDES = {Deck.GREEN: "#146336", Deck.PURPLE: "#562d88"}

SKINS = ("#ffd9b8", "#c68a5b", "#f2bd8f", "#96603c", "#e3a877")
HAIRS = ("#7a4524", "#2e2220", "#d9742b", "#2e2220", "#e8bd55", "#54382a", "#a8502a")
