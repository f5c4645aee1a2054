"""What is kept as one document a row: game nights, their schedules, and crowd games."""

from dataclasses import astuple, dataclass, field

from db.database import Conflict, Database, Transaction

_COLUMNS = "id, guild_id, channel_id, is_live, revision, data"


@dataclass(frozen=True)
class DocumentRow:
    id: str
    guild_id: int
    channel_id: int
    live: bool
    revision: int
    data: str = field(repr=False)


class Documents:
    def __init__(self, database: Database, table: str) -> None:
        self._database = database
        self._table = table

    async def save(self, row: DocumentRow, news: str | None = None) -> None:
        """Raises `Conflict` unless it follows on from the stored revision, or `ChannelTaken`."""

        async def work(transaction: Transaction) -> None:
            if row.revision == 1:
                await transaction.execute(
                    f"INSERT INTO {self._table} ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", *astuple(row)
                )
            elif not await transaction.execute(
                f"UPDATE {self._table} SET is_live = ?, revision = ?, data = ? WHERE id = ? AND revision = ?",
                *(row.live, row.revision, row.data, row.id, row.revision - 1),
            ):
                raise Conflict(f"{row.id} of {self._table} is no longer at revision {row.revision - 1}")
            if news:
                await transaction.announce(news)

        await self._database.transact(work)

    async def delete(self, key: str) -> None:
        """With the notes of where its messages are."""

        async def work(transaction: Transaction) -> None:
            await transaction.execute("DELETE FROM messages WHERE owner_id = ?", key)
            await transaction.execute(f"DELETE FROM {self._table} WHERE id = ?", key)

        await self._database.transact(work)

    async def find(self, key: str) -> DocumentRow | None:
        return next(iter(await self._where("id = ?", key)), None)

    async def unfinished(self) -> list[DocumentRow]:
        """The live ones, and those whose last message is still to be written."""
        return await self._where("is_live OR id IN (SELECT owner_id FROM messages)")

    async def ended_in(self, guild_id: int) -> list[DocumentRow]:
        return await self._where("guild_id = ? AND NOT is_live", guild_id)

    async def naming(self, user_id: int) -> list[DocumentRow]:
        """Those whose data holds the id, by chance or not."""
        return await self._where("data LIKE ?", f"%{user_id}%")

    async def _where(self, condition: str, *values: object) -> list[DocumentRow]:
        rows = await self._database.read(f"SELECT {_COLUMNS} FROM {self._table} WHERE {condition}", *values)
        return [
            DocumentRow(key, guild, channel, bool(live), revision, data)
            for key, guild, channel, live, revision, data in rows
        ]
