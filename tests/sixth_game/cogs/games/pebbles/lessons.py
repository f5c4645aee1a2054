"""How to play Pebbles."""

from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.pebbles.rules import Pebbles
from engines.sample import sample_view
from render.pebbles.table import table_picture
from words import Words


def pages(words: Words) -> tuple[Page, ...]:
    near_the_end = sample_view(Pebbles(), 2, None, lambda view: view.heap == 3)
    return (
        Page(
            words("Take the last pebble"),
            table_picture(near_the_end, EXAMPLE_PLAYERS[:2], words),
            words("On your turn, take one, two or three pebbles. Whoever takes the last one wins."),
        ),
    )
