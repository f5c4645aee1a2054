"""Who holds a seat. These fields are the stored format: add with a default, never rename."""

from dataclasses import KW_ONLY, dataclass
from typing import Annotated, TypeAlias

from pydantic import Discriminator, Field, Tag

from engines.computer import Level

MISSED_TURNS_UNTIL_AWAY = 2
DEFAULT_LANGUAGE = "en-GB"
FORMER_NAME = "Former player"
"""Stored for an erased person, since a game record needs a name. Messages word it for their reader."""
_FIRST_FORMER_ID = -1000
"""Computers have the ids from -1 down, and never get this far."""


@dataclass(frozen=True)
class _Seated:
    id: int
    """Unique at the table. Only a person's is a Discord id."""
    name: str
    _: KW_ONLY
    missed_turns: Annotated[int, Field(alias="lapses")] = 0
    """Turns in a row lost to the timer."""
    resigned: bool = False
    moves: int = 0
    """Those that a person made themselves."""
    helped: bool = False
    """A computer has moved for this seat."""
    voted_out: bool = False
    overruled: bool = False
    """Somebody else has ended their pause, and they have not moved since."""

    @property
    def gone(self) -> bool:
        """They cannot come back to this game."""
        return self.resigned or self.voted_out

    @property
    def away(self) -> bool:
        """A computer holds this person's seat."""
        return self.missed_turns >= MISSED_TURNS_UNTIL_AWAY

    @property
    def computer(self) -> Level | None:
        """Who plays this seat now, if no person does."""
        return Level.NORMAL if self.away else None

    @property
    def present(self) -> bool:
        return not (self.computer or self.resigned)


@dataclass(frozen=True)
class Person(_Seated):
    avatar_url: str | None = None
    language: str = DEFAULT_LANGUAGE
    """Their Discord locale when they sat down."""


@dataclass(frozen=True)
class Computer(_Seated):
    level: Level

    @property
    def computer(self) -> Level:
        return self.level


@dataclass(frozen=True)
class FormerPerson(_Seated):
    """What is left of somebody whose data was erased."""

    @classmethod
    def in_place_of(cls, player: _Seated, position: int) -> "FormerPerson":
        return cls(
            _FIRST_FORMER_ID - position,
            FORMER_NAME,
            missed_turns=player.missed_turns,
            resigned=player.resigned,
            moves=player.moves,
            helped=player.helped,
            voted_out=player.voted_out,
        )


def _kind(player: object) -> str:
    """No stored field names the kind: a computer has a level, and an erased person a negative id."""
    if not isinstance(player, dict):
        return type(player).__name__
    return "Computer" if player.get("level") else "Person" if player.get("id", 1) > 0 else "FormerPerson"


Player: TypeAlias = Annotated[
    Annotated[Person, Tag("Person")]
    | Annotated[Computer, Tag("Computer")]
    | Annotated[FormerPerson, Tag("FormerPerson")],
    Discriminator(_kind),
]
