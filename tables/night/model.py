"""A night as an immutable value. These fields are the stored format: add with a default, never rename."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Any, TypeAlias

from pydantic import Field

from tables.access import Access
from tables.night.cup import Cup
from tables.night.format import Format
from tables.night.party import Party
from tables.night.rounds import CrowdPlan, CrowdRound, Match, Progress, Round, Total
from tables.places import ServerChannel
from tables.players import DEFAULT_LANGUAGE, Player

StoredFormat: TypeAlias = Annotated[Party | Cup, Field(discriminator="kind")]
"""Every format there is."""
_USUAL_FORMAT = Party()
MOST_GUESTS = 100


class Phase(StrEnum):
    GATHERING = "gathering"
    VOTING = "voting"
    PLAYING = "playing"
    OVER = "over"
    CROWD = "crowd"


@dataclass(frozen=True)
class Guest:
    player: Player
    here: bool = True
    vote: str | None = None
    missed_vote: bool = False
    """They let the last vote run out, so the next one waits for them only briefly."""
    must_vote: bool = False
    """They may have left their last table for good, so they are dropped if they miss the next vote."""
    dropped_in: int | None = None
    """How many rounds had been dealt when the night went on without them."""


@dataclass(frozen=True)
class Night:
    id: str
    place: ServerChannel
    host_id: int
    guests: tuple[Guest, ...]
    games: tuple[str, ...]
    """Those that the server's settings allow here."""
    planned_rounds: int
    cap: int
    """How long each table may play, on its game's clock."""
    turn_seconds: int
    waiting_since: int
    """When the gathering, the vote or the pause began, or last went on after an outage."""
    host_seen_at: int
    saved_at: int = 0
    revision: int = 0
    phase: Phase = Phase.GATHERING
    paused: bool = False
    rounds: tuple[Round, ...] = ()
    threads: tuple[int, ...] = ()
    threadless: bool = False
    language: str = DEFAULT_LANGUAGE
    """Of its public messages and its tables: the Discord locale of whoever opened it."""
    closing: bool = False
    """The round under way is being cut short, and is the last."""
    idle: bool = False
    """It paused itself because nobody voted, so a vote resumes it."""
    host_changed: bool = False
    access: Access = field(default_factory=Access)
    cap_chosen: bool = True
    """Otherwise the cap follows the server's default."""
    channel_allowed: bool = True
    format: StoredFormat = _USUAL_FORMAT
    seats: int = MOST_GUESTS
    scheduled: bool = False
    """It began by itself. Its host need not be a guest, and no guest takes their place."""
    made_way: bool = False
    """It was ended because a larger, scheduled night was due in its channel."""
    crowd_plan: CrowdPlan | None = None
    crowds: tuple[CrowdRound, ...] = ()
    """Apart from `rounds`, since no format pairs anybody by them."""
    tables_in: int | None = None
    """The text channel that has its tables' threads, if that is not its own."""
    short_of_threads: bool = False
    """Discord has made it wait for a thread in this round, so its tables take any place that is free."""

    @property
    def live(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def threads_in(self) -> int:
        return self.tables_in or self.place.channel_id

    @property
    def present(self) -> list[int]:
        return [position for position, guest in enumerate(self.guests) if guest.here]

    @property
    def rules(self) -> Format:
        """Its format, held to the protocol."""
        return self.format

    @property
    def progress(self) -> Progress:
        return Progress(tuple(self.present), self.rounds, self.planned_rounds)

    @property
    def is_in_play(self) -> bool:
        return self.phase in (Phase.PLAYING, Phase.CROWD)

    @property
    def crowd_rounds(self) -> tuple[Round, ...]:
        """Those that have given points. A night in one game is decided by that game alone."""
        if self.crowd_plan is None or self.rules.game:
            return ()
        return tuple(one.as_round(self.crowd_plan.game) for one in self.crowds if one.points)

    @property
    def matches(self) -> tuple[Match, ...]:
        """Those of the round under way."""
        return self.rounds[-1].matches if self.phase is Phase.PLAYING else ()

    @property
    def unplaced(self) -> list[Match]:
        """Those of the round under way that still need a channel."""
        return [match for match in self.matches if match.channel_id is None and match.points is None]

    @property
    def just_dropped(self) -> list[int]:
        """Those who have been dropped since the last deal, or at it."""
        return [at for at, guest in enumerate(self.guests) if guest.dropped_in == len(self.rounds)]

    def find_guest(self, user_id: int) -> int | None:
        return next((at for at, guest in enumerate(self.guests) if guest.player.id == user_id), None)

    def with_guest(self, position: int, **changes: Any) -> "Night":
        guest = replace(self.guests[position], **changes)
        return replace(self, guests=(*self.guests[:position], guest, *self.guests[position + 1 :]))

    def with_match(self, table_id: str, **changes: Any) -> "Night":
        matches = tuple(replace(one, **changes) if one.table_id == table_id else one for one in self.matches)
        return replace(self, rounds=(*self.rounds[:-1], replace(self.rounds[-1], matches=matches)))

    def scoreboard(self) -> list[Total]:
        """Those who are here or have played, the best first."""
        lines = self.rules.standings(replace(self.progress, rounds=(*self.rounds, *self.crowd_rounds)))
        return [replace(line, by_round=line.by_round[: len(self.rounds)]) for line in lines]
