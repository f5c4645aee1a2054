"""What one viewer knows of a game."""

from dataclasses import dataclass

from engines.contract import Seat
from engines.make_the_shape.components import QUIET_TURNS, Card, Cell, Cells, Options, Throw

_WARNING_TURNS = 8


@dataclass(frozen=True)
class Claimed:
    card: Card
    cells: Cells
    was_secret: bool


@dataclass(frozen=True)
class Turn:
    """A turn, as both players saw it."""

    seat: Seat
    source: Cell | None
    target: Cell
    claimed: Claimed | None = None
    rival_passed: bool = False
    cleared: bool = False
    new_card: str | None = None
    """The public card that took the place of the one claimed."""


@dataclass(frozen=True)
class View:
    seat: Seat | None
    options: Options
    cubes: tuple[Cells, ...]
    public: tuple[Card, ...]
    secrets: tuple[Card | None, ...]
    """Those that the viewer may see."""
    piles: tuple[tuple[str, ...], ...]
    secrets_claimed: tuple[int, ...]
    scores: tuple[int, ...]
    mover: Seat | None
    """Nobody, until the throws have settled who starts, and at the end."""
    thrown: tuple[bool, ...]
    last_throws: tuple[Throw, ...]
    last: Turn | None
    quiet: int
    """Turns in a row without a claim."""
    stalemate_turns: int
    called: str | None
    """The card that the viewer has called this turn."""
    winners: tuple[Seat, ...]
    over: bool
    earlier: tuple[Turn, ...] = ()
    """The turns in a row that the same player took before `last`, because the rival had no move."""

    @property
    def recent(self) -> tuple[Turn, ...]:
        """All the turns since the other player's last move."""
        return (*self.earlier, self.last) if self.last else ()

    @property
    def turns_to_clearing(self) -> int:
        """Unless a shape is claimed, the board is cleared or the game ends after this many turns."""
        return QUIET_TURNS - self.quiet % QUIET_TURNS

    @property
    def next_clearing_ends_game(self) -> bool:
        return self.quiet + self.turns_to_clearing >= self.stalemate_turns

    @property
    def is_near_clearing(self) -> bool:
        return self.turns_to_clearing <= _WARNING_TURNS and not self.over

    @property
    def is_stalemate(self) -> bool:
        return self.quiet >= self.stalemate_turns

    def owner(self, cell: Cell) -> Seat | None:
        return next((seat for seat, cubes in enumerate(self.cubes) if cubes >> cell & 1), None)

    def stock(self, seat: Seat) -> int:
        return self.options.cubes - self.cubes[seat].bit_count()

    def cards(self, seat: Seat) -> tuple[Card, ...]:
        """What a seat can claim, as far as the viewer knows."""
        secret = self.secrets[seat]
        return (*self.public, secret) if secret else self.public
