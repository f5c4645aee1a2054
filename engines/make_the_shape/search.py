"""How normal and hard look ahead."""

from typing import NamedTuple, TypeAlias

from engines.computer import OutOfSteps
from engines.make_the_shape.components import NEIGHBOURS, Cell, Cells
from engines.make_the_shape.moves import moved
from engines.make_the_shape.placement_index import PlacementIndex, Ways
from engines.make_the_shape.view import View

Step: TypeAlias = tuple[Cell | None, Cell]

_WIN = 1000.0
_PROMISE = (0.36, 0.55, 0.38, 0.26, 0.17, 0.1, 0.05)
"""The share of a card's points to expect, by the cubes it lacks. A shape that stands takes two moves."""
_SECOND_WAY = 1.12
"""The factor for a card that has more than one nearest placement."""
_OTHER_CARDS = 0.45
"""The weight of every card but the most promising."""
_CUBE_ON_BOARD = 0.15
"""In points."""


class Side(NamedTuple):
    cubes: Cells
    lacking: tuple[Ways, ...]
    covers: int
    """The placements that this side's cubes block for the other."""
    wanted: int
    """The placements of the cards that this side can claim, as far as the searcher knows."""
    score: int


class Search:
    def __init__(self, view: View, steps: int, breadth: int) -> None:
        assert view.seat is not None
        self._steps, self._breadth = steps, breadth
        self._goal, self._cubes = view.options.goal, view.options.cubes
        self._index = PlacementIndex(view.cards(view.seat))
        self._cells, self._through, masks = self._index.cells, self._index.through, self._index.ways
        self._cards = [(mask, card.points) for card, mask in masks.items()]
        self.own, self.rival = (
            self._side(view.cubes[seat], sum(masks[card] for card in view.cards(seat)), view.scores[seat])
            for seat in (view.seat, 1 - view.seat)
        )
        self._masks = {card.id: mask for card, mask in masks.items()}

    def _side(self, cubes: Cells, wanted: int, score: int, newest: Cell | None = None) -> Side:
        return Side(cubes, *self._index.nearness(cubes, newest), wanted, score)

    def moved(self, side: Side, source: Cell | None, target: Cell) -> Side:
        return self._side(moved(side.cubes, source, target), side.wanted, side.score, target)

    def claimed(self, side: Side, other: Side, card: str, cells: Cells) -> tuple[Side, Side]:
        return self._claimed(side, other, self._masks[card], cells)

    def _claimed(self, side: Side, other: Side, mask: int, cells: Cells) -> tuple[Side, Side]:
        """Both sides after a claim. The next card is unknown, so none replaces the claimed one."""
        points = next(points for card, points in self._cards if card == mask)
        return (
            self._side(side.cubes & ~cells, side.wanted & ~mask, side.score + points),
            other._replace(wanted=other.wanted & ~mask),
        )

    def promise(self, side: Side, other: Side) -> float:
        """The points that a side can hope for from its cubes."""
        best = total = 0.0
        free = side.wanted & ~other.covers
        for mask, points in self._cards:
            if open_ways := mask & free:
                for lacks, ways in enumerate(side.lacking):
                    if ways := ways & open_ways:
                        worth = points * _PROMISE[lacks] * (_SECOND_WAY if ways & ways - 1 else 1)
                        total += worth
                        best = worth if worth > best else best
                        break
        return best + _OTHER_CARDS * (total - best) + _CUBE_ON_BOARD * side.cubes.bit_count()

    def value(self, side: Side, other: Side, depth: int, alpha: float, beta: float) -> float:
        """The position's worth to `side`, which is to move, by alpha-beta search."""
        if other.score >= self._goal:
            return -_WIN - depth
        self._steps -= 1
        if self._steps < 0:
            raise OutOfSteps
        if depth == 0:
            return side.score - other.score + self.promise(side, other) - self.promise(other, side)
        best = -2 * _WIN
        for source, target in self._candidates(side, other):
            after, rival = self.moved(side, source, target), other
            if made := after.lacking[0] & self._through[target] & after.wanted:
                mask = max((points, mask) for mask, points in self._cards if mask & made)[1]
                after, rival = self._claimed(after, other, mask, self._cells[(made & mask).bit_length() - 1])
            best = max(best, -self.value(rival, after, depth - 1, -beta, -max(alpha, best)))
            if best >= beta:
                break
        return best if best > -2 * _WIN else -self.value(other, side, depth - 1, -beta, -alpha)

    def _candidates(self, side: Side, other: Side) -> list[Step]:
        """The few cells that matter most to either side, each with a cube that can get there."""
        taken = side.cubes | other.cubes
        own, rival = side.wanted & ~other.covers, other.wanted & ~side.covers
        one, two, three = (ways & own for ways in side.lacking[1:4])
        threat, near = (ways & rival for ways in other.lacking[1:3])
        ranked = sorted(
            (
                (
                    (100 if on & one else 0)
                    + (40 if on & threat else 0)
                    + 6 * (on & two).bit_count()
                    + 3 * (on & near).bit_count()
                    + (on & three).bit_count(),
                    cell,
                )
                for cell, on in enumerate(self._through)
                if not taken >> cell & 1
            ),
            reverse=True,
        )
        if side.cubes.bit_count() < self._cubes:
            return [(None, cell) for _, cell in ranked[: self._breadth]]
        slides: list[Step] = [
            (near, cell) for _, cell in ranked for near in NEIGHBOURS[cell] if side.cubes >> near & 1
        ]
        return slides[: self._breadth]
