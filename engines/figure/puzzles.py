"""Solo games with a goal."""

from engines.contract import Setup
from engines.figure.components import Mode, Options
from engines.figure.rules import FigureRace
from engines.figure.state import State
from engines.puzzle import SOLVER, Goal, Puzzle

_PRACTICE_TOKENS = 2


def practice(seed: str) -> Puzzle[Options, State]:
    return _solo(seed, Goal(score=_PRACTICE_TOKENS))


def daily(seed: str) -> Puzzle[Options, State]:
    return _solo(seed, Goal())


def _solo(seed: str, goal: Goal) -> Puzzle[Options, State]:
    options = Options(mode=Mode.SOLO)
    return Puzzle(options, 1, FigureRace().start(Setup(options, 1, seed, SOLVER)), goal)
