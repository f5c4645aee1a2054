"""Moves and completions on bare cell masks, for the rules, the controls and the computer player alike."""

from collections.abc import Iterable

from engines.make_the_shape.actions import Claim
from engines.make_the_shape.components import (
    BOARD,
    NEIGHBOURS,
    Card,
    Cell,
    Cells,
    cells_of,
    placements_through,
)


def steps(own: Cells, rival: Cells, cubes: int) -> list[tuple[Cell | None, Cell]]:
    """The possible moves as source and target: the placings, which have no source, then the slides."""
    taken = own | rival
    placings: list[tuple[Cell | None, Cell]] = [
        (None, cell) for cell in BOARD if own.bit_count() < cubes and not taken >> cell & 1
    ]
    return placings + [(cell, to) for cell in cells_of(own) for to in NEIGHBOURS[cell] if not taken >> to & 1]


def moved(own: Cells, source: Cell | None, target: Cell) -> Cells:
    return (own if source is None else own & ~(1 << source)) | 1 << target


def completions(own: Cells, target: Cell, cards: Iterable[Card]) -> list[Claim]:
    """Ours: only one's own cubes count, and the one just moved must be among them."""
    return [
        Claim(card.id, cells)
        for card in cards
        for cells in placements_through(card.rows)[target]
        if own & cells == cells
    ]
