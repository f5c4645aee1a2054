"""Ours: a hexagon of 24 triangles, in whole numbers. x counts half edges rightwards, y rows upwards."""

from enum import IntEnum
from typing import TypeAlias

Cell: TypeAlias = int
Vertex: TypeAlias = tuple[int, int]


class Symbol(IntEnum):
    """Ours: they follow each other clockwise on every piece."""

    ROCK = 0
    PAPER = 1
    SCISSORS = 2

    def against(self, other: "Symbol") -> int:
        """1 for a win, -1 for a loss, 0 if they cancel."""
        return (0, 1, -1)[(self - other) % 3]


_PLACES = [(c, r) for c in range(1, 8) for r in range(1, 5) if r in (2, 3) or 2 <= c <= 6]
CELLS = range(len(_PLACES))
CELL_NAMES = tuple(f"{'abcdefg'[c - 1]}{r}" for c, r in _PLACES)
POINTS_UP = tuple((c + r) % 2 == 0 for c, r in _PLACES)
CENTRE = frozenset(cell for cell, (c, r) in enumerate(_PLACES) if 3 <= c <= 5 and r in (2, 3))
MIDDLE: Vertex = (4, 2)

CORNERS: tuple[tuple[Vertex, ...], ...] = tuple(
    ((c, r), (c + 1, r - 1), (c - 1, r - 1)) if up else ((c, r - 1), (c - 1, r), (c + 1, r))
    for (c, r), up in zip(_PLACES, POINTS_UP, strict=True)
)
"""Each cell's corners, clockwise from its tip."""

NEIGHBOURS = tuple(
    tuple(other for other in CELLS if len({*CORNERS[cell]} & {*CORNERS[other]}) == 2) for cell in CELLS
)

_BY_CORNERS = {frozenset(corners): cell for cell, corners in enumerate(CORNERS)}


def symbol_at(cell: Cell, tip: int, vertex: Vertex) -> Symbol:
    return Symbol((tip + CORNERS[cell].index(vertex)) % 3)


def corner_with(cell: Cell, tip: int, symbol: int) -> Vertex:
    return CORNERS[cell][(symbol - tip) % 3]


def turned(cell: Cell, tip: int, pivot: Vertex, sixths: int) -> tuple[Cell, Symbol] | None:
    """How a piece lies after turning clockwise about a vertex; `None` if that is off the board."""
    corners = [(x - pivot[0], y - pivot[1]) for x, y in CORNERS[cell]]
    for _ in range(sixths % 6):
        corners = [((x + 3 * y) // 2, (y - x) // 2) for x, y in corners]
    corners = [(x + pivot[0], y + pivot[1]) for x, y in corners]
    landing = _BY_CORNERS.get(frozenset(corners))
    return None if landing is None else (landing, Symbol((tip + corners.index(CORNERS[landing][0])) % 3))
