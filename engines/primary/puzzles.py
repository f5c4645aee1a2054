"""Positions to solve."""

from dataclasses import replace

from engines.chance import Chance
from engines.primary.geometry import CELLS, NEIGHBOURS, Symbol
from engines.primary.notation import read_position
from engines.primary.position import Piece, Position
from engines.primary.rules import QUIET_LIMIT, Game, Options, Primary
from engines.puzzle import RIVAL, SOLVER, Goal, Puzzle, only_win

_WIN_IN = 2
_PRACTICE = "d3R,g3R/b1P,d2R 1 1 0"


def practice(seed: str) -> Puzzle[Options, Game]:
    game = Game(read_position(_PRACTICE, QUIET_LIMIT))
    tip = "Tap piece 1. The preview says what each landing place brings, and 💥 marks a capture."
    goal = Goal(words="Capture a piece, and keep your own.", score=Primary().score(game, SOLVER) + 1, tip=tip)
    return Puzzle(Options(), 2, game, goal)


def daily(seed: str) -> Puzzle[Options, Game]:
    engine, chance = Primary(), Chance(seed, "puzzle")
    while True:
        game = Game(_scattered(chance, (SOLVER,) * 3 + (RIVAL,) * (1 + chance.below(2))))
        if line := only_win(engine, game, _WIN_IN):
            words = f"Win in {_WIN_IN} moves: capture all of your rival's pieces, whatever they do."
            return Puzzle(Options(), 2, game, Goal(words=words, line=line))


def _scattered(chance: Chance, seats: tuple[int, ...]) -> Position:
    """No piece touches another, as if no challenge had just been tied."""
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
