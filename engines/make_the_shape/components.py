"""The board, a card and the options. Cell 0 is `a1`, at the top left; a set of cells is a bit mask."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Annotated, Literal, TypeAlias

from pydantic import BeforeValidator

from engines.contract import GameOptions

Cell: TypeAlias = int
Cells: TypeAlias = int
Pattern: TypeAlias = tuple[tuple[int, int], ...]
"""The column and row of each cube, from the pattern's top left corner."""

SIDE = 5
BOARD = range(SIDE * SIDE)
CELL_NAMES = tuple(f"{'abcde'[cell % SIDE]}{cell // SIDE + 1}" for cell in BOARD)
NEIGHBOURS = tuple(
    tuple(
        other for other in BOARD if abs(cell % SIDE - other % SIDE) + abs(cell // SIDE - other // SIDE) == 1
    )
    for cell in BOARD
)

PUBLIC_CARDS = 3
HIGH_POINTS = 5
TIES_UNTIL_LOT = 5
"""Ours: after this many tied throws, chance decides who starts."""
QUIET_TURNS = 20
"""Ours: each time that this many turns pass without a claim, the board is cleared."""
STALEMATE_TURNS = {1: 2 * QUIET_TURNS, 2: 3 * QUIET_TURNS}
"""Ours, by version: this many turns without a claim end the game.

Version 1 ended a third of close games that way, so version 2 clears the board once more.
"""


def cells_of(cells: Cells) -> list[Cell]:
    return [cell for cell in BOARD if cells >> cell & 1]


@dataclass(frozen=True)
class Card:
    id: str
    rows: str
    points: int


@cache
def rotations(rows: str) -> tuple[Pattern, ...]:
    """The different quarter turns of a card, the printed one first. A card is never flipped."""
    cubes = [(x, y) for y, row in enumerate(rows.split("/")) for x, mark in enumerate(row) if mark == "#"]
    turns = []
    for _ in range(4):
        left, top = min(x for x, _ in cubes), min(y for _, y in cubes)
        turns.append(tuple(sorted((x - left, y - top) for x, y in cubes)))
        cubes = [(-y, x) for x, y in cubes]
    return tuple(dict.fromkeys(turns))


@cache
def placements(rows: str) -> tuple[Cells, ...]:
    """Every set of cells on the board that makes the card."""
    return tuple(
        sum(1 << (top + y) * SIDE + left + x for x, y in pattern)
        for pattern in rotations(rows)
        for top in range(SIDE - max(y for _, y in pattern))
        for left in range(SIDE - max(x for x, _ in pattern))
    )


@cache
def placements_through(rows: str) -> tuple[tuple[Cells, ...], ...]:
    """For each cell, the placements that use it."""
    return tuple(tuple(cells for cells in placements(rows) if cells >> cell & 1) for cell in BOARD)


class Throw(StrEnum):
    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"

    def beats(self, other: "Throw") -> bool:
        return (list(Throw).index(self) - list(Throw).index(other)) % 3 == 1


class Options(GameOptions):
    goal: Annotated[Literal[20, 40, 60], BeforeValidator(int)] = 40
    spotting: bool = False
    fewer_cubes: bool = False
    high_cards: bool = False
    secrets_only: bool = False

    @property
    def cubes(self) -> int:
        return 8 if self.fewer_cubes else 12
