"""The whole truth about a game. Only the engine imports it."""

from dataclasses import dataclass, field

from engines.contract import Seat
from engines.graduation.components import Card, Space
from engines.graduation.news import TurnNews
from engines.graduation.photo import Lifted, Photo
from engines.graduation.track import Track
from engines.graduation.view import Exchange, Phase


@dataclass(frozen=True)
class Draw:
    turn: int
    seat: Seat
    card: Card


@dataclass(frozen=True)
class History:
    """The last turns before those of a state's `news`."""

    turns: tuple[TurnNews, ...] = ()
    draws: tuple[Draw, ...] = field(default=(), repr=False)
    chosen: tuple[int, ...] = ()
    """The numbers of the turns whose player had a choice, and so has seen the board."""


@dataclass(frozen=True)
class State:
    seed: str = field(repr=False)
    hands: tuple[tuple[Card, ...], ...] = field(repr=False)
    purple: tuple[Card, ...] = field(repr=False)
    """The top card first."""
    green: tuple[Card, ...] = field(repr=False)
    track: Track
    photo: Photo
    mover: Seat
    stage: int = 1
    """1 on the way to school, 2 in the photo."""
    phase: Phase = Phase.BETWEEN_TURNS
    turn: int = 0
    choices: int = 0
    """How many choices have been made, forced ones too."""
    dice: tuple[int, ...] = ()
    walked: Space | None = None
    lifted: Lifted | None = None
    last_placed: Seat | None = None
    played: tuple[Card, ...] = ()
    news: tuple[TurnNews, ...] = ()
    draws: tuple[Draw, ...] = field(default=(), repr=False)
    """The cards drawn in the turns of `news`."""
    exchanges: tuple[Exchange, ...] = field(default=(), repr=False)
    resigned: tuple[Seat, ...] = ()
    """In the order of resigning. Their pawns and cards go when the turn ends."""
    withdrawn: tuple[Seat, ...] = ()
    """The owner of each pawn that left the track when its player resigned."""
    discarded: tuple[Card, ...] = field(default=(), repr=False)
    cheese: Seat | None = None
    short_road: bool = False
    history: History = field(default=History(), compare=False)
    """Not compared: no rule reads it, and a game stored in format 1 has none while its replay has."""

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    @property
    def chooser(self) -> Seat | None:
        if self.phase is Phase.OVER:
            return None
        return self.lifted.chooser if self.lifted else self.mover

    @property
    def walkover(self) -> bool:
        """Whether all players but one have resigned."""
        return len(self.hands) - len(self.resigned) < 2
