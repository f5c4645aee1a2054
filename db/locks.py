"""Locks that keep a second bot, or a restore, off a database in use. A lock ends with its process."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from typing import Any

import asyncpg

from db.database import Database, StoreError
from db.postgres import FAILURES, Postgres
from db.sqlite import Sqlite

_WAIT_SECONDS = 2
_CHECK_SECONDS = 2
_WHOLE, _SHARD, _COUNT = 1, 2, 3
# Without these, the lock of a machine that lost its power would last for hours.
_KEEPALIVES = "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3"


class InUse(StoreError): ...


@asynccontextmanager
async def lock_database(database: Database, shard: int | None = None, count: int = 1) -> AsyncIterator[None]:
    """Lock one shard, or with none the whole database. Raises `InUse`, also if the lock is lost later."""
    if isinstance(database, Sqlite):
        with closing(_lock_file(database)):
            yield
        return
    assert isinstance(database, Postgres)
    query, holder = _lock_query(shard, count), asyncio.current_task()
    assert holder is not None
    connection = await _take(database, query)

    async def keep() -> None:
        """PostgreSQL drops a lock with its connection, as when it restarts."""
        nonlocal connection
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            with suppress(*FAILURES):
                await connection.execute("SELECT 1", timeout=5 * _CHECK_SECONDS)
                continue
            connection.terminate()
            try:
                connection = await _take(database, query)
            except InUse:
                holder.cancel()
                return
            except StoreError:
                continue

    keeper = asyncio.create_task(keep())
    try:
        yield
    except asyncio.CancelledError:
        if keeper.done() and not holder.uncancel():
            raise InUse("another Parlour has taken it over") from None
        raise
    finally:
        keeper.cancel()
        connection.terminate()


def _lock_query(shard: int | None, count: int) -> str:
    if shard is None:
        return f"SELECT pg_try_advisory_lock({_WHOLE}, 0)"
    # Shards of different counts would both own some servers.
    return (
        f"SELECT pg_try_advisory_lock_shared({_WHOLE}, 0) AND pg_try_advisory_lock({_SHARD}, {shard})"
        f" AND pg_try_advisory_lock_shared({_COUNT}, {count}) AND NOT EXISTS ("
        f" SELECT FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2 AND classid = {_COUNT}"
        f" AND objid <> {count}"
        " AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))"
    )


async def _take(database: Postgres, query: str) -> "asyncpg.Connection[Any]":
    for wait in (0, _WAIT_SECONDS):  # The last holder may have died this moment.
        await asyncio.sleep(wait)
        connection = await database.new_connection()
        try:
            await connection.execute(_KEEPALIVES)
            if await connection.fetchval(query):
                return connection
        except FAILURES as error:
            connection.terminate()
            raise StoreError(str(error)) from error
        connection.terminate()
    raise InUse("another Parlour is using it")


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
