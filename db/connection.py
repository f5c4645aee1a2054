"""A SQLite connection on a thread of its own, so that the event loop never waits for the disk."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

from db.database import StoreError

T = TypeVar("T")

_LOCK_WAIT_SECONDS = 2


class ThreadedConnection:
    def __init__(self, thread: ThreadPoolExecutor, connection: sqlite3.Connection) -> None:
        self._thread = thread
        self._connection = connection
        self._is_open = True

    async def run(self, use: Callable[[sqlite3.Connection], T]) -> T:
        """Call `use` on the connection's thread. SQLite's errors are raised as `StoreError`."""
        if not self._is_open:
            raise StoreError("the database is closed")
        return await _on_thread(self._thread, partial(use, self._connection))

    async def close(self) -> None:
        """Calls that were made earlier finish first."""
        self._is_open = False
        await _on_thread(self._thread, self._connection.close)


@asynccontextmanager
async def connect(path: Path) -> AsyncIterator[ThreadedConnection]:
    thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
    try:
        open_file = partial(sqlite3.connect, path, isolation_level=None, timeout=_LOCK_WAIT_SECONDS)
        connection = ThreadedConnection(thread, await _on_thread(thread, open_file))
        try:
            yield connection
        finally:
            await connection.close()
    finally:
        thread.shutdown(wait=False)


async def _on_thread(thread: ThreadPoolExecutor, call: Callable[[], T]) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, call)
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
