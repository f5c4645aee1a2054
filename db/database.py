"""The little that SQLite and PostgreSQL do differently. Statements mark their values with `?`."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Protocol, TypeAlias, TypeVar

T = TypeVar("T")

Rows: TypeAlias = Sequence[Sequence[Any]]

CHANNEL_INDEXES = {
    "one_live_table_a_channel": "tables.channel_id",
    "one_live_schedule_a_channel": "schedules.channel_id",
    "one_live_night_a_channel": "nights.channel_id",
    "one_live_crowd_a_channel": "crowds.channel_id",
}
"""The unique indexes whose violation is `ChannelTaken`, each with its column."""


class StoreError(Exception):
    """The database could not do it, and nothing changed. The text names the cause."""


class Conflict(StoreError):
    """The row has moved on since it was read, or its key is taken."""


class ChannelTaken(StoreError):
    """The channel has a live table, game night or crowd game already."""


class Transaction(Protocol):
    async def execute(self, statement: str, *values: object) -> int:
        """Gives the number of rows changed. A duplicate is `ChannelTaken` or else a `Conflict`."""

    async def read(self, query: str, *values: object) -> Rows: ...

    async def lock(self, key: int) -> None:
        """Wait until no other transaction holds this key."""

    async def announce(self, news: str) -> None:
        """Tell the other processes, if and when this transaction commits."""


Work: TypeAlias = Callable[[Transaction], Awaitable[object]]
"""It may run on another thread, so it awaits nothing but its transaction."""
Listener: TypeAlias = Callable[[str | None], None]
"""Gets each piece of news, or `None` if some may have been missed."""


class Database(ABC):
    name: str
    """For messages to the host. It holds no password."""

    def __init__(self) -> None:
        self.listeners: list[Listener] = []
        self.on_refused_write: list[Callable[[], None]] = []
        """Told of each write that fails, unless it only lost a race to another."""

    @abstractmethod
    async def open(self) -> None:
        """Connect, unless connected, and bring the schema up to date."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the writes under way and disconnect."""

    @abstractmethod
    async def read(self, query: str, *values: object) -> Rows:
        """Sees only what has been committed."""

    @abstractmethod
    async def _transact(self, work: Work) -> None: ...

    @abstractmethod
    async def forget_old_versions(self) -> None:
        """Of rows that were changed or deleted, as far as the database lets that be hurried."""

    async def transact(self, work: Callable[[Transaction], Awaitable[T]]) -> T:
        """Commit all of the work or none, and give its result. It is durable when this returns."""
        results: list[T] = []

        async def keep_result(transaction: Transaction) -> None:
            results.append(await work(transaction))

        try:
            await self._transact(keep_result)
        except (Conflict, ChannelTaken):
            raise
        except StoreError:
            for listener in self.on_refused_write:
                listener()
            raise
        return results[0]

    async def write(self, statement: str, *values: object) -> int:
        """Gives the number of rows changed."""
        return await self.transact(lambda transaction: transaction.execute(statement, *values))
