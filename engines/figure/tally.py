"""Each player's speed and accuracy by question, for a review."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from statistics import median
from typing import TypeAlias

from engines.contract import Seat
from engines.figure.components import PASS, Colour, Die, Question, Shape
from engines.figure.view import View

Topic: TypeAlias = Question | type[Colour] | type[Shape]
"""A question, or for the counting die, what is counted."""


@dataclass(frozen=True)
class Tally:
    times: tuple[int, ...] = ()
    """Of the right answers, in milliseconds."""
    wrong: int = 0

    @property
    def answers(self) -> int:
        return len(self.times) + self.wrong

    @property
    def usual_time(self) -> int:
        return round(median(self.times))


def tallies_of(views: Iterable[View]) -> dict[tuple[Seat, Topic], Tally]:
    """From a game's views in order. Passes are left out.

    A card with two questions does not tell which one a wrong answer was meant for, so it counts for both.
    """
    tallies: dict[tuple[Seat, Topic], Tally] = {}
    for result, _ in groupby(view.last for view in views if view.last):
        for take in result.takes:
            answered = {_topic(die) for die in result.dice if result.card.answer(die) == take.answer}
            for topic in () if take.answer == PASS else answered or set(map(_topic, result.dice)):
                old = tallies.get((take.seat, topic), Tally())
                new = (
                    Tally((*old.times, take.time), old.wrong) if answered else Tally(old.times, old.wrong + 1)
                )
                tallies[take.seat, topic] = new
    return tallies


def _topic(die: Die) -> Topic:
    return die if isinstance(die, Question) else type(die)
