"""The whole truth about a game. Only the engine imports it."""

from dataclasses import dataclass, field

from engines.contract import Seat
from engines.figure_it.view import Guess


@dataclass(frozen=True)
class State:
    # Tiles are kept sorted, so that no order is left to tell anybody anything.
    racks: tuple[tuple[int, ...], ...] = field(repr=False)
    face_down: tuple[int, ...] = field(repr=False)
    face_up: tuple[int, ...]
    keep_guessing: bool
    mover: Seat
    turn: int = 0
    right_this_turn: int = 0
    guesses: tuple[Guess, ...] = ()
    resigned: tuple[Seat, ...] = ()
