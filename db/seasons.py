"""A season's table, which follows from the results that ended in it, and its champion."""

from dataclasses import dataclass

from db.database import Database
from db.standings import ResultKind

POINTS_FROM_ONE_RIVAL = 5
"""The most in a season, so that a friend or a second account cannot make a champion."""


@dataclass(frozen=True)
class SeasonScore:
    user_id: int
    name: str
    points: int
    games: int


@dataclass(frozen=True)
class Title:
    begins_at: int
    champion: SeasonScore


_RATED = f"tally = '{ResultKind.RATED}'"
_IN_SEASON = f"own.guild_id = ? AND own.ended_at >= ? AND own.ended_at < ? AND own.{_RATED}"
_NAME = "SELECT MAX(name) FROM standings WHERE user_id = {0}.user_id AND guild_id = {0}.guild_id"
# In a rated game, only a voided result has no place.
_TABLE = f"""
SELECT played.user_id, ({_NAME.format("played")}), points, games FROM (
    SELECT guild_id, user_id, COUNT(*) AS games, MAX(ended_at) AS last_played
    FROM results own WHERE {_IN_SEASON} GROUP BY guild_id, user_id
) played JOIN (
    SELECT user_id, SUM(CASE WHEN wins < {POINTS_FROM_ONE_RIVAL} THEN wins ELSE {POINTS_FROM_ONE_RIVAL} END)
        AS points
    FROM (
        SELECT own.user_id, COUNT(*) FILTER (WHERE other.place > own.place OR other.place IS NULL) AS wins
        FROM results own JOIN results other ON other.table_id = own.table_id
        WHERE {_IN_SEASON} GROUP BY own.user_id, other.user_id
    ) meetings GROUP BY user_id
) scored ON scored.user_id = played.user_id
ORDER BY points DESC, games, last_played, played.user_id
"""
_TITLES = f"""
SELECT begins_at, user_id, ({_NAME.format("champions")}), points, games FROM champions
WHERE guild_id = ? AND games <= (
    SELECT COUNT(*) FROM results WHERE user_id = champions.user_id AND guild_id = champions.guild_id
    AND ended_at >= begins_at AND ended_at < ends_at AND {_RATED}
) ORDER BY begins_at DESC
"""


class Seasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def table(self, guild_id: int, begins_at: int, ends_at: int) -> list[SeasonScore]:
        """All who played a rated game, the best first. No two share a place."""
        rows = await self._database.read(_TABLE, *(guild_id, begins_at, ends_at) * 2)
        return [SeasonScore(user_id, name, int(points), games) for user_id, name, points, games in rows]

    async def crown(self, guild_id: int, begins_at: int, ends_at: int) -> None:
        """A season that has a champion keeps them."""
        table = await self.table(guild_id, begins_at, ends_at)
        if table and table[0].points:
            await self._database.write(
                "INSERT INTO champions (guild_id, begins_at, ends_at, user_id, points, games)"
                " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                *(guild_id, begins_at, ends_at, table[0].user_id, table[0].points, table[0].games),
            )

    async def titles(self, guild_id: int) -> list[Title]:
        """The latest first, without any of whose games one has been voided since."""
        rows = await self._database.read(_TITLES, guild_id)
        return [Title(begins_at, SeasonScore(*champion)) for begins_at, *champion in rows]

    async def servers(self) -> list[int]:
        """Those in which anybody is rated."""
        return [one for (one,) in await self._database.read("SELECT DISTINCT guild_id FROM standings")]

    async def last_tables(self, guild_id: int, before: int, count: int) -> list[str]:
        """The ids of the last rated games."""
        rows = await self._database.read(
            f"SELECT table_id FROM results WHERE guild_id = ? AND ended_at < ? AND {_RATED}"
            " GROUP BY table_id ORDER BY MAX(ended_at) DESC LIMIT ?",
            *(guild_id, before, count),
        )
        return [table_id for (table_id,) in rows]
