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
            words("Place a cube, or slide one"),
            picture(None, _has_slid),
            words(
                "Build the shapes on the cards with your own cubes, and score their points. The first to 40 "
                "wins, or to 20 in a short game.\nOn your turn **place** a cube (tap an empty cell) or "
                "**slide** one a step (tap it, then an arrow)."
            ),
        ),
        Page(
            words("Make a shape"),
            picture(None, _has_claimed),
            words(
                "A shape counts anywhere and in any quarter turn, but never mirrored. The cube that you just "
                "moved must be in it. You claim one shape a turn at most, and its cubes go back to your "
                "stock.\nAfter 20 turns without a claim the board is cleared, and again after 40. After 60, "
                "the higher score wins."
            ),
        ),
        Page(
            words("One shape is your secret"),
            picture(0, lambda view: _has_slid(view) and view.mover == 0),
            words(
                "Three shapes are open to both. The fourth is yours alone: see your DMs or **My shape**. You "
                "choose whether to claim it.\nWith the option **spot it yourself**, nothing is pointed out. "
                "Tap **Call** and name a card, once a turn: before your move, or after it until your rival "
                "moves."
            ),
        ),
    )
