"""A game's log. Live play and replay take the same path through `follow`.

The log only grows: a take-back is one more entry.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

from engines.contract import Cue, Engine, IllegalAction, OptionsT, Seat, Setup, StateT

RESIGN = "resign"
TAKE_BACK = "take-back"
"""Undoes the seat's last action that everybody could see, and all that came after it."""


@dataclass(frozen=True)
class Move:
    """A seat's action in its text form, `resign`, `take-back`, or with no seat a cue."""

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

    @property
    def is_take_back(self) -> bool:
        return self.seat is not None and self.text == TAKE_BACK


class ReversibleAction(NamedTuple):
    """A tuple, since a table may store a hundred of them with each move."""

    seat: Seat
    text: str
    at: int
    public: bool


@dataclass(frozen=True)
class Reversible(Generic[StateT]):
    """The latest actions, back to the last one that cannot be undone, and the state before them."""

    start: StateT = field(repr=False)
    actions: tuple[ReversibleAction, ...] = field(repr=False)

    def last_of(self, seat: Seat) -> int | None:
        """The index of what the seat would take back. Never a secret action, or asking would show it."""
        own = [index for index, action in enumerate(self.actions) if action.seat == seat and action.public]
        return own[-1] if own else None


def advance(engine: Engine[Any, StateT, Any, Any], state: StateT, move: Move) -> StateT:
    """The state after any move but a take-back."""
    if move.seat is None:
        return engine.cue(state, Cue(move.text), move.at)
    if move.text == RESIGN:
        return engine.resign(state, move.seat, move.at)
    return engine.apply(state, move.seat, engine.read_action(move.text), move.at)


def follow(
    engine: Engine[Any, StateT, Any, Any], state: StateT, reversible: Reversible[StateT] | None, move: Move
) -> tuple[StateT, Reversible[StateT] | None]:
    """The state after any move, and what can be taken back then."""
    if move.seat is not None and move.is_take_back:
        return _take_back(engine, reversible, move.seat)
    after = advance(engine, state, move)
    if move.seat is None and after == state:
        return after, reversible
    if move.seat is None or move.is_resignation or not engine.has_take_backs:
        return after, None
    if engine.outcome(after) is not None or engine.draws_or_shows(state, after):
        return after, None
    action = ReversibleAction(move.seat, move.text, move.at, is_public(engine, state, after))
    so_far = reversible or Reversible(state, ())
    return after, Reversible(so_far.start, (*so_far.actions, action))


def is_public(engine: Engine[Any, StateT, Any, Any], before: StateT, after: StateT) -> bool:
    """Whether everybody can see that something has happened."""
    return bool(engine.view(before, None) != engine.view(after, None))


def replay(
    engine: Engine[OptionsT, StateT, Any, Any], setup: Setup[OptionsT], moves: Iterable[Move]
) -> StateT:
    state, reversible = engine.start(setup), None
    for move in moves:
        state, reversible = follow(engine, state, reversible, move)
    return state


def _take_back(
    engine: Engine[Any, StateT, Any, Any], reversible: Reversible[StateT] | None, seat: Seat
) -> tuple[StateT, Reversible[StateT]]:
    index = reversible.last_of(seat) if reversible else None
    if reversible is None or index is None:
        raise IllegalAction
    state, kept = reversible.start, reversible.actions[:index]
    for action in kept:
        state = advance(engine, state, Move(action.seat, action.text, action.at))
    return state, Reversible(reversible.start, kept)
