"""Results, ratings and solo records. They are written in the commit that ends a table, and so once."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import TypeAlias

from db.database import Database, Transaction


class ResultKind(StrEnum):
    """Where a result is counted."""

    RATED = "rated"
    COMPUTERS = "computers"
    HINTS = "hints"
    STOPPED = "stopped"
    SOLO = "solo"


@dataclass(frozen=True)
class ResultRow:
    seat: int
    user_id: int
    name: str
    place: int | None
    tally: ResultKind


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


@dataclass(frozen=True)
class Outcome:
    at: int
    results: Sequence[ResultRow]
    rate: Rate | None = None
    record: BestTimeRow | None = None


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
    skills: Sequence[Skill | None] = [None] * len(outcome.results)
    if outcome.rate:
        await transaction.lock(guild_id)  # Another process may be ending a table of the same people.
        skills = outcome.rate([await _skill(transaction, guild_id, game, row) for row in outcome.results])
    for row, skill in zip(outcome.results, skills, strict=True):
        tally = ResultKind.COMPUTERS if row.tally is ResultKind.RATED and skill is None else row.tally
        await transaction.execute(
            "INSERT INTO results (table_id, seat, user_id, place, guild_id, game, tally, ended_at, rating)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(table_id, row.seat, row.user_id, row.place, guild_id, game, tally.value, outcome.at),
            skill.rating if skill else None,
        )
        if skill:
            await transaction.execute(
                "INSERT INTO standings (user_id, guild_id, game, name, mu, sigma, rating, games, wins)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?)"
                " ON CONFLICT (user_id, guild_id, game) DO UPDATE SET name = excluded.name,"
                " mu = excluded.mu, sigma = excluded.sigma, rating = excluded.rating,"
                " games = standings.games + 1, wins = standings.wins + excluded.wins",
                *(row.user_id, guild_id, game, row.name, *astuple(skill), int(row.place == 1)),
            )
        for kept in ("standings", "records"):  # A new name reaches all of the server's lists.
            await transaction.execute(
                f"UPDATE {kept} SET name = ? WHERE user_id = ? AND guild_id = ? AND name <> ?",
                *(row.name, row.user_id, guild_id, row.name),
            )
    if outcome.record:
        await transaction.execute(
            "INSERT INTO records (game, user_id, guild_id, name, time_ms) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (game, user_id, guild_id)"
            " DO UPDATE SET name = excluded.name, time_ms = excluded.time_ms"
            " WHERE excluded.time_ms < records.time_ms",
            *astuple(outcome.record),
        )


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

    async def results(self, table_id: str) -> list[tuple[int, int | None, ResultKind, int | None]]:
        """Each person's id, place, tally and rating after the game, in seat order."""
        rows = await self._read(
            "SELECT user_id, place, tally, rating FROM results WHERE table_id = ? ORDER BY seat", table_id
        )
        return [(user_id, place, ResultKind(tally), rating) for user_id, place, tally, rating in rows]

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
