"""Results, ratings and solo records. They are written in the commit that ends a table, and so once."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import TypeAlias

from db.database import Database, Transaction

FIRST_RATING = 1000
POINTS_A_UNIT = 40
"""Of rating, for a unit of `Skill.mu`."""
PAIR_GAMES_A_DAY = 10
"""The most rated games of one kind for two people in a server, so that a friend cannot pad a rating."""


class ResultKind(StrEnum):
    """Where a result is counted."""

    RATED = "rated"
    COMPUTERS = "computers"
    HINTS = "hints"
    STOPPED = "stopped"
    SOLO = "solo"
    OVER_LIMIT = "over limit"
    """Past `PAIR_GAMES_A_DAY`."""
    NO_SERVER = "no server"
    """Played in a DM between people, or in a server that lacked the bot."""
    TEXT = "text"
    """A race that was read as text, or one with nobody else left to be rated against."""
    TEAMS = "teams"
    VOID = "void"
    """By a moderator."""


@dataclass(frozen=True)
class ResultRow:
    seat: int
    user_id: int
    name: str
    place: int | None
    tally: ResultKind
    if_unrated: ResultKind = ResultKind.COMPUTERS
    """Where it is counted if its game is rated and it is not."""


@dataclass(frozen=True)
class Skill:
    mu: float
    sigma: float
    rating: int


@dataclass(frozen=True)
class BestTimeRow:
    """A solo time. Like a standing, it keeps the name, so that a list needs no call to Discord."""

    game: str
    user_id: int
    guild_id: int
    name: str
    time: int


Rate: TypeAlias = Callable[[Sequence[Skill | None]], Sequence[Skill | None]]
"""From each result's skill so far to its new one; `None` comes back for a result that is not to count."""


class Incident(StrEnum):
    """These values are stored."""

    DESERTED = "deserted"
    REMOVED = "removed"


@dataclass(frozen=True)
class Outcome:
    at: int
    results: Sequence[ResultRow]
    rate: Rate | None = None
    record: BestTimeRow | None = None
    day_began: int = 0
    """A pair's games are counted from this time."""
    incidents: Sequence[tuple[int, Incident]] = ()
    """Each with its person's id."""


@dataclass(frozen=True)
class StoredResult:
    """Where one person's result was counted. The numbers are set if it was rated."""

    seat: int
    place: int | None
    tally: ResultKind
    rating: int | None = None
    rating_change: int | None = None
    pair_games: int | None = None
    """The most rated games that day, this one too, with any one of the others at the table."""


@dataclass(frozen=True)
class Standing:
    user_id: int
    name: str
    rating: int
    games: int
    wins: int


@dataclass(frozen=True)
class Rivalry:
    name: str
    ahead: int
    behind: int
    games: int


_STANDING = "SELECT user_id, name, rating, games, wins FROM standings WHERE guild_id = ? AND game = ?"
_MINE = "user_id = ? AND guild_id = ? AND game = ?"


async def save_outcome(
    transaction: Transaction, table_id: str, guild_id: int, game: str, outcome: Outcome
) -> None:
    before: list[Skill | None] = [None] * len(outcome.results)
    after: Sequence[Skill | None] = before
    if outcome.rate:
        await transaction.lock(guild_id)  # Another process may be ending a table of the same people.
        before = [await _skill(transaction, guild_id, game, row) for row in outcome.results]
        after = outcome.rate(before)
    met = [
        await _pair_games(transaction, guild_id, game, row, outcome) if skill else 0
        for row, skill in zip(outcome.results, after, strict=True)
    ]
    for row, earlier, skill, pair_games in zip(outcome.results, before, after, met, strict=True):
        result = _counted(row, earlier, skill, pair_games + 1)
        await transaction.execute(
            "INSERT INTO results (table_id, user_id, guild_id, game, ended_at,"
            " seat, place, tally, rating, rating_change, pair_games)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(table_id, row.user_id, guild_id, game, outcome.at, row.seat, row.place),
            *(result.tally.value, result.rating, result.rating_change, result.pair_games),
        )
        if skill and result.tally is ResultKind.RATED:
            await transaction.execute(
                "INSERT INTO standings (user_id, guild_id, game, name, mu, sigma, rating, games, wins)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?)"
                " ON CONFLICT (user_id, guild_id, game) DO UPDATE SET name = excluded.name,"
                " mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating,"
                " games = standings.games + 1, wins = standings.wins + excluded.wins",
                *(row.user_id, guild_id, game, row.name, *astuple(skill), int(row.place == 1)),
            )
        await rename(transaction, guild_id, row.user_id, row.name)
    for user_id, kind in outcome.incidents:
        await transaction.execute(
            "INSERT INTO incidents (table_id, user_id, kind, guild_id, ended_at) VALUES (?, ?, ?, ?, ?)",
            *(table_id, user_id, kind.value, guild_id, outcome.at),
        )
    if outcome.record:
        await transaction.execute(
            "INSERT INTO records (game, user_id, guild_id, name, time_ms) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (game, user_id, guild_id)"
            " DO UPDATE SET name = excluded.name, time_ms = excluded.time_ms"
            " WHERE excluded.time_ms < records.time_ms",
            *astuple(outcome.record),
        )


async def rename(transaction: Transaction, guild_id: int, user_id: int, name: str) -> None:
    """A new name reaches all of the server's lists."""
    for kept in ("standings", "records"):
        await transaction.execute(
            f"UPDATE {kept} SET name = ? WHERE user_id = ? AND guild_id = ? AND name <> ?",
            *(name, user_id, guild_id, name),
        )


