"""How to play Make the Shape."""

from functools import cache

from cogs.screens.presenter import EXAMPLE_NAMES, Page
from engines.make_the_shape.rules import MakeTheShape
from engines.make_the_shape.view import View
from engines.sample import sample_view
from render.make_the_shape.table import table_picture


def _has_slid(view: View) -> bool:
    is_busy = sum(view.cubes).bit_count() >= 7
    return bool(is_busy and view.last and view.last.source is not None and not view.last.claimed)


def _has_claimed(view: View) -> bool:
    return bool(view.last and view.last.claimed and view.last.claimed.cells.bit_count() == 4)


@cache
def pages() -> tuple[Page, ...]:
    engine, names = MakeTheShape(), EXAMPLE_NAMES[:2]
    return (
        Page(
            "Place a cube, or slide one",
            table_picture(sample_view(engine, 2, None, _has_slid), names),
            "Build the shapes on the cards with your own cubes, and score their points. The first to 40 "
            "wins, or to 20 in a short game.\nOn your turn **place** a cube (tap an empty cell) or **slide** "
            "one a step (tap it, then an arrow).",
        ),
        Page(
            "Make a shape",
            table_picture(sample_view(engine, 2, None, _has_claimed), names),
            "A shape counts anywhere and in any quarter turn, but never mirrored. The cube that you just "
            "moved must be in it. You claim one shape a turn at most, and its cubes go back to your stock.\n"
            "After 20 turns without a claim the board is cleared, and again after 40. After 60, the higher "
            "score wins.",
        ),
        Page(
            "One shape is your secret",
            table_picture(sample_view(engine, 2, 0, lambda view: _has_slid(view) and view.mover == 0), names),
            "Three shapes are open to both. The fourth is yours alone: see your DMs or **My shape**. You "
            "choose whether to claim it.\nWith the option **spot it yourself**, nothing is pointed out. Tap "
            "**Call** and name a card, once a turn: before your move, or after it until your rival moves.",
        ),
    )
