"""What Parlour keeps, in SQL that both databases share. A write that returns is durable."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field

from db.challengers import Challengers
from db.dailies import Dailies, DailyRow, save_daily
from db.database import ChannelTaken, Conflict, Database, StoreError, Transaction
from db.documents import Documents
from db.members import MemberRows
from db.moderation import ModerationRows
from db.people import People
from db.seasons import Seasons
from db.servers import Servers
from db.standings import Outcome, Standings, save_outcome
from db.timed_posts import PostRows

__all__ = ["ActionRow", "ChannelTaken", "Conflict", "MessageRow", "Store", "StoreError", "TableRow"]

_TABLE_COLUMNS = "id, game, rules_version, guild_id, channel_id, is_exclusive, is_live, revision, data"
_SAVE_SETTING = (
    "INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
)
_TURNS_LOCK = 1
"""The other locks' keys are the ids of servers, which are far larger."""
_MESSAGE_COLUMNS = "owner_id, slot, channel_id, message_id, page, token, expires, draft"


@dataclass(frozen=True)
class TableRow:
    id: str
    game: str
    rules_version: int
    guild_id: int
    channel_id: int
    exclusive: bool
    live: bool
    revision: int
    """Counts saves from 1. A save must follow on from the stored revision."""
    data: str = field(repr=False)


@dataclass(frozen=True)
class ActionRow:
    number: int
    seat: int | None
    text: str = field(repr=False)
    at: int
    by_timer: bool


