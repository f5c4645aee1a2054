"""Writes that wait at the same time share one commit, and so one sync of the disk."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

import aiosqlite

from db.store import StoreError

Write: TypeAlias = Callable[[aiosqlite.Connection], Awaitable[object]]


class GroupCommit:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def run(self, write: Write) -> None:
        """Return once `write` is on disk. If it raises, it alone is undone."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        await done

    async def drain(self) -> None:
        if self._worker is not None:
            await asyncio.wait([self._worker])

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors = await self._commit([write for write, _ in batch])
            for (_, done), error in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if error is None:
                    done.set_result(None)
                else:
                    done.set_exception(error)

    async def _commit(self, writes: list[Write]) -> list[Exception | None]:
        try:
            await self._connection.execute("BEGIN IMMEDIATE")
            errors = [await self._attempt(write, first=not place) for place, write in enumerate(writes)]
            await self._connection.execute("COMMIT")
        except (sqlite3.Error, ValueError) as error:  # aiosqlite's ValueError: the connection is closed
            with suppress(sqlite3.Error, ValueError):
                await self._connection.rollback()
            return [StoreError(str(error)) for _ in writes]
        return errors

    async def _attempt(self, write: Write, first: bool) -> Exception | None:
        # Each statement is a trip to another thread, and the first write can be undone without this one.
        if not first:
            await self._connection.execute("SAVEPOINT attempt")
        try:
            await write(self._connection)
        except sqlite3.OperationalError:
            raise  # A full or failing disk may have ended the whole transaction.
        except Exception as error:
            for statement in ("ROLLBACK", "BEGIN IMMEDIATE") if first else ("ROLLBACK TO attempt",):
                await self._connection.execute(statement)
            return StoreError(str(error)) if isinstance(error, sqlite3.Error) else error
        return None
