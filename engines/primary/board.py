"""Moves, challenges and the crown on a bare board, for the rules and the computer player alike."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from engines.contract import Seat
from engines.primary.geometry import (
    CELLS,
    CENTRE,
    CORNERS,
    NEIGHBOURS,
    Cell,
    Symbol,
    corner_with,
    symbol_at,
    turned,
)

EMPTY = -1
Board: TypeAlias = Sequence[int]
"""For each cell `EMPTY`, or 3 * seat + the symbol at the piece's tip."""


class Landing(NamedTuple):
    corner: Symbol
    cell: Cell
    tip: Symbol
    sixths: int
    """How far the piece turns, clockwise."""


def _landing(cell: Cell, tip: int, corner: Symbol, sixths: int) -> Landing | None:
    lies = turned(cell, tip, corner_with(cell, tip, corner), sixths)
    return Landing(corner, *lies, sixths) if lies else None


def _way(cell: Cell, tip: int, corner: Symbol, steps: range) -> tuple[Landing, ...]:
    """The landings along one way round a corner, up to the board's edge."""
    return tuple(filter(None, takewhile(bool, (_landing(cell, tip, corner, sixths) for sixths in steps))))


ROCK_WAYS, PAPER_WAYS, SCISSORS_WAYS = (
    tuple(tuple(tuple(_way(cell, tip, corner, steps) for steps in ways) for tip in Symbol) for cell in CELLS)
    for corner, ways in (
        (Symbol.ROCK, (range(1, 6), range(-1, -6, -1))),
        (Symbol.PAPER, (range(1, 3), range(-1, -3, -1))),
        (Symbol.SCISSORS, (range(3, 4),)),
    )
)
"""By cell and tip: the landings along each way round that corner."""


def landings(board: Board, cell: Cell) -> list[Landing]:
    """Where the piece on a cell can go."""
    tip = board[cell] % 3
    found: dict[tuple[Symbol, Cell], Landing] = {}
    for ways in (ROCK_WAYS, PAPER_WAYS, SCISSORS_WAYS):
        for way in ways[cell][tip]:
            free = list(takewhile(lambda landing: board[landing.cell] == EMPTY, way))
            for landing in free if ways is ROCK_WAYS else free[-1:]:
                # A rock can reach a cell both ways round. That is one move, shown the shorter way.
                known = found.get((landing.corner, landing.cell))
                if known is None or abs(landing.sixths) < abs(known.sixths):
                    found[landing.corner, landing.cell] = landing
    return list(found.values())


def meetings(cell: Cell, tip: int, other: Cell, other_tip: int) -> tuple[tuple[Symbol, Symbol], ...]:
    """The two pairs of symbols at which neighbours meet."""
    shared = [vertex for vertex in CORNERS[cell] if vertex in CORNERS[other]]
    return tuple((symbol_at(cell, tip, vertex), symbol_at(other, other_tip, vertex)) for vertex in shared)


def verdict(pairs: tuple[tuple[Symbol, Symbol], ...]) -> int:
    """1 if the first piece wins the challenge, -1 if it loses, 0 for a tie."""
    total = sum(own.against(other) for own, other in pairs)
    return (total > 0) - (total < 0)


VERDICTS = tuple(
    tuple(
        tuple(
            (other, tuple(verdict(meetings(cell, tip, other, other_tip)) for other_tip in Symbol))
            for other in NEIGHBOURS[cell]
        )
        for tip in Symbol
    )
    for cell in CELLS
)
"""By cell and tip: each neighbour, with the verdict against each of its tips."""


def crowned(totals: Sequence[int], holder: Seat, mover: Seat) -> Seat:
    """Ours: who has the crown, given each seat's strength."""
    for step in range(len(totals)):
        seat = (mover + step) % len(totals)
        if totals[seat] > totals[holder]:
            holder = seat
    return holder


PIECE = 8
"""A piece's strength. One on the centre adds 1, and the centre has six cells, so pieces count first."""
STRENGTH = tuple(PIECE + (cell in CENTRE) for cell in CELLS)


def strengths(board: Board, seats: int) -> list[int]:
    totals = [0] * seats
    for cell, piece in enumerate(board):
        if piece != EMPTY:
            totals[piece // 3] += STRENGTH[cell]
    return totals
