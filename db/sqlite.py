"""The store in one SQLite file."""

import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import astuple
from pathlib import Path

import aiosqlite

from db.group_commit import GroupCommit
from db.migrate import migrate
from db.store import (
    ActionRow,
    ChannelTaken,
    Conflict,
    MessageRow,
    RecordRow,
    ResultRow,
    Store,
    StoreError,
    TableRow,
)

_TABLE_COLUMNS = "id, game, rules_version, guild_id, channel_id, is_exclusive, is_live, revision, data"
_LOCK_WAIT_SECONDS = 2


class SqliteStore(Store):
    _reader: aiosqlite.Connection
    _writer: GroupCommit

    def __init__(self, path: Path) -> None:
        self._path = path
        self._cleanup = AsyncExitStack()
        self._is_open = False

    async def open(self) -> None:
        if self._is_open:
            return
        try:
            writer = await self._connect()
            await migrate(writer)
            # FULL syncs the log at each commit; with less, a power cut could lose a shown move.
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                # A read-only file fails here, and not at somebody's first move.
                "BEGIN IMMEDIATE; DELETE FROM settings WHERE name IS NULL; COMMIT;"
            )
            # A connection of its own, so that a read never sees a commit that may yet fail.
            self._reader = await self._connect()
        except (sqlite3.Error, StoreError) as error:
            await self.close()
            raise StoreError(str(error)) from error
        self._writer = GroupCommit(writer)
        self._cleanup.push_async_callback(self._writer.drain)
        self._is_open = True

    async def close(self) -> None:
        self._is_open = False
        await self._cleanup.aclose()

    async def save_table(
        self,
        table: TableRow,
        actions: Sequence[ActionRow] = (),
        results: Sequence[ResultRow] = (),
        record: RecordRow | None = None,
    ) -> None:
        async def write(connection: aiosqlite.Connection) -> None:
            await (_insert_table if table.revision == 1 else _update_table)(connection, table)
            try:
                for action in actions:
                    await connection.execute(
                        "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)", (table.id, *astuple(action))
                    )
                for result in results:
                    await connection.execute(
                        "INSERT INTO results VALUES (?, ?, ?, ?)", (table.id, *astuple(result))
                    )
            except sqlite3.IntegrityError as error:
                raise Conflict(str(error)) from error
            if record:
                await connection.execute(
                    "INSERT INTO records VALUES (?, ?, ?, ?, ?) ON CONFLICT (game, user_id, guild_id)"
                    " DO UPDATE SET name = excluded.name, time_ms = excluded.time_ms"
                    " WHERE excluded.time_ms < records.time_ms",
                    astuple(record),
                )

        await self._writer.run(write)

    async def table(self, table_id: str) -> TableRow | None:
        return next(iter(await self._tables("id = ?", table_id)), None)

    async def live_tables(self) -> list[TableRow]:
        return await self._tables("is_live")

    async def actions(self, table_id: str) -> list[ActionRow]:
        rows = await self._read(
            "SELECT number, seat, text, at_ms, by_timer FROM actions WHERE table_id = ? ORDER BY number",
            table_id,
        )
        return [
            ActionRow(number, seat, text, at, bool(by_timer)) for number, seat, text, at, by_timer in rows
        ]

    async def results(self, table_id: str) -> list[ResultRow]:
        rows = await self._read(
            "SELECT seat, user_id, place FROM results WHERE table_id = ? ORDER BY seat", table_id
        )
        return [ResultRow(*row) for row in rows]

    async def personal_best(self, game: str, user_id: int) -> int | None:
        [(best,)] = await self._read(
            "SELECT MIN(time_ms) FROM records WHERE game = ? AND user_id = ?", game, user_id
        )
        return None if best is None else int(best)

    async def best_records(self, game: str, guild_id: int, count: int) -> list[RecordRow]:
        rows = await self._read(
            "SELECT game, user_id, guild_id, name, time_ms FROM records"
            " WHERE game = ? AND guild_id = ? ORDER BY time_ms, user_id LIMIT ?",
            game,
            guild_id,
            count,
        )
        return [RecordRow(*row) for row in rows]

    async def save_message(self, message: MessageRow) -> None:
        await self._write(
            "INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (table_id, slot) DO UPDATE SET"
            " channel_id = excluded.channel_id, message_id = excluded.message_id,"
            " page = excluded.page, token = excluded.token, expires = excluded.expires,"
            " draft = excluded.draft",
            *astuple(message),
        )

    async def forget_messages(self, table_id: str, slot: str | None = None) -> None:
        await self._write(
            "DELETE FROM messages WHERE table_id = ? AND slot = COALESCE(?, slot)", table_id, slot
        )

    async def messages(self) -> list[MessageRow]:
        rows = await self._read(
            "SELECT table_id, slot, channel_id, message_id, page, token, expires, draft FROM messages"
        )
        return [MessageRow(*row) for row in rows]

    async def dm_channel(self, user_id: int) -> int | None:
        rows = await self._read("SELECT channel_id FROM dm_channels WHERE user_id = ?", user_id)
        return int(rows[0][0]) if rows else None

    async def save_dm_channel(self, user_id: int, channel_id: int) -> None:
        await self._write(
            "INSERT INTO dm_channels VALUES (?, ?)"
            " ON CONFLICT (user_id) DO UPDATE SET channel_id = excluded.channel_id",
            user_id,
            channel_id,
        )

    async def setting(self, name: str) -> str | None:
        rows = await self._read("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    async def save_setting(self, name: str, value: str) -> None:
        await self._write(
            "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
            name,
            value,
        )

    async def _connect(self) -> aiosqlite.Connection:
        connection = aiosqlite.connect(self._path, isolation_level=None, timeout=_LOCK_WAIT_SECONDS)
        return await self._cleanup.enter_async_context(connection)

    async def _tables(self, condition: str, *values: object) -> list[TableRow]:
        rows = await self._read(f"SELECT {_TABLE_COLUMNS} FROM tables WHERE {condition}", *values)
        return [
            TableRow(table_id, game, version, guild, channel, bool(exclusive), bool(live), revision, data)
            for table_id, game, version, guild, channel, exclusive, live, revision, data in rows
        ]

    async def _read(self, query: str, *values: object) -> list[sqlite3.Row]:
        try:
            return list(await self._reader.execute_fetchall(query, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def _write(self, statement: str, *values: object) -> None:
        await self._writer.run(lambda connection: connection.execute(statement, values))


async def _insert_table(connection: aiosqlite.Connection, table: TableRow) -> None:
    try:
        await connection.execute(
            f"INSERT INTO tables ({_TABLE_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", astuple(table)
        )
    except sqlite3.IntegrityError as error:
        refusal = Conflict if error.sqlite_errorname == "SQLITE_CONSTRAINT_PRIMARYKEY" else ChannelTaken
        raise refusal(str(error)) from error


async def _update_table(connection: aiosqlite.Connection, table: TableRow) -> None:
    cursor = await connection.execute(
        "UPDATE tables SET is_live = ?, revision = ?, data = ? WHERE id = ? AND revision = ?",
        (table.live, table.revision, table.data, table.id, table.revision - 1),
    )
    if cursor.rowcount != 1:
        raise Conflict(f"table {table.id} is no longer at revision {table.revision - 1}")