@dataclass(frozen=True)
class MessageRow:
    """Where a message of a table or a game night is. No `message_id` means that it cannot be sent."""

    owner_id: str
    slot: str
    channel_id: int | None
    message_id: int | None
    page: int | None = None
    token: str | None = field(default=None, repr=False)
    """For a private message: what can edit it, and until when."""
    expires: int | None = None
    draft: str | None = field(default=None, repr=False)
    """What is unfinished: a private view's half-made move, or a posted message's send or deletions."""


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.challengers = Challengers(database)
        self.dailies = Dailies(database)
        self.members = MemberRows(database)
        self.moderation = ModerationRows(database)
        self.nights = Documents(database, "nights")
        self.crowds = Documents(database, "crowds")
        self.people = People(database)
        self.schedules = Documents(database, "schedules")
        self.seasons = Seasons(database)
        self.timed_posts = PostRows(database)
        self.servers = Servers(database)
        self.standings = Standings(database)

    async def open(self) -> None:
        await self.database.open()

    async def close(self) -> None:
        await self.database.close()

    async def save_table(
        self,
        table: TableRow,
        actions: Sequence[ActionRow] = (),
        outcome: Outcome | None = None,
        daily: DailyRow | None = None,
        news: str | None = None,
    ) -> None:
        """Commit all or none. Raises `Conflict` or `ChannelTaken`."""

        async def work(transaction: Transaction) -> None:
            await (_insert_table if table.revision == 1 else _update_table)(transaction, table)
            for action in actions:
                await transaction.execute(
                    "INSERT INTO actions (table_id, number, seat, text, at_ms, by_timer)"
                    " VALUES (?, ?, ?, ?, ?, ?)",
                    *(table.id, action.number, action.seat, action.text, action.at, action.by_timer),
                )
            if outcome:
                await save_outcome(transaction, table.id, table.guild_id, table.game, outcome)
            if daily:
                await save_daily(transaction, daily, first=table.revision == 1)
            if news:
                await transaction.announce(news)

        await self.database.transact(work)

    async def retire_table(self, table_id: str, keep: bool) -> None:
        """Forget an ended table's messages, and perhaps the table."""

        async def work(transaction: Transaction) -> None:
            await transaction.execute("DELETE FROM messages WHERE owner_id = ?", table_id)
            if not keep:
                await transaction.execute("DELETE FROM tables WHERE id = ?", table_id)

        await self.database.transact(work)

    async def unshown_tables(self) -> list[TableRow]:
        """Those that have ended, but whose messages may not say so yet."""
        return await self._tables("id IN (SELECT owner_id FROM messages) AND NOT is_live")

    async def table(self, table_id: str) -> TableRow | None:
        return next(iter(await self._tables("id = ?", table_id)), None)

    async def live_tables(self) -> list[TableRow]:
        return await self._tables("is_live")

    async def tables_naming(self, user_id: int) -> list[TableRow]:
        """Each table at which a person has sat, and then any live one whose data happens to hold the id.

        It is one query, since a table that ended between two would be in neither.
        """
        return await self._tables(
            "id IN (SELECT table_id FROM results WHERE user_id = ?"
            " UNION SELECT id FROM tables WHERE is_live AND data LIKE ?) ORDER BY is_live",
            *(user_id, f"%{user_id}%"),
        )

    async def live_tables_naming(self, user_id: int) -> list[TableRow]:
        return await self._tables("is_live AND data LIKE ?", f"%{user_id}%")

    async def actions(self, table_id: str) -> list[ActionRow]:
        rows = await self.database.read(
            "SELECT number, seat, text, at_ms, by_timer FROM actions WHERE table_id = ? ORDER BY number",
            table_id,
        )
        return [
            ActionRow(number, seat, text, at, bool(by_timer)) for number, seat, text, at, by_timer in rows
        ]

    async def save_message(self, message: MessageRow) -> None:
        await self.database.write(
            f"INSERT INTO messages ({_MESSAGE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (owner_id, slot) DO UPDATE SET"
            " channel_id = excluded.channel_id, message_id = excluded.message_id,"
            " page = excluded.page, token = excluded.token, expires = excluded.expires,"
            " draft = excluded.draft",
            *astuple(message),
        )

    async def forget_messages(self, owner_id: str, slot: str | None = None) -> None:
        """Forget one slot of a table or a night, or all of them."""
        await self.database.write(
            "DELETE FROM messages WHERE owner_id = ? AND slot = COALESCE(?, slot)", owner_id, slot
        )

    async def forget_messages_of(self, user_id: int) -> None:
        """A slot that is one person's ends in their id."""
        await self.database.write("DELETE FROM messages WHERE slot LIKE ?", f"% {user_id}")

    async def messages(self, owner_id: str | None = None) -> list[MessageRow]:
        query = f"SELECT {_MESSAGE_COLUMNS} FROM messages"
        read = self.database.read
        rows = await (read(f"{query} WHERE owner_id = ?", owner_id) if owner_id else read(query))
        return [MessageRow(*row) for row in rows]

    async def setting(self, name: str) -> str | None:
        rows = await self.database.read("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    async def save_setting(self, name: str, value: str) -> None:
        await self.database.write(_SAVE_SETTING, name, value)

    async def settle_setting(self, name: str, offer: str) -> str:
        """The setting's value: the first that any process offered."""
        await self.database.write(
            "INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT DO NOTHING", name, offer
        )
        return await self.setting(name) or offer

    async def book_turn(self, name: str, now: int, gap: int) -> int:
        """The earliest moment from `now` on that is `gap` after the last one that any process has booked."""
        booked = [now]

        async def work(transaction: Transaction) -> None:
            await transaction.lock(_TURNS_LOCK)
            last = await transaction.read("SELECT value FROM settings WHERE name = ?", name)
            booked[0] = max([now, *(int(value) + gap for (value,) in last)])
            await transaction.execute(_SAVE_SETTING, name, str(booked[0]))

        await self.database.transact(work)
        return booked[0]

    async def announce(self, news: str) -> None:
        await self.database.transact(lambda transaction: transaction.announce(news))

    async def _tables(self, condition: str, *values: object) -> list[TableRow]:
        rows = await self.database.read(f"SELECT {_TABLE_COLUMNS} FROM tables WHERE {condition}", *values)
        return [
            TableRow(table_id, game, version, guild, channel, bool(exclusive), bool(live), revision, data)
            for table_id, game, version, guild, channel, exclusive, live, revision, data in rows
        ]


async def _insert_table(transaction: Transaction, table: TableRow) -> None:
    await transaction.execute(
        f"INSERT INTO tables ({_TABLE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", *astuple(table)
    )


async def _update_table(transaction: Transaction, table: TableRow) -> None:
    changed = await transaction.execute(
        "UPDATE tables SET is_live = ?, revision = ?, data = ? WHERE id = ? AND revision = ?",
        *(table.live, table.revision, table.data, table.id, table.revision - 1),
    )
    if changed != 1:
        raise Conflict(f"table {table.id} is no longer at revision {table.revision - 1}")
