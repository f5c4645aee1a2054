"""A night as an immutable value. These fields are the stored format: add with a default, never rename."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from engines.contract import Ranks, rank_by
from tables.places import ServerChannel
from tables.players import DEFAULT_LANGUAGE, Player

WIN = 100


class Phase(StrEnum):
    GATHERING = "gathering"
    VOTING = "voting"
    PLAYING = "playing"
    OVER = "over"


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
class Match:
    table_id: str
    """Chosen before the table opens, so that a restart opens it once."""
    guests: tuple[int, ...]
    """Positions among the night's guests, in seat order. Computers take the seats after them."""
    channel_id: int | None = None
    points: tuple[int, ...] | None = None
    """`None` until the table is scored, and empty if it was not played."""


@dataclass(frozen=True)
class Round:
    game: str
    matches: tuple[Match, ...]

    @property
    def done(self) -> bool:
        return all(match.points is not None for match in self.matches)

    @property
    def counts(self) -> bool:
        """One of its tables has given points."""
        return any(match.points for match in self.matches)

    def points_of(self, guest: int) -> int | None:
        scored = (match for match in self.matches if match.points is not None and guest in match.guests)
        return next((match.points[match.guests.index(guest)] for match in scored if match.points), None)


@dataclass(frozen=True)
class Total:
    """One guest's line on the scoreboard."""

    guest: int
    rank: int
    total: int
    by_round: tuple[int | None, ...]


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
    cap_chosen: bool = True
    """Otherwise the cap follows the server's default."""
    channel_allowed: bool = True

    @property
    def live(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def present(self) -> list[int]:
        return [position for position, guest in enumerate(self.guests) if guest.here]

    @property
    def matches(self) -> tuple[Match, ...]:
        """Those of the round under way."""
        return self.rounds[-1].matches if self.phase is Phase.PLAYING else ()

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
        """Those who are here or have played, the best first. Equal totals share a rank."""
        scores = {at: tuple(one.points_of(at) for one in self.rounds) for at in range(len(self.guests))}
        listed = [
            at for at, points in scores.items() if self.guests[at].here or any(p is not None for p in points)
        ]
        totals = {at: sum(points or 0 for points in scores[at]) for at in listed}
        ranks = rank_by([-totals[at] for at in listed])
        lines = [Total(at, rank, totals[at], scores[at]) for at, rank in zip(listed, ranks, strict=True)]
        return sorted(lines, key=lambda line: line.rank)


def points_for(ranks: Ranks) -> tuple[int, ...]:
    """The share of the table that each seat beat, a tie being half: any size of table gives 50 on average."""

    def beaten(rank: int) -> float:
        return sum(other > rank for other in ranks) + (ranks.count(rank) - 1) / 2

    return tuple(round(WIN * beaten(rank) / (len(ranks) - 1)) for rank in ranks)
