"""Master's search when two players are left: principal variation search with a transposition table.

Sides are sets of bits, as in `search.py`. Each value is for the side that is to move.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from typing import TypeAlias

from engines.computer import OutOfSteps
from engines.primary.evaluation import evaluate, reach, side_of
from engines.primary.position import Position
from engines.primary.search import IN_THE_WAY, WIN, sides_of

Option: TypeAlias = tuple[float, int, int, int]
"""How early to try a move, the bits that it flips, and the mover's and the rival's side after it."""

_DEEPEST = 40
_FAVOURITE, _CAPTURE, _TRADE, _FALL = 4e9, 2e9, 1e9, -1
"""The order of moves. Quiet ones come before `_FALL`, by how often they have refuted others."""
_UNREDUCED_MOVES = 3
"""Quiet moves after so many get a shallower search, unless that finds them good."""
_SAFE_MARGIN = 70
"""Near the horizon, a position that is this much too good for each move left is not searched."""
_NEAR_HORIZON = 2
_LEAST_GAIN = 0.01


class Duel:
    def __init__(self, position: Position, steps: int) -> None:
        self._position, self._steps = position, steps
        self._limit, self._duty_from = position.quiet_limit, position.quiet_limit - position.duty_moves
        self._known: dict[tuple[int, int, bool, int], tuple[int, float, float]] = {}
        """The depth to which a position was searched, and the bounds that this found."""
        self._favourites: dict[tuple[int, int], int] = {}
        self._refutations: defaultdict[int, int] = defaultdict(int)

    def best(self, results: Sequence[Position]) -> int:
        """The index of the best of the positions that the mover can reach."""
        order = list(range(len(results)))
        with suppress(OutOfSteps):
            for depth in range(_DEEPEST):
                best = self._value_of(results[order[0]], depth, -inf, inf)
                for index in order[1:]:
                    if self._value_of(results[index], depth, best, best + _LEAST_GAIN) <= best:
                        continue
                    if (value := self._value_of(results[index], depth, best, inf)) > best:
                        best = value
                        order.insert(0, order.pop(order.index(index)))
                if abs(best) > WIN / 2:
                    break
        return order[0]

    def values(self, results: Sequence[Position]) -> list[float]:
        """The worth of each to the mover, all searched to the same depth."""
        values = []
        with suppress(OutOfSteps):
            for depth in range(_DEEPEST):
                values = [self._value_of(result, depth, -inf, inf) for result in results]
        return values

    def _value_of(self, result: Position, depth: int, alpha: float, beta: float) -> float:
        mover, sides = self._position.mover, sides_of(result)
        own = sides[mover]
        return -self._search(sum(sides) - own, own, result.crown != mover, result.quiet, depth, -beta, -alpha)

    def _search(
        self, own: int, rival: int, crowned: bool, quiet: int, depth: int, alpha: float, beta: float
    ) -> float:
        """`crowned` says whether `own` had the crown before the rival's move."""
        self._steps -= 1
        lead = side_of(own)[2] - side_of(rival)[2]
        if lead:
            crowned = lead > 0
        if not own or not rival or quiet >= self._limit:
            return WIN + depth if crowned else -WIN - depth
        if depth <= 0:
            return self._settle(own, rival, crowned, quiet, alpha, beta)
        if self._steps < 0:
            raise OutOfSteps

        key = (own, rival, crowned, quiet)
        searched, low, high = self._known.get(key, (0, -inf, inf))
        if searched >= depth and (low >= beta or low == high):
            return low
        if searched >= depth and high <= alpha:
            return high
        on_duty = crowned and quiet >= self._duty_from
        if depth <= _NEAR_HORIZON and not on_duty and quiet + depth < self._limit:
            value = evaluate(own, rival, crowned, quiet)[0] - _SAFE_MARGIN * depth
            if value >= beta:
                return value

        best, floor, pieces = -inf, alpha, (own | rival).bit_count()
        for tried, (order, flip, moved, left) in enumerate(self._options(own, rival, on_duty)):
            still = quiet + 1 if (moved | left).bit_count() == pieces else 0
            value = inf
            if tried:
                late = tried >= _UNREDUCED_MOVES and order < _TRADE and depth > 1
                less = 1 + late + (late and depth > 3 and tried >= 2 * _UNREDUCED_MOVES)
                value = -self._search(
                    left, moved, not crowned, still, depth - less, -floor - _LEAST_GAIN, -floor
                )
                if value >= beta and not late:
                    floor = value
            if value > floor:
                value = -self._search(left, moved, not crowned, still, depth - 1, -beta, -floor)
            if value > best:
                best = value
                if best > alpha:
                    floor = best
                    self._favourites[own, rival] = flip
                if best >= beta:
                    self._refutations[flip] += depth * depth
                    break
        self._known[key] = (depth, best if best > alpha else -inf, best if best < beta else inf)
        return best

    def _settle(self, own: int, rival: int, crowned: bool, quiet: int, alpha: float, beta: float) -> float:
        """The value at the horizon, once the captures that are worth making have been made."""
        best, targets = evaluate(own, rival, crowned, quiet)
        if best >= beta or not targets:
            return best
        pieces, cells, _, _ = side_of(own)
        taken = cells | side_of(rival)[1]
        for piece in pieces:
            found, _, beaten = reach(piece, taken & IN_THE_WAY[piece])
            for flip, landing, beats, beaten_by, _ in found if beaten & rival else ():
                if beats & rival:
                    moved = own ^ flip ^ landing if beaten_by & rival else own ^ flip
                    value = -self._search(rival & ~beats, moved, not crowned, 0, 0, -beta, -max(alpha, best))
                    if value >= beta:
                        return value
                    best = max(best, value)
        return best

    def _options(self, own: int, rival: int, on_duty: bool) -> list[Option]:
        """The legal moves, or a pass, the most promising first."""
        pieces, cells, _, _ = side_of(own)
        taken, favourite = cells | side_of(rival)[1], self._favourites.get((own, rival))
        challenges: list[Option] = []
        others: list[Option] = []
        for piece in pieces:
            for flip, landing, beats, beaten_by, level_with in reach(piece, taken & IN_THE_WAY[piece])[0]:
                bonus = _FAVOURITE if flip == favourite else 0
                if beaten_by & rival:
                    order = bonus + (_TRADE if beats & rival else _FALL)
                    challenges.append((order, flip, own ^ flip ^ landing, rival & ~beats))
                elif beats & rival:
                    challenges.append((bonus + _CAPTURE, flip, own ^ flip, rival & ~beats))
                else:
                    option = (bonus + self._refutations[flip], flip, own ^ flip, rival)
                    (challenges if level_with & rival else others).append(option)
        options = challenges if on_duty and challenges else challenges + others
        return sorted(options, reverse=True) or [(0, 0, own, rival)]
