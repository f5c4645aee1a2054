"""The database in PostgreSQL, which several processes can share."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any, TypeAlias
from urllib.parse import urlsplit

import asyncpg

from db import migrate
from db.database import CHANNEL_INDEXES, ChannelTaken, Conflict, Database, Rows, StoreError, Work

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[Any] | asyncpg.pool.PoolConnectionProxy[Any]

log = logging.getLogger(__name__)

FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError, ValueError)
_NEWS_CHANNEL = "parlour"
_MIGRATION_LOCK = 0
_MOST_CONNECTIONS = 8
_WAIT_SECONDS = 10
_LISTENER_CHECK_SECONDS = 5


class Postgres(Database):
    def __init__(self, url: str) -> None:
        super().__init__()
        self.url = url
        parts = urlsplit(url)
        self.name = f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"
        self._pool: asyncpg.Pool[Any] | None = None
        self._listening: asyncio.Task[None] | None = None

    async def open(self) -> None:
        if self._pool:
            return
        try:
            self._pool = await asyncpg.create_pool(
                self.url,
                min_size=1,
                max_size=_MOST_CONNECTIONS,
                timeout=_WAIT_SECONDS,
                command_timeout=_WAIT_SECONDS,
                max_inactive_connection_lifetime=0,  # A move after a quiet hour must not wait for a login.
                reset=_keep_as_is,
            )
            # Not from the pool: a migration may take longer than a move is allowed to.
            async with self.connect() as connection:
                await _migrate(connection)
        except (*FAILURES, StoreError) as error:
            await self.close()
            raise StoreError(describe(error)) from error
        ready = asyncio.Event()
        self._listening = asyncio.create_task(self._listen(ready))
        await ready.wait()

    async def close(self) -> None:
        if listening := self._listening:
            self._listening = None
            listening.cancel()
            await asyncio.wait([listening])
        if pool := self._pool:
            self._pool = None
            with suppress(TimeoutError):  # Being cut short ends its connections at once.
                await asyncio.wait_for(pool.close(), 2)

    async def read(self, query: str, *values: object) -> Rows:
        async with self._borrow() as connection:
            return await _Transaction(connection).read(query, *values)

    async def _transact(self, work: Work) -> None:
        async with self._borrow() as connection, connection.transaction():
            await work(_Transaction(connection))

    async def forget_old_versions(self) -> None:
        """PostgreSQL's autovacuum does."""

    async def stored_format(self) -> int:
        """Without changing it; 0 for an empty database."""
        async with self.connect() as connection:
            if await connection.fetchval("SELECT to_regclass('format')") is None:
                return 0
            return int(await connection.fetchval("SELECT COALESCE(MAX(version), 0) FROM format"))

    async def new_connection(self) -> "asyncpg.Connection[Any]":
        try:
            return await asyncpg.connect(self.url, timeout=_WAIT_SECONDS)
        except FAILURES as error:
            raise StoreError(describe(error)) from error

    @asynccontextmanager
    async def connect(self) -> AsyncIterator["asyncpg.Connection[Any]"]:
        """A connection outside the pool, for work that takes long."""
        connection = await self.new_connection()
        try:
            yield connection
        except FAILURES as error:
            raise StoreError(describe(error)) from error
        finally:
            connection.terminate()

    @asynccontextmanager
    async def _borrow(self) -> AsyncIterator["Connection"]:
        if self._pool is None:
            raise StoreError("the database is closed")
        try:
            async with self._pool.acquire(timeout=_WAIT_SECONDS) as connection:
                yield connection
        except FAILURES as error:
            raise StoreError(describe(error)) from error

    async def _listen(self, ready: asyncio.Event) -> None:
        def hear(_connection: object, _sender: int, _channel: str, news: object) -> None:
            self._tell(str(news))

        while True:
            try:
                async with self.connect() as connection:
                    await connection.add_listener(_NEWS_CHANNEL, hear)
                    if ready.is_set():
                        self._tell(None)
                    ready.set()
                    while True:  # A connection that died without a word shows only when it is used.
                        await asyncio.sleep(_LISTENER_CHECK_SECONDS)
                        await connection.execute("SELECT 1", timeout=_WAIT_SECONDS)
            except StoreError as error:
                log.warning("News from other processes is cut off, and will be caught up on: %s", error)
                ready.set()
                await asyncio.sleep(1)

    def _tell(self, news: str | None) -> None:
        for listener in self.listeners:
            listener(news)


class _Transaction:
    def __init__(self, connection: "Connection") -> None:
        self._connection = connection

    async def execute(self, statement: str, *values: object) -> int:
        try:
            status = await self._connection.execute(_numbered(statement), *values)
        except asyncpg.UniqueViolationError as error:
            is_channel = error.as_dict().get("constraint_name") in CHANNEL_INDEXES
            raise (ChannelTaken if is_channel else Conflict)(describe(error)) from error
        return int(status.rpartition(" ")[2])

    async def read(self, query: str, *values: object) -> Rows:
        return [tuple(row) for row in await self._connection.fetch(_numbered(query), *values)]

    async def lock(self, key: int) -> None:
        await self._connection.execute("SELECT pg_advisory_xact_lock($1)", key)

    async def announce(self, news: str) -> None:
        await self._connection.execute("SELECT pg_notify($1, $2)", _NEWS_CHANNEL, news)


def describe(error: Exception) -> str:
    """The first line only: the details quote rows, which hold the secrets of live games."""
    return str(error).partition("\n")[0] or type(error).__name__


@lru_cache(maxsize=256)
def _numbered(statement: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)


async def _keep_as_is(connection: object) -> None:
    """Nothing here outlasts a transaction, so the pool's reset would only cost a round trip."""


async def _migrate(connection: "Connection") -> None:
    async with connection.transaction():
        await _Transaction(connection).lock(_MIGRATION_LOCK)  # Several processes start at once.
        await connection.execute("CREATE TABLE IF NOT EXISTS format (version INTEGER PRIMARY KEY)")
        applied = await connection.fetchval("SELECT COALESCE(MAX(version), 0) FROM format")
        for number, script in (await asyncio.to_thread(migrate.pending, applied)).items():
            await connection.execute(script)
            await connection.execute("INSERT INTO format (version) VALUES ($1)", number)
