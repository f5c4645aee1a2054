"""How to play Graduation Photo Finish."""

from collections.abc import Callable
from functools import cache

from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.contract import AnyEngine
from engines.graduation.components import START
from engines.graduation.track import blocks
from engines.graduation.view import View
from engines.sample import sample_view
from render.graduation.pictures import green_cards_picture, table_picture
from render.picture import Picture
from words import Words

_PLAYERS = EXAMPLE_PLAYERS[:3]


@cache
def pages(engine: AnyEngine, words: Words) -> tuple[Page, ...]:
    def picture(shows: Callable[[View], object]) -> Picture:
        return table_picture(sample_view(engine, len(_PLAYERS), None, shows), _PLAYERS, words)

    return (
        Page(
            words("Race to school"),
            picture(lambda view: blocks(view.track) - {START} and not view.lifted),
            words(
                "Each turn, move two of your pawns, one die each.\n"
                "Stop on 📷 green or ⚡️ purple to get a secret card. "
                "After moving, you may play a purple card to send a pawn back.\n"
                "⛔ Three pawns on a space block the way."
            ),
        ),
        Page(
            words("Take a place in the photo"),
            picture(lambda view: view.lifted and sum(seat is not None for seat in view.photo) >= 3),
            words(
                "A pawn that gets to school takes any free place, such as #4.\n"
                "The front row costs 0 points, and the back row 6. **The fewest points win.**"
            ),
        ),
        Page(
            words("Push to the front"),
            green_cards_picture(words),
            words(
                "When all pawns are there, play one green card each turn, on anybody's pawn. "
                "**Its owner** picks the new place.\n"
                "In a full row, it pushes another pawn away."
            ),
        ),
        Page(
            words("Cheese!!"),
            picture(lambda view: view.cheese is not None),
            words(
                "Whoever plays their last green card ends the game. "
                "Cards that you still have cost 0 to 3 points each."
            ),
        ),
    )
