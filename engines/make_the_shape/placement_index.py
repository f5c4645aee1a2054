"""How near a player's cubes are to the cards in sight.

Every placement of every card is one bit of a large integer, so a move updates all placements at once
with a few operations.
"""

from collections.abc import Iterable
from typing import TypeAlias

from engines.make_the_shape.components import BOARD, Card, Cell, Cells, cells_of, placements

Ways: TypeAlias = int
"""A set of placements."""
Nearness: TypeAlias = tuple[tuple[Ways, ...], Ways]
"""The placements that lack exactly 0, 1 and up to 6 of their cubes, and those that the cubes block."""

_MOST_CUBES = 6


class PlacementIndex:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.cells: list[Cells] = []
        """By a placement's bit."""
        self.through: list[Ways] = [0] * len(BOARD)
        self._by_size = [0] * (_MOST_CUBES + 1)
        self.ways = {card: self._add(card) for card in cards}
        self._known: dict[Cells, Nearness] = {0: (tuple(self._by_size), 0)}

    def _add(self, card: Card) -> Ways:
        ways = 0
        for cells in placements(card.rows):
            bit = 1 << len(self.cells)
            self.cells.append(cells)
            self._by_size[cells.bit_count()] |= bit
            for cell in cells_of(cells):
                self.through[cell] |= bit
            ways |= bit
        return ways

    def nearness(self, cubes: Cells, newest: Cell | None = None) -> Nearness:
        """It is quicker if told the `newest` cube, since it has then met the others before."""
        if known := self._known.get(cubes):
            return known
        cell = cubes.bit_length() - 1 if newest is None else newest
        (a, b, c, d, e, f, g), blocked = self.nearness(cubes ^ 1 << cell)
        on = self.through[cell]
        off = ~on
        lacking = (
            a | b & on,
            b & off | c & on,
            c & off | d & on,
            d & off | e & on,
            e & off | f & on,
            f & off | g & on,
            g & off,
        )
        known = self._known[cubes] = (lacking, blocked | on)
        return known
