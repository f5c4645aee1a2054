"""Solo games with a goal."""

from dataclasses import replace

from engines.contract import Setup
from engines.figure.components import Mode, Options
from engines.figure.rules import FigureRace
from engines.figure.state import State
from engines.puzzle import SOLVER, Goal, Puzzle

_SOLO = Options(mode=Mode.SOLO)
_PRACTICE_TOKENS = 2


def practice(seed: str) -> Puzzle[Options, State]:
    # The game itself ends at the goal, so that it stays on the last answer and deals no further card.
    state = replace(_start(seed), solo_goal=_PRACTICE_TOKENS)
    return Puzzle(_SOLO, 1, state, Goal(score=_PRACTICE_TOKENS))


def daily(seed: str) -> Puzzle[Options, State]:
    return Puzzle(_SOLO, 1, _start(seed), Goal())


def _start(seed: str) -> State:
    return FigureRace().start(Setup(_SOLO, 1, seed, SOLVER))
