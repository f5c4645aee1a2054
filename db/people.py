"""What is kept for each person, apart from the tables and nights that name them."""

from enum import StrEnum
from typing import Any

from db.database import Database, Transaction


class Flag(StrEnum):
    """A yes or no that a person has chosen. Each is a column of `people`, and is false at first."""

    QUIET = "is_quiet"
    """No turn pings."""
    TEXT_READER = "is_text_reader"
    """Text in place of pictures."""
    TOLD_BY_DM = "is_told_by_dm"
    """A DM when it is their turn in a slow game."""
    REFUSING_CHALLENGES = "is_refusing_challenges"


_PERSONAL = {
    "people": f"dm_channel_id, language, {', '.join(Flag)}",
    "results": "table_id, guild_id, game, seat, place, tally, rating, rating_change, pair_games, ended_at",
    "standings": "guild_id, game, name, mu, sigma, rating, games, wins",
    "records": "guild_id, game, name, time_ms",
    "dailies": "day, table_id, game, is_solved, is_deserted, time_ms, is_shared, is_by_text",
    "champions": "guild_id, begins_at, ends_at, points, games",
    "daily_servers": "guild_id, day",
    "challengers": "challenger_id, asked_at, is_pinged, is_refused",
    "members": "guild_id, role_ids, authority, timeout_until, seen_on_day",
    "restrictions": "guild_id, kind, ends_at",
    "incidents": "table_id, guild_id, kind, ended_at",
}
"""Every table with a `user_id`, and its other columns."""
_NOT_ERASED = {"restrictions", "incidents"}
"""Or erasing would be a way out of a bar, a deserter's wait or a removal."""


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def dm_channel(self, user_id: int) -> int | None:
        rows = await self._database.read("SELECT dm_channel_id FROM people WHERE user_id = ?", user_id)
        return rows[0][0] if rows else None

    async def save_dm_channel(self, user_id: int, channel_id: int) -> None:
        await self._save(user_id, "dm_channel_id", channel_id)

    async def flagged(self) -> dict[Flag, set[int]]:
        """Who has set each flag."""
        rows = await self._database.read(
            f"SELECT user_id, {', '.join(Flag)} FROM people WHERE {' OR '.join(Flag)}"
        )
        return {flag: {row[0] for row in rows if row[column]} for column, flag in enumerate(Flag, 1)}

    async def languages(self) -> dict[int, str]:
        rows = await self._database.read("SELECT user_id, language FROM people WHERE language IS NOT NULL")
        return {row[0]: row[1] for row in rows}

    async def save_flag(self, user_id: int, flag: Flag, is_set: bool) -> None:
        await self._save(user_id, flag, is_set)

    async def save_language(self, user_id: int, language: str | None) -> None:
        await self._save(user_id, "language", language)

    async def _save(self, user_id: int, column: str, value: int | str | None) -> None:
        async def work(transaction: Transaction) -> None:
            await transaction.execute(
                "INSERT INTO people (user_id, is_quiet) VALUES (?, FALSE) ON CONFLICT DO NOTHING", user_id
            )
            await transaction.execute(f"UPDATE people SET {column} = ? WHERE user_id = ?", value, user_id)

        await self._database.transact(work)

    async def export(self, user_id: int) -> dict[str, list[dict[str, Any]]]:
        found = {}
        for table, columns in _PERSONAL.items():
            rows = await self._database.read(f"SELECT {columns} FROM {table} WHERE user_id = ?", user_id)
            found[table] = [
                {
                    name: bool(value) if name.startswith("is_") else value
                    for name, value in zip(columns.split(", "), row, strict=True)
                }
                for row in rows
            ]
        return found

    async def erase(self, user_id: int) -> None:
        async def work(transaction: Transaction) -> None:
            for table in _PERSONAL:
                if table not in _NOT_ERASED:
                    await transaction.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)

        await self._database.transact(work)
        await self._database.forget_old_versions()
