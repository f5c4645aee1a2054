"""A night's rounds and their points. These fields are the stored format: add with a default, never rename."""

from dataclasses import dataclass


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

    @property
    def points(self) -> dict[int, int]:
        """By guest, for those whose table has given points."""
        scored = (zip(match.guests, match.points, strict=True) for match in self.matches if match.points)
        return {guest: won for match in scored for guest, won in match}

    def points_of(self, guest: int) -> int | None:
        return self.points.get(guest)


@dataclass(frozen=True)
class CrowdPlan:
    """Whether a night opens and closes with a game that everybody plays at once."""

    game: str
    first: bool
    last: bool


@dataclass(frozen=True)
class CrowdRound:
    crowd_id: str
    """Chosen before the game opens, so that a restart opens it once."""
    guests: tuple[int, ...] = ()
    points: tuple[int, ...] = ()

    def as_round(self, game: str) -> Round:
        return Round(game, (Match(self.crowd_id, self.guests, points=self.points),))


@dataclass(frozen=True)
class Total:
    """One guest's line on the scoreboard."""

    guest: int
    rank: int
    total: int
    by_round: tuple[int | None, ...]


@dataclass(frozen=True)
class Progress:
    """All that a format is told of a night. A guest is a position among the night's guests."""

    present: tuple[int, ...]
    rounds: tuple[Round, ...]
    planned_rounds: int

    @property
    def points(self) -> dict[int, tuple[int | None, ...]]:
        """Round by round, for each guest who is here or has scored, in the guests' order."""
        by_round = [one.points for one in self.rounds]
        guests = sorted(set(self.present).union(*by_round))
        return {guest: tuple(points.get(guest) for points in by_round) for guest in guests}
