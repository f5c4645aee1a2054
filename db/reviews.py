"""Each game's review, once it has been made. It names seats and no people, and goes with its table."""

from db.database import Database


class ReviewRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, table_id: str) -> str | None:
        rows = await self._database.read("SELECT data FROM reviews WHERE table_id = ?", table_id)
        return rows[0][0] if rows else None

    async def add(self, table_id: str, data: str) -> None:
        """Another shard may have been quicker, or the table deleted meanwhile."""
        await self._database.write(
            "INSERT INTO reviews (table_id, data) SELECT id, ? FROM tables WHERE id = ? "
            "ON CONFLICT DO NOTHING",
            *(data, table_id),
        )
