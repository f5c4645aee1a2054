"""The database in one SQLite file, for one process."""

import asyncio
import sqlite3
from contextlib import AsyncExitStack
from pathlib import Path

import aiosqlite

from db import migrate
from db.database import Database, Rows, StoreError, Work
from db.group_commit import GroupCommit

_LOCK_WAIT_SECONDS = 2


class Sqlite(Database):
    _reader: aiosqlite.Connection
    _writer: GroupCommit

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self.name = str(path)
        self._cleanup = AsyncExitStack()
        self._is_open = False

    async def open(self) -> None:
        if self._is_open:
            return
        try:
            writer = await self._connect()
            await _migrate(writer)
            # FULL syncs the log at each commit; with less, a power cut could lose a shown move.
            await writer.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                # What a person has had erased must not linger in the file's free pages.
                "PRAGMA secure_delete = ON;"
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

    async def read(self, query: str, *values: object) -> Rows:
        try:
            return list(await self._reader.execute_fetchall(query, values))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def transact(self, work: Work) -> None:
        await self._writer.run(work)

    async def forget_old_versions(self) -> None:
        await self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    async def _connect(self) -> aiosqlite.Connection:
        connection = aiosqlite.connect(self.path, isolation_level=None, timeout=_LOCK_WAIT_SECONDS)
        return await self._cleanup.enter_async_context(connection)


async def _migrate(connection: aiosqlite.Connection) -> None:
    [(applied,)] = await connection.execute_fetchall("PRAGMA user_version")
    for number, script in (await asyncio.to_thread(migrate.pending, applied)).items():
        await connection.executescript(
            f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;"
        )
