"""What everybody saw happen. `kind` tells the events apart in the store."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engines.contract import Seat
from engines.graduation.components import Card, Deck, Place, Space


@dataclass(frozen=True)
class Walked:
    """A pawn went along the track, by a die or back by a card."""

    seat: Seat
    origin: Space
    end: Space
    blocked: bool
    drew: Deck | None
    kind: Literal["walked"] = "walked"


@dataclass(frozen=True)
class Stuck:
    """Blocks left no use for these dice."""

    dice: tuple[int, ...]
    kind: Literal["stuck"] = "stuck"


@dataclass(frozen=True)
class Played:
    card: Card
    on: tuple[Seat, Place] | None = None
    """The pawn that received a green card."""
    kind: Literal["played"] = "played"


@dataclass(frozen=True)
class Stood:
    """A pawn took a place. One that has just arrived has no origin."""

    seat: Seat
    origin: Place | None
    end: Place
    kind: Literal["stood"] = "stood"


@dataclass(frozen=True)
class Traded:
    partner: Seat
    kind: Literal["traded"] = "traded"


Event: TypeAlias = Walked | Stuck | Played | Stood | Traded


@dataclass(frozen=True)
class TurnNews:
    """One turn, as far as it has got."""

    turn: int
    mover: Seat
    dice: tuple[int, ...] = ()
    events: tuple[Event, ...] = ()
