"""Each server's settings, and when it removed the bot."""

from collections.abc import Iterable

from db.database import Database, Transaction

_PURGED_A_COMMIT = 500
"""Tables. A server with a long history must not hold up other servers' moves."""


def owner_id_of(guild_id: int) -> str:
    """Under which a server's own messages are stored."""
    return f"server {guild_id}"


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild_id: int) -> str | None:
        rows = await self._database.read("SELECT settings FROM servers WHERE guild_id = ?", guild_id)
        return rows[0][0] if rows else None

    async def all_settings(self) -> dict[int, str]:
        rows = await self._database.read("SELECT guild_id, settings FROM servers WHERE settings IS NOT NULL")
        return {row[0]: row[1] for row in rows}

    async def save_settings(self, guild_id: int, settings: str) -> None:
        await self._database.write(
            "INSERT INTO servers (guild_id, settings) VALUES (?, ?)"
            " ON CONFLICT (guild_id) DO UPDATE SET settings = excluded.settings",
            *(guild_id, settings),
        )

    async def departures(self) -> dict[int, int | None]:
        """Every known server, and when it removed the bot if it has."""
        rows = await self._database.read("SELECT guild_id, left_at FROM servers")
        return {row[0]: row[1] for row in rows}

    async def note(self, guild_ids: Iterable[int], left_at: int | None) -> None:
        async def work(transaction: Transaction) -> None:
            for guild_id in guild_ids:
                await transaction.execute(
                    "INSERT INTO servers (guild_id, left_at) VALUES (?, ?)"
                    " ON CONFLICT (guild_id) DO UPDATE SET left_at = excluded.left_at",
                    *(guild_id, left_at),
                )

        await self._database.transact(work)

    async def purge(self, guild_id: int) -> None:
        """The server's own row goes last, so a purge that is cut short is taken up again."""
        database = self._database
        for table in ("tables", "nights", "crowds", "schedules"):
            while rows := await database.read(
                f"SELECT id FROM {table} WHERE guild_id = ? LIMIT ?", guild_id, _PURGED_A_COMMIT
            ):
                await self._drop(table, [owner for (owner,) in rows])
        await database.write("DELETE FROM messages WHERE owner_id = ?", owner_id_of(guild_id))
        for table in (
            "champions",
            "daily_servers",
            "timed_posts",
            "standings",
            "records",
            "members",
            "restrictions",
            "servers",
        ):
            await database.write(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)

    async def _drop(self, table: str, ids: list[str]) -> None:
        marks = ", ".join("?" * len(ids))

        async def work(transaction: Transaction) -> None:
            await transaction.execute(f"DELETE FROM messages WHERE owner_id IN ({marks})", *ids)
            await transaction.execute(f"DELETE FROM {table} WHERE id IN ({marks})", *ids)

        await self._database.transact(work)
