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
        hidden = len(state.face_down)
        if max(Counter(state.racks[SOLVER] + state.face_down).values()) > hidden:
            words = "Find one of your tiles. One number is a sure thing: work it out from the bottom row."
            tip = (
                f"A tile that you can't see is on your rack, or among the {hidden} out of play. "
                f"So a number with more than {hidden} unseen must be on your rack."
            )
            return Puzzle(Options(), _SEATS, state, Goal(engine.score(state, SOLVER) + 1, (), words, tip))
