"""How to play Figure."""

import itertools
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from statistics import multimode

from cogs.games.figure.emoji import EMOJI
from cogs.screens.presenter import EXAMPLE_PLAYERS, Page
from engines.contract import Cue, Setup
from engines.figure.cards import make_card
from engines.figure.components import Card, Colour, Figure, Options, Question, Shape
from engines.figure.rules import FigureRace
from engines.figure.view import Phase, Result, Take, View
from render.figure.table import cover_picture, table_picture
from render.figure.wording import die_name
from render.picture import Picture
from words import Words

_PLAYERS = EXAMPLE_PLAYERS[:2]


def _answered(view: View, die: Question, words: Words) -> Picture:
    """The card just after the first player has answered this die."""
    assert view.card is not None
    result = Result(view.card, (die,), (Take(0, view.card.answer(die), 2400),), (0,))
    return table_picture(
        replace(view, dice=(die,), phase=Phase.RESULT, last=result, scores=(1, 0)), _PLAYERS, words
    )


def _most_page(view: View, words: Words) -> Page:
    """A worked example, on a card where picking the commonest figure would be wrong."""
    card = next(filter(_misleads, (make_card("lesson", number) for number in itertools.count())))
    return Page(
        words("Most: count twice"),
        _answered(replace(view, card=card), Question.MOST, words),
        words(
            "1. Colours: {colours}\n"
            "2. Shapes: {shapes}\n"
            "The two winners make {answer}, even though you see {commonest} more often.",
            colours=_counts(card, Colour, words),
            shapes=_counts(card, Shape, words),
            answer=EMOJI[card.answer(Question.MOST)],
            commonest=EMOJI[_commonest_figures(card)[0]],
        ),
    )


def _misleads(card: Card) -> bool:
    commonest = _commonest_figures(card)
    return len(commonest) == 1 and commonest[0] != card.answer(Question.MOST)


def _commonest_figures(card: Card) -> list[Figure]:
    return multimode(placed.figure for placed in card.placed)


def _counts(card: Card, kinds: Iterable[Colour | Shape], words: Words) -> str:
    """How many figures there are of each colour or shape, the leader first and in bold."""
    ranked = sorted(kinds, key=card.count, reverse=True)
    leader, *others = (f"{die_name(kind, words)} {card.count(kind)}" for kind in ranked)
    return " · ".join((f"**{leader}**", *others))


@cache
def pages(words: Words) -> tuple[Page, ...]:
    engine = FigureRace()
    counting = engine.cue(engine.start(Setup(Options(), 2, "lesson", 0)), Cue.SHOWN, 0)
    view = replace(engine.view(engine.cue(counting, Cue.DEADLINE, 0), None), dice=(Question.ONCE,))
    return (
        Page(
            words("Answer the dice"),
            table_picture(view, _PLAYERS, words),
            words(
                "The dice ask about the card.\n"
                "**Once:** which figure is there just one time?\n"
                "**Missing:** which is not there?\n"
                "**Most:** see page 3.\n"
                "Can you find the one that is there just once?"
            ),
        ),
        Page(
            words("Tap the figure"),
            _answered(view, Question.ONCE, words),
            words(
                "There it is! Two dice ask, and you tap **one** figure that answers either. "
                "Right gets a point ⭐, and **5 points win**.\n"
                "Somebody took it first? Tap another, or 🤷 to pass."
            ),
        ),
        _most_page(view, words),
        Page(
            words("More ways to play"),
            cover_picture(words),
            words(
                "**Easy:** count one colour or shape. Be first to get it right.\n"
                "**Duel**, for two: right takes a point, wrong gives one away. "
                "Get all 9, or lead after 2 minutes.\n"
                "**Solo:** right wins a point, wrong loses one. How fast can you get 9?"
            ),
        ),
    )
