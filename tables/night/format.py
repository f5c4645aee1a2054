"""What a night's format decides: who meets whom, what a result pays, and when the night is over.

A format is a frozen dataclass that is stored in its night, and knows nothing of time, threads or Discord.
"""

from dataclasses import dataclass
from typing import Protocol

from engines.chance import Chance
from engines.contract import Ranks
from tables.night.rounds import Progress, Total


@dataclass(frozen=True)
class Seating:
    guests: tuple[int, ...]
    points: tuple[int, ...] | None = None
    """If set, the guests get these without playing, as for a bye."""


class Format(Protocol):
    @property
    def game(self) -> str | None:
        """The game of every round. With none, the guests vote on each."""

    def seatings(self, progress: Progress, seats: range, chance: Chance) -> list[Seating]:
        """The next round's tables. `seats` are the sizes that its game allows."""

    def points(self, ranks: Ranks) -> tuple[int, ...]:
        """What each seat of a table gets."""

    def standings(self, progress: Progress) -> list[Total]:
        """The scoreboard, the best first."""

    def is_over(self, progress: Progress) -> bool:
        """Asked when each round has been scored, and before each is dealt."""
