"""Writes `engines/make_the_shape/weights.py` anew: `python -m bench.fit.make_the_shape`.

Master plays itself at a small effort, with the weights that it has. A position's target is the lead that
followed it, by temporal differences: a blend of the values of the later positions, the nearest counting most.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bench.fit import regression
from bench.fit.games import self_play
from engines.computer import Level
from engines.make_the_shape import weights
from engines.make_the_shape.actions import Claim, Move
from engines.make_the_shape.computer import PLAYERS
from engines.make_the_shape.evaluation import WEIGHTS, Judge, Weights
from engines.make_the_shape.master import Master, odds_terms
from engines.make_the_shape.rules import MakeTheShape
from engines.make_the_shape.view import View

Game: TypeAlias = list[tuple[View, ...]]
"""Both seats' views before each move, and at the end."""
Row: TypeAlias = tuple[NDArray[np.float64], int]
"""What each weight is multiplied by, and the lead on the score sheet."""

_GAMES, _EFFORT, _SLIPS = 300, 0.008, 0.03
_ROUNDS, _LATER_SHARE, _RIDGE = 8, 0.7, 200
_DIFFERENCE = 0.4
_ENGINE = MakeTheShape()


def play(seed: str, effort: float = _EFFORT) -> Game:
    states = self_play(_ENGINE, PLAYERS[Level.MASTER], effort, seed, _SLIPS)
    views = [(_ENGINE.view(state, 0), _ENGINE.view(state, 1)) for state in states]
    return [pair for pair in views if pair[0].mover is not None or pair[0].over]


def shaped(like: Any, numbers: Iterator[Any]) -> Any:
    """The numbers, nested as `like` is."""
    return tuple(shaped(part, numbers) for part in like) if isinstance(like, tuple) else next(numbers)


def _count(nested: Any) -> int:
    return sum(map(_count, nested)) if isinstance(nested, tuple) else 1


# With a unit vector for each weight, a value comes out as the vector of what each is multiplied by.
_UNITS = [Weights(*side) for side in shaped(WEIGHTS, iter(np.eye(_count(WEIGHTS))))]


def _rows(game: Game, seat: int) -> Iterator[tuple[View, Row]]:
    """The positions before and after each of the seat's moves, as its search sees them."""
    for views, following in pairwise(game):
        view, turn = views[seat], following[seat].last
        if view.mover != seat or turn is None or following[seat].over:
            continue
        judge = Judge(view, _UNITS)
        claim = Claim(turn.claimed.card.id, turn.claimed.cells) if turn.claimed else None
        after = Master(view, 0, judge).after(Move(turn.source, turn.target, claim))
        for sign, (side, other, quiet) in ((1, (judge.own, judge.rival, view.quiet)), (-1, after)):
            if not judge.threats(side, other):
                lead = side.score - other.score
                yield view, (sign * (np.asarray(judge.value(side, other, quiet)) - lead), sign * lead)


def _targets(values: Sequence[float], final: float) -> list[float]:
    targets = [final]
    for value in reversed(values[1:]):
        targets.append(_LATER_SHARE * targets[-1] + (1 - _LATER_SHARE) * value)
    return targets[::-1]


def fit_values(games: Sequence[Game]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The weights of a position's value, and those that turn a value into a chance."""
    lines = [(game[-1][seat], seat, list(_rows(game, seat))) for game in games for seat in (0, 1)]
    x = np.array([row for _, _, line in lines for _, (row, _) in line])
    leads = np.array([lead for _, _, line in lines for _, (_, lead) in line])
    ends, fitted = np.cumsum([len(line) for _, _, line in lines])[:-1], np.zeros(x.shape[1])
    # A part that both sides share, and a small difference: each side alone has only half the data.
    parts = np.kron([[1, _DIFFERENCE], [1, -_DIFFERENCE]], np.eye(len(fitted) // 2))
    for _ in range(_ROUNDS):
        targets = [
            _targets(values.tolist(), end.scores[seat] - end.scores[1 - seat])
            for (end, seat, _), values in zip(lines, np.split(leads + x @ fitted, ends), strict=True)
        ]
        fitted = parts @ regression.linear(x @ parts, np.concatenate(targets) - leads, _RIDGE)
    views = [view for _, _, line in lines for view, _ in line]
    wins = [(seat in end.winners) / len(end.winners) for end, seat, line in lines for _ in line]
    return fitted, regression.logistic(list(map(odds_terms, views, leads + x @ fitted)), wins)


def write(games: Sequence[Game]) -> None:
    fitted, odds = fit_values(games)
    to_move, waiting = shaped(WEIGHTS, iter(fitted.round(3).tolist()))
    regression.write(
        weights, __spec__.name, TO_MOVE=to_move, WAITING=waiting, ODDS=tuple(odds.round(3).tolist())
    )


if __name__ == "__main__":
    write([play(f"fit {number}") for number in range(_GAMES)])
