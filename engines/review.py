"""Judging a finished game's moves, each from the view that its player had.

A quick first look at every decision gives the chances, and finds the suspects. The worst of many rough
estimates is too low, so each suspect gets a longer look with fresh chance, and that alone decides.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engines.chance import Chance
from engines.computer import Rater
from engines.contract import AnyEngine, Seat
from engines.log import Move

MOST_TURNING_POINTS = 3
_FIRST_LOOK_SECONDS = 4.0
_SECOND_LOOK_SECONDS = 4.0
"""Of CPU for a whole game. They are turned into efforts, so a review is the same on any machine."""
_SUSPECTS = 10
_RIVAL_ACTIONS = 3
"""How many of the first look's best actions a suspect is compared with."""


@dataclass(frozen=True)
class Reviewer:
    rate: Rater
    seconds: float
    """The CPU time that `rate` takes at effort 1."""
    least_loss: float = 0.15
    """The chance to win that a move must give away to be a turning point."""


@dataclass(frozen=True)
class Decision:
    """A moment in which the game waited for a seat, and what the seat did."""

    number: int
    """The move's place in the log, from 1."""
    seat: Seat
    state: Any = field(repr=False)
    action: Any
    is_judged: bool = True
    """Not if the timer made it, or its player added to it out of turn."""


class Look(NamedTuple):
    """All that a rater is given. It holds no state, and no chance that leads back to the seed."""

    number: int
    view: Any
    actions: tuple[Any, ...]
    """The one that was played comes first."""
    chance: Chance
    effort: float


@dataclass(frozen=True)
class Mistake:
    number: int
    seat: Seat
    better: str
    """An action's text."""
    chance_if_better: float
    chance_after: float

    @property
    def loss(self) -> float:
        return self.chance_if_better - self.chance_after


@dataclass(frozen=True)
class Review:
    """It is stored: add fields with a default, and rename none."""

    chances: dict[int, float]
    """By a decision's number, its seat's chance to win after it."""
    mistakes: tuple[Mistake, ...]
    """The worst first."""

    def turning_points(self, first_for: Sequence[Sequence[Seat]] = ()) -> list[Mistake]:
        """In the order of play. Mistakes of the first group of seats are chosen first, and so on."""
        ranked = sorted(self.mistakes, key=lambda one: [one.seat not in seats for seats in first_for])
        return sorted(ranked[:MOST_TURNING_POINTS], key=lambda one: one.number)


Ratings = dict[int, list[float]]
"""By a look's number, a chance for each of its actions."""


def decisions_of(engine: AnyEngine, states: Iterable[tuple[Move | None, Any]]) -> list[Decision]:
    """From the deal and each move with the state after it. What was taken back is left out."""
    decisions: list[Decision] = []
    before = None
    for number, (move, state) in enumerate(states):
        if move is None or move.seat is None or move.is_resignation:
            pass
        elif move.is_take_back:
            while decisions.pop().state != state:
                pass
        elif move.seat in engine.prompt(before).waiting:
            action = engine.read_action(move.text)
            decisions.append(Decision(number, move.seat, before, action, is_judged=not move.by_timer))
        elif decisions and decisions[-1].seat == move.seat:
            decisions[-1] = replace(decisions[-1], is_judged=False)
        before = state
    return decisions


def first_looks(engine: AnyEngine, reviewer: Reviewer, decisions: Sequence[Decision]) -> list[Look]:
    effort = min(1.0, _FIRST_LOOK_SECONDS / reviewer.seconds / max(1, len(decisions)))
    looks = []
    for one in decisions:
        others = [action for action in engine.legal_actions(one.state, one.seat) if action != one.action]
        actions = (one.action, *others) if one.is_judged else (one.action,)
        view, chance = engine.view(one.state, one.seat), Chance("first look", str(one.number))
        looks.append(Look(one.number, view, actions, chance, effort))
    return looks


def second_looks(reviewer: Reviewer, first: Sequence[Look], ratings: Ratings) -> list[Look]:
    def loss(look: Look) -> float:
        return max(ratings[look.number]) - ratings[look.number][0]

    suspects = [look for look in first if loss(look) >= reviewer.least_loss / 2]
    suspects = sorted(suspects, key=loss, reverse=True)[:_SUSPECTS]
    effort = min(1.0, _SECOND_LOOK_SECONDS / reviewer.seconds / max(1, len(suspects)))
    looks = []
    for number, view, (played, *others), _, _ in suspects:
        chances = dict(zip(others, ratings[number][1:], strict=True))
        best = sorted(others, key=chances.__getitem__, reverse=True)[:_RIVAL_ACTIONS]
        looks.append(Look(number, view, (played, *best), Chance("second look", str(number)), effort))
    return looks


def rate_all(rate: Rater, looks: Iterable[Look]) -> Ratings:
    return {look.number: rate(look.view, look.actions, look.chance, look.effort) for look in looks}


def conclude(
    engine: AnyEngine,
    reviewer: Reviewer,
    decisions: Sequence[Decision],
    second: Sequence[Look],
    ratings: Ratings,
) -> Review:
    """In `ratings`, those of the second look have replaced those of the first."""
    seats, mistakes = {one.number: one.seat for one in decisions}, []
    for look in second:
        chances = ratings[look.number]
        better = engine.write_action(look.actions[chances.index(max(chances))])
        mistake = Mistake(look.number, seats[look.number], better, max(chances), chances[0])
        if mistake.loss >= reviewer.least_loss:
            mistakes.append(mistake)
    # A move that was overlooked turn after turn is one lesson, so only its worst miss is kept.
    worst: dict[tuple[Seat, str], Mistake] = {}
    for mistake in sorted(mistakes, key=lambda one: -one.loss):
        worst.setdefault((mistake.seat, mistake.better), mistake)
    return Review({number: round(ratings[number][0], 3) for number in seats}, tuple(worst.values()))


def review_of(engine: AnyEngine, reviewer: Reviewer, decisions: Sequence[Decision]) -> Review:
    """All steps in this process. `tables/reviews.py` shares the same ones out."""
    first = first_looks(engine, reviewer, decisions)
    ratings = rate_all(reviewer.rate, first)
    second = second_looks(reviewer, first, ratings)
    return conclude(engine, reviewer, decisions, second, ratings | rate_all(reviewer.rate, second))
