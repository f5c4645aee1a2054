"""What one viewer knows of a game."""

from collections import Counter
from dataclasses import dataclass

from engines.contract import Seat
from engines.figure_it.components import NUMBERS, TILES


@dataclass(frozen=True)
class Guess:
    seat: Seat
    number: int
    right: bool


@dataclass(frozen=True)
class Rack:
    hidden: int
    """How many tiles its owner has yet to find."""
    faces: tuple[int, ...] | None
    """Those tiles in rising order, if the viewer may see them."""
    found: tuple[int, ...]
    """In the order in which they were found, which everybody saw."""
    misses: tuple[int, ...]
    """Each number once. A rack gains no tiles, so a miss holds for good."""
    resigned: bool


@dataclass(frozen=True)
class View:
    seat: Seat | None
    racks: tuple[Rack, ...]
    face_up: tuple[int, ...]
    face_down: int
    guesses: tuple[Guess, ...]
    mover: Seat | None
    extra_guess: bool
    """The mover has earned this guess with a right one."""
    winner: Seat | None
    keep_guessing: bool = False
    """The house rule is on."""

    def unseen(self) -> dict[int, int]:
        """How many tiles of each number the viewer cannot see."""
        seen = Counter(self.face_up)
        for rack in self.racks:
            seen.update(rack.found + (rack.faces or ()))
        return {number: TILES.count(number) - seen[number] for number in NUMBERS}

    def possible(self) -> tuple[int, ...]:
        """The numbers that could still be on the viewer's rack."""
        if self.seat is None:
            return ()
        misses = self.racks[self.seat].misses
        return tuple(number for number, count in self.unseen().items() if count and number not in misses)
