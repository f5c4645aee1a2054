"""Who holds a seat. These fields are the stored format: add with a default, never rename."""

from dataclasses import KW_ONLY, dataclass, field
from typing import Annotated, TypeAlias

from pydantic import Discriminator, Field, Tag

from engines.computer import Level

MISSED_TURNS_UNTIL_AWAY = 2
DEFAULT_LANGUAGE = "en-GB"
FORMER_NAME = "Former player"
"""Stored for an erased person, since a game record needs a name. Messages word it for their reader."""
TEAM_NAMES = ("Fox Team", "Owl Team", "Bee Team", "Cat Team", "Yak Team")
"""Stored, and worded for the reader, in the same way. Pictures tell players apart by their first letters."""
HIDDEN_NAME = "Hidden name"
"""Stored in place of a name that a moderator has hidden, and worded likewise."""
_FIRST_TEAM_ID, _FIRST_FORMER_ID = -500, -1000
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
    handed_over: bool = False
    """While they are away: it was not the timer that gave their seat to a computer."""
    voted_out: bool = False
    overruled: bool = False
    """They have had their pause, and have not moved since."""
    unasked: bool = False
    """Somebody else's rematch has seated them."""

    @property
    def never_came(self) -> bool:
        """They may not know of this game, so it must cost them nothing."""
        return self.unasked and not self.moves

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
class Ballot:
    by: int
    text: str
    """The action that is voted for."""


@dataclass(frozen=True)
class Team(_Seated):
    """Any number of people, who vote on the seat's moves."""

    members: tuple[Person, ...]
    """One who has left is `resigned`, and `moves` counts their votes."""
    ballots: tuple[Ballot, ...] = field(default=(), repr=False)
    voting_since: int = 0
    """When the first of them was cast, on the game's clock."""

    @classmethod
    def numbered(cls, number: int, members: tuple[Person, ...]) -> "Team":
        return cls(_FIRST_TEAM_ID - number, TEAM_NAMES[number], members)

    @property
    def playing(self) -> list[Person]:
        return [member for member in self.members if not member.resigned]

    def vote_of(self, user_id: int) -> str:
        return next((ballot.text for ballot in self.ballots if ballot.by == user_id), "")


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
            unasked=player.unasked,
        )


def people_in(player: _Seated) -> tuple[Person, ...]:
    return player.members if isinstance(player, Team) else (player,) if isinstance(player, Person) else ()


def _kind(player: object) -> str:
    """No field names the kind: a team has members, a computer a level, an erased person a negative id."""
    if not isinstance(player, dict):
        return type(player).__name__
    if "members" in player:
        return "Team"
    return "Computer" if player.get("level") else "Person" if player.get("id", 1) > 0 else "FormerPerson"


Player: TypeAlias = Annotated[
    Annotated[Person, Tag("Person")]
    | Annotated[Computer, Tag("Computer")]
    | Annotated[Team, Tag("Team")]
    | Annotated[FormerPerson, Tag("FormerPerson")],
    Discriminator(_kind),
]
