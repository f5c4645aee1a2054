"""How to play Figure It."""

from functools import cache

from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.figure_it.rules import FigureIt
from engines.figure_it.view import View
from engines.sample import sample_view
from render.figure_it.table import cover_picture, table_picture
from words import Words


def _just_found_a_tile(view: View) -> bool:
    """Whether the first player has just guessed right, and has a miss to show as well."""
    own = view.racks[0]
    return bool(own.found and own.misses and view.guesses[-1].seat == 0 and view.guesses[-1].right)


@cache
def pages(words: Words) -> tuple[Page, ...]:
    engine, players = FigureIt(), EXAMPLE_PLAYERS[:3]
    return (
        Page(
            words("Find your tiles first"),
            cover_picture(words),
            words(
                "There are 28 tiles: one 1, two 2s, and so on up to seven 7s. "
                "You see everybody's tiles **except your own**. Some of the rest lie face up. "
                "The others are out of play: nobody sees them."
            ),
        ),
        Page(
            words("Count what you can't see"),
            table_picture(
                sample_view(engine, 3, 0, lambda view: view.mover == 0 and not view.racks[0].found),
                players,
                words,
            ),
            words(
                "Tap **See tiles**, or look in your DMs. The bottom row counts the tiles that you can't see: "
                "each is yours, or out of play. A number with a high count is a good guess."
            ),
        ),
        Page(
            words("Tap a number"),
            table_picture(sample_view(engine, 3, 0, _just_found_a_tile), players, words),
            words(
                "If you have it, **one** such tile turns gold: found ✅. If not, you missed ❌. "
                "With 2 or 3 players, a right guess earns one more.\n"
                "A white ring marks the newest guesses. You may guess wrong on purpose, to fool the others."
            ),
        ),
    )
