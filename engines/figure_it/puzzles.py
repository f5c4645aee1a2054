"""A position to solve."""

from collections import Counter

from engines.chance import Chance
from engines.contract import Setup
from engines.figure_it.components import Options
from engines.figure_it.rules import FigureIt
from engines.figure_it.state import State
from engines.puzzle import SOLVER, Goal, Puzzle

_SEATS = 4


def practice(seed: str) -> Puzzle[Options, State]:
    """A deal in which one number is sure to be on the solver's rack."""
    engine, chance = FigureIt(), Chance(seed, "practice")
    while True:
        state = engine.start(Setup(Options(), _SEATS, str(chance.below(1 << 64)), SOLVER))
        if max(Counter(state.racks[SOLVER] + state.face_down).values()) > len(state.face_down):
            return Puzzle(Options(), _SEATS, state, Goal(score=engine.score(state, SOLVER) + 1))
