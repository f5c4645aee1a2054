"""Game nights, each as one document."""

from dataclasses import astuple, dataclass, field

from db.database import Conflict, Database, Transaction

_COLUMNS = "id, guild_id, channel_id, is_live, revision, data"


@dataclass(frozen=True)
class NightRow:
    id: str
    guild_id: int
    channel_id: int
    live: bool
    revision: int
    data: str = field(repr=False)


class Nights:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, night: NightRow, news: str | None = None) -> None:
        """Raises `Conflict` unless it follows on from the stored revision, or `ChannelTaken`."""

        async def work(transaction: Transaction) -> None:
            if night.revision == 1:
                await transaction.execute(
                    f"INSERT INTO nights ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", *astuple(night)
                )
            elif not await transaction.execute(
                "UPDATE nights SET is_live = ?, revision = ?, data = ? WHERE id = ? AND revision = ?",
                *(night.live, night.revision, night.data, night.id, night.revision - 1),
            ):
                raise Conflict(f"night {night.id} is no longer at revision {night.revision - 1}")
            if news:
                await transaction.announce(news)

        await self._database.transact(work)

    async def find(self, night_id: str) -> NightRow | None:
        return next(iter(await self._where("id = ?", night_id)), None)

    async def unfinished(self) -> list[NightRow]:
        """The live ones, and those whose last message is still to be written."""
        return await self._where("is_live OR id IN (SELECT owner_id FROM messages)")

    async def naming(self, user_id: int) -> list[NightRow]:
        """Those whose data holds the id, by chance or not."""
        return await self._where("data LIKE ?", f"%{user_id}%")

    async def _where(self, condition: str, *values: object) -> list[NightRow]:
        rows = await self._database.read(f"SELECT {_COLUMNS} FROM nights WHERE {condition}", *values)
        return [
            NightRow(night_id, guild, channel, bool(live), revision, data)
            for night_id, guild, channel, live, revision, data in rows
        ]
