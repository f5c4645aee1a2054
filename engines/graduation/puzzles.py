"""The practice position that ends How to play."""

from dataclasses import replace

from engines.contract import Setup
from engines.graduation.components import SECOND_EDITION, Options
from engines.graduation.rules import TENTHS, Graduation
from engines.graduation.state import State
from engines.puzzle import SOLVER, Goal, Puzzle


def practice(seed: str) -> Puzzle[Options, State]:
    engine, components = Graduation(SECOND_EDITION, version=2), SECOND_EDITION
    start = engine.start(Setup(Options(), 2, seed, SOLVER))
    state = replace(start, dice=(2, 5), track=((6, 11, components.school - 5), (4, 9, 16)))
    target = engine.score(state, SOLVER) + TENTHS * components.row_points[-1]
    return Puzzle(Options(), 2, state, Goal(score=target))
