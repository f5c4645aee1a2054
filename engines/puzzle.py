"""A position with a goal, for practice and for the daily puzzle. The solver has seat 0."""

from dataclasses import dataclass, field
from typing import Any, Generic

from engines.contract import AnyEngine, OptionsT, StateT

SOLVER, RIVAL = 0, 1
_FEWEST_DEFENCES = 3
"""A position that leaves the rival fewer replies is too easy for a puzzle."""


@dataclass(frozen=True)
class Goal:
    """Stored with its table: add fields with a default, and rename none."""

    score: int | None = None
    """The `Engine.score` to reach; with none, the game must be won."""
    line: tuple[str, ...] = field(default=(), repr=False)
    """The only solution: the solver's moves, with the rival's between them."""
    words: str = ""
    tip: str = ""
    """These two are English sentences that format 1 stored. Otherwise the game's presenter words the goal."""


@dataclass(frozen=True)
class Puzzle(Generic[OptionsT, StateT]):
    options: OptionsT
    seats: int
    state: StateT
    goal: Goal


def only_win(engine: AnyEngine, state: Any, moves: int) -> tuple[str, ...] | None:
    """The line that wins in exactly so many moves against any defence, if no other first move does.

    The line's defences are the longest that leave just one way on. Every step goes through the real rules.
    """
    winners = []
    for action in engine.legal_actions(state, SOLVER):
        if _is_won(engine, engine.apply(state, SOLVER, action, 0), moves - 1):
            winners.append(action)
            if len(winners) > 1:
                return None
    if not winners or (moves > 1 and can_win(engine, state, moves - 1)):
        return None
    first, after = engine.write_action(winners[0]), engine.apply(state, SOLVER, winners[0], 0)
    if moves == 1:
        return (first,)
    defences = engine.legal_actions(after, RIVAL)
    for defence in defences if len(defences) >= _FEWEST_DEFENCES else ():
        if rest := only_win(engine, engine.apply(after, RIVAL, defence, 0), moves - 1):
            return first, engine.write_action(defence), *rest
    return None


def can_win(engine: AnyEngine, state: Any, moves: int) -> bool:
    """Whether the solver, who is to move, wins within so many moves against any defence."""
    if (ranks := engine.outcome(state)) is not None:
        return ranks[SOLVER] < ranks[RIVAL]
    return any(
        _is_won(engine, engine.apply(state, SOLVER, action, 0), moves - 1)
        for action in engine.legal_actions(state, SOLVER)
    )


def _is_won(engine: AnyEngine, state: Any, moves_left: int) -> bool:
    """Whether the solver, who has just moved, wins within `moves_left` more against any defence."""
    if (ranks := engine.outcome(state)) is not None:
        return ranks[SOLVER] < ranks[RIVAL]
    if not moves_left:
        return False
    defences = engine.legal_actions(state, RIVAL)
    if not defences:  # The rules passed for the rival.
        return can_win(engine, state, moves_left)
    return all(can_win(engine, engine.apply(state, RIVAL, defence, 0), moves_left) for defence in defences)
