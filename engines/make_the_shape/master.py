"""Master's search: alpha-beta over the most promising moves, deeper until its steps run out."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf, sqrt
from typing import TypeAlias

from engines.computer import OutOfSteps, logistic
from engines.make_the_shape import weights
from engines.make_the_shape.actions import Move
from engines.make_the_shape.components import NEIGHBOURS, QUIET_TURNS, Cell, Cells
from engines.make_the_shape.evaluation import RING, Judge, Side
from engines.make_the_shape.moves import moved
from engines.make_the_shape.placement_index import Ways
from engines.make_the_shape.view import View

Position: TypeAlias = tuple[Side, Side, int]
"""The side to move, the other, and the turns in a row without a claim."""
Step: TypeAlias = tuple[Cell | None, Cell]

_WIN = 1000.0
_DEEPEST = 12
_BREADTH = 7
_FIRST_MOVES = (100, 24, 12, 8, 6, 4)
"""By depth, how many of the best first moves are searched again."""
_CENTRAL = [(24, 18, 12, 10, 5, 0)[ring] for ring in RING]
_PLACING_COST, _LEAVING_SHARE = 8, 0.7
"""For the order of moves, as are the other numbers in `_steps_to_try`."""


class Master:
    def __init__(self, view: View, steps: int, judge: Judge | None = None) -> None:
        self._view, self._steps, self._goal = view, steps, view.options.goal
        self._judge = judge or Judge(view)
        self._index = self._judge.index
        self._secret = self._judge.own.claimable & ~self._judge.rival.claimable
        """The rival's moves are picked without it, or the rival would seem to know where to block."""
        self._ranked: dict[tuple[Cells, Cells, Ways], list[Step]] = {}
        """The moves to try in each position met so far. The one that was best there comes first."""

    def best(self, moves: Sequence[Move]) -> Move:
        results = {move: self.after(move) for move in moves}
        ranking = list(moves)
        with suppress(OutOfSteps):
            for depth in range(_DEEPEST):
                ranking = ranking[: _FIRST_MOVES[min(depth, len(_FIRST_MOVES) - 1)]]
                values: dict[Move, float] = {}
                best = -inf
                for move in list(ranking):
                    # Moves within a point of the best get exact values, to rank them for the next round.
                    values[move] = -self._value(*results[move], depth, -inf, 1 - best)
                    if values[move] > best:
                        best = values[move]
                        ranking.insert(0, ranking.pop(ranking.index(move)))
                ranking.sort(key=lambda move: -values[move])
                if len(ranking) == 1 or abs(best) >= _WIN:
                    break
        return ranking[0]

    def values(self, moves: Sequence[Move]) -> list[float]:
        """The lead to expect after each, all searched to the same depth."""
        results, values = list(map(self.after, moves)), []
        with suppress(OutOfSteps):
            for depth in range(_DEEPEST):
                values = [-self._value(*result, depth, -inf, inf) for result in results]
        return values

    def after(self, move: Move) -> Position:
        own, rival = self._judge.own, self._judge.rival
        if not move.claim:
            return self._quiet_move(own, rival, self._view.quiet, move.source, move.target)
        ways = next(ways for card, ways in self._index.ways.items() if card.id == move.claim.card)
        return self._claim(own, rival, moved(own.cubes, move.source, move.target) & ~move.claim.cells, ways)

    def _value(self, side: Side, other: Side, quiet: int, depth: int, alpha: float, beta: float) -> float:
        """For the side to move. A claim is looked at even beyond the horizon."""
        self._steps -= 1
        if other.score >= self._goal:
            return -_WIN - depth
        if quiet >= self._view.stalemate_turns:
            return _WIN * ((side.score > other.score) - (side.score < other.score))
        if depth > 0 and self._steps < 0:
            raise OutOfSteps
        best = -inf
        if claims := self._claims(side, other):
            for claim in claims[: 3 if depth > 0 else 1]:
                best = max(best, -self._value(*claim, depth - 1, -beta, -max(alpha, best)))
                if best >= beta:
                    break
            return best
        if depth <= 0:
            return self._judge.value(side, other, quiet)
        steps = self._steps_to_try(side, other)
        if not steps:
            return -self._value(*_passed(side, other, quiet), depth - 1, -beta, -alpha)
        for step in list(steps):
            result = self._quiet_move(side, other, quiet, *step)
            if (value := -self._value(*result, depth - 1, -beta, -max(alpha, best))) > best:
                best = value
                if best > alpha:
                    steps.insert(0, steps.pop(steps.index(step)))
                if best >= beta:
                    break
        return best

    def _quiet_move(self, side: Side, other: Side, quiet: int, source: Cell | None, target: Cell) -> Position:
        cubes = moved(side.cubes, source, target)
        self._index.nearness(cubes, target)
        return _passed(Side(cubes, *side[1:]), other, quiet)

    def _claims(self, side: Side, other: Side) -> list[Position]:
        results = []
        for _, cell, way in self._judge.threats(side, other):
            left = side.cubes & ~self._index.cells[way.bit_length() - 1]
            if side.cubes.bit_count() == self._judge.most_cubes:
                left ^= 1 << next(near for near in NEIGHBOURS[cell.bit_length() - 1] if left >> near & 1)
            results.append(self._claim(side, other, left, way))
        return results

    def _claim(self, side: Side, other: Side, left: Cells, ways: Ways) -> Position:
        """The next card is unknown, so none replaces the claimed one."""
        aim = next(aim for aim in side.aims if aim.ways & ways)
        side = _without(side, aim.ways)._replace(
            cubes=left,
            score=side.score + aim.points,
            drew_secret=side.drew_secret or aim.secret,
        )
        return _without(other, aim.ways), side, 0

    def _steps_to_try(self, side: Side, other: Side) -> list[Step]:
        """The few moves that bring most placements nearer, or block most of the other side's."""
        key = (side.cubes, other.cubes, side.claimable)
        if key in self._ranked:
            return self._ranked[key]
        self._steps -= 2
        (own, blocks), (theirs, blocked) = map(self._index.nearness, (side.cubes, other.cubes))
        one, two, three = (ways & side.claimable & ~blocked for ways in own[1:4])
        threat, near = (ways & other.claimable & ~self._secret & ~blocks for ways in theirs[1:3])
        worth = [
            central
            + 10 * (on & one).bit_count()
            + 4 * (on & two).bit_count()
            + (on & three).bit_count()
            + 40 * bool(on & threat)
            + 3 * (on & near).bit_count()
            for on, central in zip(self._index.through, _CENTRAL, strict=True)
        ]
        taken = side.cubes | other.cubes
        ranked: list[tuple[float, int, Cell]] = []
        in_stock = side.cubes.bit_count() < self._judge.most_cubes
        for cell, gain in enumerate(worth):
            if taken >> cell & 1:
                continue
            if in_stock:
                ranked.append((gain - _PLACING_COST, -1, cell))
            for source in NEIGHBOURS[cell]:
                if side.cubes >> source & 1:
                    ranked.append((gain - _LEAVING_SHARE * worth[source], source, cell))
        best = sorted(ranked, reverse=True)[:_BREADTH]
        self._ranked[key] = [(None if source < 0 else source, cell) for _, source, cell in best]
        return self._ranked[key]


def _passed(side: Side, other: Side, quiet: int) -> Position:
    """The turn goes on without a claim, which may clear the board."""
    if (quiet + 1) % QUIET_TURNS:
        return other, side, quiet + 1
    public = side.claimable & other.claimable
    return _without(other, public)._replace(cubes=0), _without(side, public)._replace(cubes=0), quiet + 1


def _without(side: Side, ways: Ways) -> Side:
    aims = tuple(aim for aim in side.aims if not aim.ways & ways)
    return Side(side.cubes, side.score, aims, side.claimable & ~ways, side.drew_secret)


def odds_terms(view: View, lead: float) -> tuple[float, float]:
    """A lead counts for more as the goal nears, and as a stalemate does."""
    left = 2 * view.options.goal - sum(view.scores)
    return lead / sqrt(left), lead * (view.quiet / view.stalemate_turns) ** 2


def chance_of(view: View, lead: float) -> float:
    """The chance of winning with this expected lead."""
    return logistic(
        sum(term * weight for term, weight in zip(odds_terms(view, lead), weights.ODDS, strict=True))
    )
