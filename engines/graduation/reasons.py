"""Why the hard computer chose an action. The presenter words these facts for a hint."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias


class RoadReason(Enum):
    """What spoke most for an action on the way to school."""

    CHEAPEST_PLACE = auto()
    WALK_FOR_THE_RACE = auto()
    WALK_DRAWS_GREEN = auto()
    WALK_LIMITS_GREEN = auto()
    WALK_DRAWS_PURPLE = auto()
    WALK_LIMITS_PURPLE = auto()
    CARD_SLOWS_A_RIVAL = auto()
    CARD_FOR_THE_LAST_WORD = auto()
    CARD_COSTS_IF_KEPT = auto()
    PASS_NO_GAIN_IN_THE_RACE = auto()
    PASS_NO_GAIN_IN_GREEN = auto()
    PASS_TIME_LEFT = auto()


class Benefit(Enum):
    """What an action in the photo is good for."""

    BETTER_CARD = auto()
    POINTS = auto()
    BEST_PLACE = auto()
    BEST_LAST_CARD = auto()
    KEEPS_CARDS = auto()
    NOTHING_YET = auto()


@dataclass(frozen=True)
class PhotoReason:
    benefit: Benefit
    points_gained: float
    """At once, on the average rival."""
    playouts: int
    """How often the game was played out from this action, with guessed hands."""
    win_rate: float


Reason: TypeAlias = RoadReason | PhotoReason
