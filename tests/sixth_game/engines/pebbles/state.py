"""The whole truth about a game. It is stored, so a field keeps its name and a new one has a default."""

from dataclasses import dataclass

from engines.contract import Seat
from engines.pebbles.view import Take


@dataclass(frozen=True)
class State:
    heap: int
    mover: Seat
    takes: tuple[Take, ...] = ()
    winner: Seat | None = None
