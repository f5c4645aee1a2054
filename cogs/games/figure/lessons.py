"""How to play Figure."""

from dataclasses import replace
from functools import cache

from cogs.screens.presenter import EXAMPLE_NAMES, Page
from engines.contract import Cue, Setup
from engines.figure.components import Options, Question
from engines.figure.rules import FigureRace
from engines.figure.view import Phase, Result, Take, View
from render.figure.table import cover_picture, table_picture
from render.kit.names import ShownPlayer
from render.picture import Picture
from words import Words

_PLAYERS = tuple(map(ShownPlayer, EXAMPLE_NAMES[:2]))


def _answered(view: View, die: Question, words: Words) -> Picture:
    """The card just after the first player has answered this die."""
    assert view.card is not None
    result = Result(view.card, (die,), (Take(0, view.card.answer(die), 2400),), (0,))
    return table_picture(
        replace(view, dice=(die,), phase=Phase.RESULT, last=result, scores=(1, 0)), _PLAYERS, words
    )


@cache
def pages(words: Words) -> tuple[Page, ...]:
    engine = FigureRace()
    counting = engine.cue(engine.start(Setup(Options(), 2, "lesson", 0)), Cue.SHOWN, 0)
    view = replace(engine.view(engine.cue(counting, Cue.DEADLINE, 0), None), dice=(Question.ONCE,))
    return (
        Page(
            words("Answer the dice first"),
            table_picture(view, _PLAYERS, words),
            words(
                "A card full of figures turns up, and the dice ask about it:\n"
                "- **Once:** which figure is there just one time?\n"
                "- **Missing:** which figure is not there at all?\n"
                "- **Most:** take the commonest colour and, counted apart, the commonest shape. "
                "Which is that?\n"
                "Can you find the one that is there just once?"
            ),
        ),
        Page(
            words("Tap the figure"),
            _answered(view, Question.ONCE, words),
            words(
                "There it is. In a game two dice are rolled: tap one figure that answers either. Each goes "
                "to the first who taps it; if you were too late, take another or pass 🤷. A right one scores "
                "a card, and **five cards win**.\n"
                "Tapped a reaction too early? Tap it again once the card is up."
            ),
        ),
        Page(
            words("Three more ways to play"),
            cover_picture(words),
            words(
                "- **Easy**, 2 to 8: count one colour or shape. The first right number scores.\n"
                "- **Duel**, 2: the first tap settles each card. Right takes a token, wrong gives one. "
                "Win with all nine, or with more after 2 minutes.\n"
                "- **Solo**, `/figure mode:Solo`: right turns a token up, wrong turns one down. "
                "How fast can you get all nine?"
            ),
        ),
    )
