"""Writes that wait at the same time share one commit, and so one sync of the disk.

A whole commit is one trip to the database's thread: on a busy bot each trip takes milliseconds.
"""

import asyncio
import sqlite3
from contextlib import suppress

from db.connection import ThreadedConnection
from db.database import CHANNEL_INDEXES, ChannelTaken, Conflict, Rows, StoreError, Work


class GroupCommit:
    def __init__(self, connection: ThreadedConnection) -> None:
        self._connection = connection
        self._waiting: list[tuple[Work, asyncio.Future[None]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def run(self, work: Work) -> None:
        """Return once `work` is on disk. If it raises, it alone is undone."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((work, done))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        await done

    async def drain(self) -> None:
        if self._worker is not None:
            await asyncio.wait([self._worker])

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await self._commit([work for work, _ in batch])
            for (_, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error is None:
                    done.set_result(None)
                else:
                    done.set_exception(error)

    async def _commit(self, works: list[Work]) -> list[Exception | None]:
        try:
            return await self._connection.run(lambda connection: _commit_all(connection, works))
        except StoreError as error:
            return [StoreError(str(error)) for _ in works]


def _commit_all(connection: sqlite3.Connection, works: list[Work]) -> list[Exception | None]:
    try:
        connection.execute("BEGIN IMMEDIATE")
        errors = [_attempt(connection, work) for work in works]
        connection.execute("COMMIT")
    except sqlite3.Error:
        with suppress(sqlite3.Error):
            connection.rollback()
        raise
    return errors


def _attempt(connection: sqlite3.Connection, work: Work) -> Exception | None:
    connection.execute("SAVEPOINT attempt")
    try:
        # No call of this transaction ever waits, so one step runs the work to its end.
        for _ in work(_Transaction(connection)).__await__():
            raise RuntimeError("A transaction's work may await nothing but its transaction.")
    except sqlite3.OperationalError:
        raise  # A full or failing disk may have ended the whole transaction.
    except Exception as error:
        connection.execute("ROLLBACK TO attempt")
        return StoreError(str(error)) if isinstance(error, sqlite3.Error) else error
    return None


class _Transaction:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    async def execute(self, statement: str, *values: object) -> int:
        try:
            return self._connection.execute(statement, values).rowcount
        except sqlite3.IntegrityError as error:
            raise _refusal(error) from error

    async def read(self, query: str, *values: object) -> Rows:
        return self._connection.execute(query, values).fetchall()

    async def lock(self, key: int) -> None:
        """SQLite has one writer at a time."""

    async def announce(self, news: str) -> None:
        """There is no other process."""


def _refusal(error: sqlite3.IntegrityError) -> StoreError:
    if error.sqlite_errorcode not in (sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE):
        return StoreError(str(error))
    # SQLite's message names the columns of the index, and not the index.
    columns = str(error).removeprefix("UNIQUE constraint failed: ")
    return ChannelTaken(str(error)) if columns in CHANNEL_INDEXES.values() else Conflict(str(error))
