"""The database in one SQLite file, for one process."""

import sqlite3
from contextlib import AsyncExitStack
from pathlib import Path

from db import migrate
from db.connection import ThreadedConnection, connect
from db.database import Database, Rows, StoreError, Work
from db.group_commit import GroupCommit

DATABASE_FILE = "parlour.db"


class Sqlite(Database):
    _reader: ThreadedConnection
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
            writer = await self._cleanup.enter_async_context(connect(self.path))
            await writer.run(_migrate)
            await writer.run(_prepare_for_writing)
            # Reads have a connection of their own, so that they never see a commit that may yet fail.
            self._reader = await self._cleanup.enter_async_context(connect(self.path))
        except StoreError:
            await self.close()
            raise
        self._writer = GroupCommit(writer)
        self._cleanup.push_async_callback(self._writer.drain)
        self._is_open = True

    async def close(self) -> None:
        self._is_open = False
        await self._cleanup.aclose()

    async def read(self, query: str, *values: object) -> Rows:
        return await self._reader.run(lambda connection: connection.execute(query, values).fetchall())

    async def _transact(self, work: Work) -> None:
        await self._writer.run(work)

    async def forget_old_versions(self) -> None:
        await self.read("PRAGMA wal_checkpoint(TRUNCATE)")


def _migrate(connection: sqlite3.Connection) -> None:
    [(applied,)] = connection.execute("PRAGMA user_version")
    for number, script in migrate.pending(applied).items():
        connection.executescript(f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")


def _prepare_for_writing(connection: sqlite3.Connection) -> None:
    connection.executescript(
        # FULL syncs the log at each commit; with less, a power cut could lose a shown move.
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        # What a person has had erased must not linger in the file's free pages.
        "PRAGMA secure_delete = ON;"
        # A read-only file fails here, and not at somebody's first move.
        "BEGIN IMMEDIATE; DELETE FROM settings WHERE name IS NULL; COMMIT;"
    )