def _counted(row: ResultRow, before: Skill | None, after: Skill | None, pair_games: int) -> StoredResult:
    if after is None:
        tally = row.if_unrated if row.tally is ResultKind.RATED else row.tally
        return StoredResult(row.seat, row.place, tally)
    if pair_games > PAIR_GAMES_A_DAY:
        return StoredResult(row.seat, row.place, ResultKind.OVER_LIMIT)
    change = after.rating - (before.rating if before else FIRST_RATING)
    return StoredResult(row.seat, row.place, row.tally, after.rating, change, pair_games)


async def _pair_games(
    transaction: Transaction, guild_id: int, game: str, row: ResultRow, outcome: Outcome
) -> int:
    """The most games today with any one of the others at this table that were rated for either."""
    meetings = await transaction.read(
        "SELECT other.user_id, COUNT(*)"
        " FROM results own JOIN results other ON other.table_id = own.table_id AND other.seat <> own.seat"
        " WHERE own.user_id = ? AND own.guild_id = ? AND own.game = ? AND own.ended_at >= ?"
        " AND (own.rating IS NOT NULL OR other.rating IS NOT NULL) GROUP BY other.user_id",
        *(row.user_id, guild_id, game, outcome.day_began),
    )
    seated = {other.user_id for other in outcome.results}
    return max((int(games) for rival, games in meetings if rival in seated), default=0)


async def _skill(transaction: Transaction, guild_id: int, game: str, row: ResultRow) -> Skill | None:
    found = await transaction.read(
        f"SELECT mu, sigma, rating FROM standings WHERE {_MINE}", row.user_id, guild_id, game
    )
    return Skill(*found[0]) if found else None


class Standings:
    def __init__(self, database: Database) -> None:
        self._read = database.read

    async def top(self, guild_id: int, game: str, count: int) -> list[Standing]:
        rows = await self._read(f"{_STANDING} ORDER BY rating DESC, user_id LIMIT ?", guild_id, game, count)
        return [Standing(*row) for row in rows]

    async def of(self, user_id: int, guild_id: int, game: str) -> Standing | None:
        rows = await self._read(f"{_STANDING} AND user_id = ?", guild_id, game, user_id)
        return Standing(*rows[0]) if rows else None

    async def rank(self, guild_id: int, game: str, rating: int) -> int:
        [(above,)] = await self._read(
            "SELECT COUNT(*) FROM standings WHERE guild_id = ? AND game = ? AND rating > ?",
            *(guild_id, game, rating),
        )
        return int(above) + 1

    async def latest_game(self, guild_id: int, user_id: int) -> str | None:
        """The game that a person last finished here, a rated one first; failing that, any rated here."""
        rows = await self._read(
            "SELECT game FROM results WHERE user_id = ? AND guild_id = ?"
            " ORDER BY rating IS NULL, ended_at DESC LIMIT 1",
            *(user_id, guild_id),
        ) or await self._read("SELECT game FROM standings WHERE guild_id = ? LIMIT 1", guild_id)
        return str(rows[0][0]) if rows else None

    async def history(self, user_id: int, guild_id: int, game: str, count: int) -> list[int]:
        """The last ratings, the oldest first."""
        rows = await self._read(
            f"SELECT rating FROM results WHERE {_MINE} AND rating IS NOT NULL ORDER BY ended_at DESC LIMIT ?",
            *(user_id, guild_id, game, count),
        )
        return [rating for (rating,) in reversed(rows)]

    async def tallies(self, user_id: int, guild_id: int, game: str) -> dict[ResultKind, tuple[int, int]]:
        """Games and wins."""
        rows = await self._read(
            f"SELECT tally, COUNT(*), COUNT(*) FILTER (WHERE place = 1) FROM results WHERE {_MINE}"
            " GROUP BY tally",
            *(user_id, guild_id, game),
        )
        return {ResultKind(tally): (games, wins) for tally, games, wins in rows}

    async def rivalries(self, user_id: int, guild_id: int, game: str, count: int) -> list[Rivalry]:
        """Against those met most often in rated games."""
        rows = await self._read(
            "SELECT standings.name, ahead, behind, met FROM ("
            " SELECT other.user_id AS rival, COUNT(*) AS met,"
            "  COUNT(*) FILTER (WHERE own.place < other.place) AS ahead,"
            "  COUNT(*) FILTER (WHERE own.place > other.place) AS behind"
            " FROM results own JOIN results other ON other.table_id = own.table_id AND other.seat <> own.seat"
            " WHERE own.user_id = ? AND own.guild_id = ? AND own.game = ? AND own.rating IS NOT NULL"
            " GROUP BY other.user_id"
            ") meetings JOIN standings ON user_id = rival AND guild_id = ? AND game = ?"
            " ORDER BY met DESC, rival LIMIT ?",
            *(user_id, guild_id, game, guild_id, game, count),
        )
        return [Rivalry(*row) for row in rows]

    async def results(self, table_id: str) -> tuple[StoredResult, ...]:
        """In seat order."""
        rows = await self._read(
            "SELECT seat, place, tally, rating, rating_change, pair_games FROM results"
            " WHERE table_id = ? ORDER BY seat",
            table_id,
        )
        return tuple(
            StoredResult(seat, place, ResultKind(tally), *numbers) for seat, place, tally, *numbers in rows
        )

    async def personal_best(self, game: str, user_id: int) -> int | None:
        """Over all servers."""
        [(best,)] = await self._read(
            "SELECT MIN(time_ms) FROM records WHERE game = ? AND user_id = ?", game, user_id
        )
        return None if best is None else int(best)

    async def best_times(self, game: str, guild_id: int, count: int) -> list[BestTimeRow]:
        rows = await self._read(
            "SELECT game, user_id, guild_id, name, time_ms FROM records"
            " WHERE game = ? AND guild_id = ? ORDER BY time_ms, user_id LIMIT ?",
            *(game, guild_id, count),
        )
        return [BestTimeRow(*row) for row in rows]
