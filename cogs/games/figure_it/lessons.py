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
            words("Name all your tiles first"),
            cover_picture(words),
            words(
                "There are 28 tiles: one 1, two 2s, and so on up to seven 7s. "
                "You see everybody's rack **except your own**. The tiles left over lie face up for all to "
                "see, or stay out of play, unseen."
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
                "**See tiles** and your DMs show the others' racks. The bottom row counts the tiles that you "
                "can't see: each is on your rack, or out of play. A number with many unseen is a good guess."
            ),
        ),
        Page(
            words("Tap a number"),
            table_picture(sample_view(engine, 3, 0, _just_found_a_tile), players, words),
            words(
                "If you hold it, **one** such tile turns gold: it is found. With 2 or 3 players a right "
                "guess earns one more, two a turn at most.\n"
                "**Tip:** the others see your tiles, so a number that they avoid may be yours. "
                "You may name any number, even an impossible one, to fool them."
            ),
        ),
    )
