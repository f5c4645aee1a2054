"""A game's log. Live play and replay take the same path through `advance`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from engines.contract import Cue, Engine, OptionsT, Seat, Setup, StateT

RESIGN = "resign"


@dataclass(frozen=True)
class Move:
    """A seat's action in its text form, `resign`, or with no seat a cue."""

    seat: Seat | None
    text: str
    at: int
    by_timer: bool = False
    """On a resignation: the others claimed the win, because the seat never moved."""
    by_computer: bool = False
    """A computer made it for an absent person. Only a table's last move keeps this; the log does not."""

    @property
    def is_resignation(self) -> bool:
        return self.seat is not None and self.text == RESIGN


def advance(engine: Engine[Any, StateT, Any, Any], state: StateT, move: Move) -> StateT:
    if move.seat is None:
        return engine.cue(state, Cue(move.text), move.at)
    if move.text == RESIGN:
        return engine.resign(state, move.seat, move.at)
    return engine.apply(state, move.seat, engine.read_action(move.text), move.at)


def replay(
    engine: Engine[OptionsT, StateT, Any, Any], setup: Setup[OptionsT], moves: Iterable[Move]
) -> StateT:
    state = engine.start(setup)
    for move in moves:
        state = advance(engine, state, move)
    return state
