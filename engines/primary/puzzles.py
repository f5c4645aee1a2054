"""Positions to solve."""

from dataclasses import replace

from engines.chance import Chance
from engines.primary.geometry import CELLS, NEIGHBOURS, Symbol
from engines.primary.notation import read_position
from engines.primary.position import Piece, Position
from engines.primary.rules import QUIET_LIMIT, Game, Options, Primary
from engines.puzzle import RIVAL, SOLVER, Goal, Puzzle, only_win

WIN_IN = 2
"""The solver's moves in a daily puzzle."""
_PRACTICE = "d3R,g3R/b1P,d2R 1 1 0"


def practice(seed: str) -> Puzzle[Options, Game]:
    game = Game(read_position(_PRACTICE, QUIET_LIMIT))
    return Puzzle(Options(), 2, game, Goal(score=Primary().score(game, SOLVER) + 1))


def daily(seed: str) -> Puzzle[Options, Game]:
    engine, chance = Primary(), Chance(seed, "puzzle")
    while True:
        game = Game(_scattered(chance, (SOLVER,) * 3 + (RIVAL,) * (1 + chance.below(2))))
        if line := only_win(engine, game, WIN_IN):
            return Puzzle(Options(), 2, game, Goal(line=line))


def _scattered(chance: Chance, seats: tuple[int, ...]) -> Position:
    """A piece for each of `seats`, at random. None touches another, so no challenge seems to be open."""
    pieces: list[Piece] = []
    free = list(CELLS)
    for seat in seats:
        cell = chance.choice(free)
        pieces.append(Piece(seat, 0, cell, chance.choice(list(Symbol))))
        free = [other for other in free if other != cell and other not in NEIGHBOURS[cell]]
    numbered = tuple(
        replace(piece, number=number)
        for seat in (SOLVER, RIVAL)
        for number, piece in enumerate(sorted((p for p in pieces if p.seat == seat), key=lambda p: p.cell), 1)
    )
    return Position(2, numbered, SOLVER, SOLVER, 0, QUIET_LIMIT)
