"""What a player may know. Renderers, presenters and computers get nothing else."""

from dataclasses import dataclass

from engines.contract import Seat

MOST_A_TURN = 3


@dataclass(frozen=True)
class Take:
    seat: Seat
    count: int


@dataclass(frozen=True)
class View:
    heap: int
    takes: tuple[Take, ...]
    mover: Seat | None
    """`None` once the table has ended."""
    winner: Seat | None
