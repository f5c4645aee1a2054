"""What a position is worth to master, in points. `bench/fit/make_the_shape.py` fits the weights."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engines.contract import Seat
from engines.make_the_shape import weights
from engines.make_the_shape.components import BOARD, NEIGHBOURS, QUIET_TURNS, SIDE, Cells
from engines.make_the_shape.placement_index import PlacementIndex, Ways
from engines.make_the_shape.view import View

_FAR = 4
"""Cards that lack more cubes count as if they lacked this many."""
_NEAR = [sum(1 << other for other in NEIGHBOURS[cell]) for cell in BOARD]
_DISTANCES = [(cell % SIDE - SIDE // 2) ** 2 + (cell // SIDE - SIDE // 2) ** 2 for cell in BOARD]
RING = [sorted(set(_DISTANCES)).index(distance) for distance in _DISTANCES]
"""For each cell, 0 in the centre and 5 in a corner."""
_RINGS = [sum(1 << cell for cell in BOARD if RING[cell] == ring) for ring in sorted(set(RING))]
_ALL = sum(_RINGS)
_NOT_LAST_COLUMN = sum(1 << cell for cell in BOARD if cell % SIDE < SIDE - 1)
_INSIDE = _ALL & ~sum(_RINGS[3:])
_CUBE = 0.4
_FADING_TURNS = 8
"""Over this many turns before the board is cleared, the cubes on it lose their worth."""


class Aim(NamedTuple):
    """A card that a side can claim."""

    ways: Ways
    points: int
    gain: float
    """Its points, less the worth of the cubes that a claim takes off the board."""
    secret: bool


class Side(NamedTuple):
    cubes: Cells
    score: int
    aims: tuple[Aim, ...]
    claimable: Ways
    """The placements of all its aims."""
    drew_secret: bool = False
    """It has claimed its secret in the search, so it holds a new one that is not among its aims."""


Threat: TypeAlias = tuple[int, Cells, Ways]
"""A claim that is one move away: its points, the cell that it lacks, and the placement."""


class Weights(NamedTuple):
    """For one side. The side to move has one set, and the side that waits another."""

    aims: Sequence[Sequence[float]]
    """The share of an aim's gain: public or secret, then by `Judge._worth`'s case."""
    stock: Sequence[float]
    """By the number of cubes in stock."""
    rings: Sequence[float]
    """A cube, by its distance from the centre."""
    pairs: Sequence[float]
    """Two cubes side by side, and two that touch at a corner."""
    room: Sequence[float]
    """With cubes in stock or none: a free cell beside a cube, one off the edge, and having any."""
    others: Sequence[float]
    """A new secret, a threat, each point of it, and each point of one that cannot be stopped."""


WEIGHTS = (Weights(*weights.TO_MOVE), Weights(*weights.WAITING))


class Judge:
    """Judges the positions that may follow from one view."""

    def __init__(self, view: View, weights: Sequence[Weights] = WEIGHTS) -> None:
        assert view.seat is not None
        self._weights, self.most_cubes = weights, view.options.cubes
        self.index = PlacementIndex(view.cards(view.seat))
        self._layouts: tuple[dict[Cells, tuple[float, Cells]], ...] = ({}, {})
        self.own, self.rival = (self._side(view, seat) for seat in (view.seat, 1 - view.seat))

    def _side(self, view: View, seat: Seat) -> Side:
        aims = tuple(
            Aim(
                self.index.ways[card],
                card.points,
                card.points - _CUBE * card.rows.count("#"),
                card not in view.public,
            )
            for card in view.cards(seat)
        )
        return Side(view.cubes[seat], view.scores[seat], aims, sum(aim.ways for aim in aims))

    def threats(self, side: Side, other: Side) -> list[Threat]:
        """The claims that the side could make with its next move, the best first."""
        cubes, index = side.cubes, self.index
        ways = index.nearness(cubes)[0][1] & side.claimable & ~index.nearness(other.cubes)[1]
        found = []
        while ways:
            way = ways & -ways
            ways ^= way
            cells = index.cells[way.bit_length() - 1]
            if self._reaches(cubes, cells & ~cubes, cells):
                found.append((next(aim.points for aim in side.aims if aim.ways & way), cells & ~cubes, way))
        return sorted(found, reverse=True)

    def value(self, side: Side, other: Side, quiet: int) -> float:
        """The lead that `side` can expect, if it is to move and has nothing to claim."""
        turns = QUIET_TURNS - quiet % QUIET_TURNS
        value = self._worth(side, other, 0, (turns + 1) // 2) - self._worth(other, side, 1, turns // 2)
        if turns > 1 and (threats := self.threats(other, side)):
            most, cell, _ = threats[0]
            sure = most
            if self._reaches(side.cubes, cell):
                sure = next((points for points, elsewhere, _ in threats if elsewhere != cell), 0)
            _, threat, point, sure_point = self._weights[1].others
            value = value - threat - point * most - sure_point * sure
        return side.score - other.score + value

    def _reaches(self, cubes: Cells, cell: Cells, needed: Cells = 0) -> bool:
        """Whether one move gets a cube to the cell, without those that are needed where they are."""
        return cubes.bit_count() < self.most_cubes or bool(_NEAR[cell.bit_length() - 1] & cubes & ~needed)

    def _worth(self, side: Side, other: Side, waits: int, moves: int) -> float:
        """`moves` is how many the side has before the board is cleared."""
        cubes, weights = side.cubes, self._weights[waits]
        stock = self.most_cubes - cubes.bit_count()
        if cubes not in self._layouts[waits]:
            self._layouts[waits][cubes] = _layout(cubes, stock, weights)
        worth, beside = self._layouts[waits][cubes]
        if room := beside & ~other.cubes:
            anywhere, inside, at_all = weights.room[:3] if stock else weights.room[3:]
            worth = worth + anywhere * room.bit_count() + inside * (room & _INSIDE).bit_count() + at_all
        if 2 * moves < _FADING_TURNS:
            worth = worth * (2 * moves / _FADING_TURNS)
        lacking, free = self.index.nearness(cubes)[0][: moves + 1], ~self.index.nearness(other.cubes)[1]
        for ways, _, gain, secret in side.aims:
            if ways := ways & free:
                for lacks, near in enumerate(lacking):
                    if near := near & ways:
                        # By the cubes lacked, whether the stock is too small, and whether ways are several.
                        case = (
                            4 * (lacks if lacks < _FAR else _FAR)
                            + 2 * (lacks > stock)
                            + (near.bit_count() > 1)
                        )
                        worth = worth + gain * weights.aims[secret][case]
                        break
        return worth + weights.others[0] if side.drew_secret else worth


def _layout(cubes: Cells, stock: int, weights: Weights) -> tuple[float, Cells]:
    """What the cubes are worth for cards that have yet to come, and the cells beside them."""
    left, right = cubes >> 1 & _NOT_LAST_COLUMN, (cubes & _NOT_LAST_COLUMN) << 1
    straight = (cubes & left).bit_count() + (cubes & cubes >> SIDE).bit_count()
    diagonal = (cubes >> SIDE & left).bit_count() + (cubes >> SIDE & right).bit_count()
    worth = weights.stock[stock] + weights.pairs[0] * straight + weights.pairs[1] * diagonal
    for ring, weight in zip(_RINGS, weights.rings, strict=True):
        worth = worth + weight * (cubes & ring).bit_count()
    return worth, (left | right | cubes >> SIDE | cubes << SIDE) & _ALL & ~cubes
