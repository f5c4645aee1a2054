"""Keeping a second bot, or a restore, off what a running bot uses. A lock ends with its process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from db.database import Database, StoreError
from db.postgres import Postgres
from db.sqlite import Sqlite

_WAIT_SECONDS = 2
_WHOLE, _SHARD = 1, 2


class InUse(StoreError): ...


@asynccontextmanager
async def tenancy(database: Database, shard: int | None = None) -> AsyncIterator[None]:
    """Hold one shard's place; with no shard, the whole database."""
    if isinstance(database, Sqlite):
        with closing(_lock_file(database)):
            yield
        return
    assert isinstance(database, Postgres)
    connection = await database.new_connection()
    try:
        # Without these, the lock of a machine that lost its power would last for hours.
        await connection.execute(
            "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"
        )
        query = (
            f"SELECT pg_try_advisory_lock({_WHOLE}, 0)"
            if shard is None
            else f"SELECT pg_try_advisory_lock_shared({_WHOLE}, 0)"
            f" AND pg_try_advisory_lock({_SHARD}, {shard})"
        )
        if not await connection.fetchval(query):
            await asyncio.sleep(_WAIT_SECONDS)  # The last holder may have died this moment.
            if not await connection.fetchval(query):
                raise InUse("another Parlour is using it")
        yield
    finally:
        connection.terminate()


def _lock_file(database: Sqlite) -> sqlite3.Connection:
    """SQLite's own lock on an empty file, since that works on every system."""
    try:
        lock = sqlite3.connect(
            database.path.with_suffix(".lock"), timeout=_WAIT_SECONDS, isolation_level=None
        )
    except sqlite3.Error as error:
        raise StoreError(str(error)) from error
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
    except sqlite3.Error as error:
        lock.close()
        is_held = error.sqlite_errorname == "SQLITE_BUSY"
        raise (InUse("another Parlour is using it") if is_held else StoreError(str(error))) from error
    return lock
