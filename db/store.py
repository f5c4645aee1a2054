"""What Parlour asks of a database. A write that returns is durable."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field


class StoreError(Exception):
    """The database could not do it, and nothing changed. The text names the cause."""


class Conflict(StoreError):
    """The table has moved on since it was read, or the action's number is taken."""


class ChannelTaken(StoreError):
    """The channel has a live table already."""


@dataclass(frozen=True)
class TableRow:
    id: str
    game: str
    rules_version: int
    guild_id: int
    channel_id: int
    exclusive: bool
    live: bool
    revision: int
    """Counts saves from 1. A save must follow on from the stored revision."""
    data: str = field(repr=False)


@dataclass(frozen=True)
class ActionRow:
    number: int
    seat: int | None
    text: str = field(repr=False)
    at: int
    by_timer: bool


@dataclass(frozen=True)
class ResultRow:
    seat: int
    user_id: int
    place: int


@dataclass(frozen=True)
class RecordRow:
    """A solo time. The name is kept with it, so that a list of them needs no call to Discord."""

    game: str
    user_id: int
    guild_id: int
    name: str
    time: int


@dataclass(frozen=True)
class MessageRow:
    """Where one of a table's messages is. No `message_id` means that it cannot be sent."""

    table_id: str
    slot: str
    channel_id: int | None
    message_id: int | None
    page: int | None = None
    token: str | None = field(default=None, repr=False)
    """For a private message: what can edit it, and until when."""
    expires: int | None = None
    draft: str | None = field(default=None, repr=False)
    """The move that is half made on it, after the number of its prompt and a space."""


class Store(ABC):
    @abstractmethod
    async def open(self) -> None:
        """Connect, unless connected, and bring the schema up to date."""

    @abstractmethod
    async def close(self) -> None:
        """Finish the writes under way and disconnect."""

    @abstractmethod
    async def save_table(
        self,
        table: TableRow,
        actions: Sequence[ActionRow] = (),
        results: Sequence[ResultRow] = (),
        record: RecordRow | None = None,
    ) -> None:
        """Commit all or none; a record only replaces a slower one. Raises `Conflict` or `ChannelTaken`."""

    @abstractmethod
    async def table(self, table_id: str) -> TableRow | None: ...

    @abstractmethod
    async def live_tables(self) -> list[TableRow]: ...

    @abstractmethod
    async def actions(self, table_id: str) -> list[ActionRow]: ...

    @abstractmethod
    async def results(self, table_id: str) -> list[ResultRow]: ...

    @abstractmethod
    async def personal_best(self, game: str, user_id: int) -> int | None:
        """Over all servers."""

    @abstractmethod
    async def best_records(self, game: str, guild_id: int, count: int) -> list[RecordRow]: ...

    @abstractmethod
    async def save_message(self, message: MessageRow) -> None: ...

    @abstractmethod
    async def forget_messages(self, table_id: str, slot: str | None = None) -> None:
        """Forget one slot of a table, or all of them."""

    @abstractmethod
    async def messages(self) -> list[MessageRow]: ...

    @abstractmethod
    async def dm_channel(self, user_id: int) -> int | None: ...

    @abstractmethod
    async def save_dm_channel(self, user_id: int, channel_id: int) -> None: ...

    @abstractmethod
    async def setting(self, name: str) -> str | None: ...

    @abstractmethod
    async def save_setting(self, name: str, value: str) -> None: ...
