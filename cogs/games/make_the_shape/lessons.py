"""How to play Make the Shape."""

from collections.abc import Callable
from functools import cache

from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.contract import Seat
from engines.make_the_shape.rules import MakeTheShape
from engines.make_the_shape.view import View
from engines.sample import sample_view
from render.make_the_shape.table import table_picture
from render.picture import Picture
from words import Words


def _has_slid(view: View) -> bool:
    is_busy = sum(view.cubes).bit_count() >= 7
    return bool(is_busy and view.last and view.last.source is not None and not view.last.claimed)


def _has_claimed(view: View) -> bool:
    return bool(view.last and view.last.claimed and view.last.claimed.cells.bit_count() == 4)


@cache
def pages(words: Words) -> tuple[Page, ...]:
    def picture(viewer: Seat | None, shows: Callable[[View], bool]) -> Picture:
        return table_picture(sample_view(MakeTheShape(), 2, viewer, shows), EXAMPLE_PLAYERS[:2], words)

    return (
        Page(
            words("Place or slide a cube"),
            picture(None, _has_slid),
            words(
                "Make the shapes on the cards with your own cubes, and get their points. The first to 40 "
                "wins, or to 20 in a quick game.\nOn your turn, tap an empty cell to **place** a cube. Or "
                "tap your cube and then an arrow, to **slide** it one step."
            ),
        ),
        Page(
            words("Make a shape"),
            picture(None, _has_claimed),
            words(
                "A shape counts anywhere. It may be turned, but not flipped. The cube that you just moved "
                "must be in it.\nYou **claim** one shape a turn: you get its points, and your cubes come "
                "back to you."
            ),
        ),
        Page(
            words("One card is your secret"),
            picture(0, lambda view: _has_slid(view) and view.mover == 0),
            words(
                "Three cards are open to both. One is only yours: see your DMs or **My shape**. You may "
                "keep it for later.\nAfter 20 turns with no shape, the board is cleared. After 60, the "
                "player with more points wins."
            ),
        ),
        Page(
            words("Harder: spot it yourself"),
            picture(1, _has_claimed),
            words(
                "With this option, you find your shapes without help. Tap **Call** and name a card, once a "
                "turn: before your move, or after it until your rival moves."
            ),
        ),
    )
