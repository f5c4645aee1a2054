"""How to play Graduation Photo Finish."""

from collections.abc import Callable
from functools import cache

from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.contract import AnyEngine
from engines.graduation.components import START
from engines.graduation.track import blocks
from engines.graduation.view import Phase, View
from engines.sample import sample_view
from render.graduation.pictures import table_picture
from render.picture import Picture
from words import Words

_PLAYERS = EXAMPLE_PLAYERS[:3]


@cache
def pages(engine: AnyEngine, words: Words) -> tuple[Page, ...]:
    def picture(viewer: int | None, shows: Callable[[View], object]) -> Picture:
        return table_picture(sample_view(engine, len(_PLAYERS), viewer, shows), _PLAYERS, words)

    return (
        Page(
            words("Race to school"),
            picture(None, lambda view: blocks(view.track) - {START} and not view.lifted),
            words(
                "Get your three pawns to the front of the class photo. The dice are rolled for you: move two "
                "different pawns, one die each.\n"
                "- Landing on 📷 green or ⚡ purple draws you a secret card of that colour.\n"
                "- Three pawns on a space are a **block**: nobody gets on it or past it, either way.\n"
                "- After moving you may play one purple card, which sends another player's pawn back."
            ),
        ),
        Page(
            words("Take a place in the photo"),
            picture(None, lambda view: view.lifted and sum(seat is not None for seat in view.photo) >= 3),
            words(
                "A pawn that reaches school takes any free place. It costs 0, 2, 4 or 6 points from the "
                "front row to the back, and **the fewest points win**."
            ),
        ),
        Page(
            words("Scramble for the front row"),
            picture(
                0, lambda view: view.phase is Phase.GREEN and view.mover == 0 and view.hands[0].green > 1
            ),
            # Translators: The bold words in the list are the cards' names.
            words(
                "When all are there, each turn you play one green card, on anybody's pawn. **Its owner** "
                "picks the place.\n"
                "- **Back** or **Forward**, one or two rows. In a full row it pushes a pawn back, which may "
                "push the next; Forward one swaps instead.\n"
                "- **Switch** two pawns. **Make space**: all pawns around this one move away.\n"
                "- **Best friend**: it moves next to a pawn of its colour, ousting another if it must.\n"
                "- **Trade** a green card for a random one. **Pose** does nothing."
            ),
        ),
        Page(
            words("Cheese!!"),
            picture(None, lambda view: view.cheese is not None),
            words(
                "Whoever plays their last green card ends the game. "
                "Each card still in hand adds 0 to 3 points to those of your pawns."
            ),
        ),
    )
