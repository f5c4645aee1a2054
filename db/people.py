"""What is kept for each person, apart from the tables and nights that name them."""

from typing import Any

from db.database import Database, Transaction

_PERSONAL = {
    "people": "dm_channel_id, is_quiet, is_text_reader",
    "results": "table_id, guild_id, game, seat, place, tally, rating, rating_change, pair_games, ended_at",
    "standings": "guild_id, game, name, mu, sigma, rating, games, wins",
    "records": "guild_id, game, name, time_ms",
    "dailies": "day, table_id, game, is_solved, is_deserted, time_ms, is_shared, is_by_text",
}
"""Every table with a `user_id`, and its other columns."""


class People:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def dm_channel(self, user_id: int) -> int | None:
        rows = await self._database.read("SELECT dm_channel_id FROM people WHERE user_id = ?", user_id)
        return rows[0][0] if rows else None

    async def save_dm_channel(self, user_id: int, channel_id: int) -> None:
        await self._database.write(
            "INSERT INTO people (user_id, dm_channel_id, is_quiet) VALUES (?, ?, FALSE)"
            " ON CONFLICT (user_id) DO UPDATE SET dm_channel_id = excluded.dm_channel_id",
            *(user_id, channel_id),
        )

    async def quiet(self) -> set[int]:
        """Those who want no turn pings."""
        return {one for (one,) in await self._database.read("SELECT user_id FROM people WHERE is_quiet")}

    async def save_quiet(self, user_id: int, quiet: bool) -> None:
        await self._database.write(
            "INSERT INTO people (user_id, is_quiet) VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET is_quiet = excluded.is_quiet",
            *(user_id, quiet),
        )

    async def text_readers(self) -> set[int]:
        """Those who want text in place of pictures."""
        rows = await self._database.read("SELECT user_id FROM people WHERE is_text_reader")
        return {one for (one,) in rows}

    async def save_text_reader(self, user_id: int, reads_text: bool) -> None:
        await self._database.write(
            "INSERT INTO people (user_id, is_quiet, is_text_reader) VALUES (?, FALSE, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET is_text_reader = excluded.is_text_reader",
            *(user_id, reads_text),
        )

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
                await transaction.execute(f"DELETE FROM {table} WHERE user_id = ?", user_id)

        await self._database.transact(work)
        await self._database.forget_old_versions()
