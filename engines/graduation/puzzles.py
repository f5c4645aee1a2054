"""The practice position that ends How to play."""

from dataclasses import replace

from engines.contract import Setup
from engines.graduation import turn
from engines.graduation.components import SECOND_EDITION, Options
from engines.graduation.rules import TENTHS, Graduation
from engines.graduation.state import State
from engines.puzzle import SOLVER, Goal, Puzzle


def practice(seed: str) -> Puzzle[Options, State]:
    engine, components = Graduation(SECOND_EDITION, version=2), SECOND_EDITION
    dealt = engine.deal(Setup(Options(), 2, seed, SOLVER))
    track = ((6, 11, components.school - 5), (4, 9, 16))
    state = turn.begin(components, replace(dealt, track=track), dice=(2, 5))
    # Only a pawn in the front row saves all that an unplaced pawn costs.
    target = engine.score(state, SOLVER) + TENTHS * components.row_points[-1]
    return Puzzle(Options(), 2, state, Goal(score=target))
