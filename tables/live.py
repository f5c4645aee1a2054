"""The one way in which tables and nights change: in order of arrival, stored, then announced."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec, Protocol, TypeVar
from weakref import WeakValueDictionary

from db.store import Conflict, StoreError
from engines.contract import Refusal
from tables.clock import SECOND, Clock
from tables.places import Place
from tables.shard import Shard

_TRIES = 3
_RECOVERY_WAIT = 10 * SECOND


class Stored(Protocol):
    """A table, night, schedule or crowd game: a frozen dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def id(self) -> str: ...

    @property
    def place(self) -> Place: ...

    @property
    def revision(self) -> int:
        """Counts its commits, so 0 means that it is not stored yet."""

    @property
    def saved_at(self) -> int: ...

    @property
    def live(self) -> bool: ...


P = ParamSpec("P")
V = TypeVar("V", bound=Stored)


class Unreadable(Exception):
    """A stored table or night cannot be loaded. The text holds none of its data, so it is safe to log."""


class Storage(Protocol[V]):
    async def save(self, value: V, tell_owner: bool) -> V:
        """Commit the next revision, and give it as a load would. Raises `Conflict` if another came first."""

    async def load(self, key: str) -> V | None:
        """Raises `Unreadable`."""


@dataclass
class Queue(Generic[V]):
    """A value, and the line of those who wait to change it."""

    value: V
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """asyncio's lock is first come, first served."""
    remote_listener: Callable[[V], None] | None = None
    """Set if another process owns the value. It is told of each change, in place of the listeners."""


class Live(ABC, Generic[V]):
    """The live values of one kind that this process owns."""

    _ended: ClassVar[type[Refusal]]
    """Raised for an id that is not live."""

    def __init__(self, storage: Storage[V], clock: Clock, shard: Shard) -> None:
        self._storage = storage
        self._clock = clock
        self.shard = shard
        self._queues: dict[str, Queue[V]] = {}
        self._claims: dict[Hashable, Queue[V]] = {}
        self._remote: dict[str, Queue[V]] = {}
        self._remote_turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.listeners: list[Callable[[V], None]] = []
        """Told of each value that has been stored, in order."""

    @abstractmethod
    def _claim(self, value: V) -> Hashable:
        """What only one live value may have, such as its channel."""

    @abstractmethod
    def _claim_refused(self, holder: V) -> Refusal: ...

    @abstractmethod
    def _require_room(self, before: V | None, after: V) -> None:
        """Raises a refusal if the new or changed value would pass a limit."""

    async def _before_step(self, queue: Queue[V], now: int) -> None:
        """May commit a change that has to come first."""

    def _not_saved(self, value: V) -> None:
        """The database has refused to store a change of an owned value."""

    def _replaced(self, before: V | None, after: V | None) -> None:
        """An owned value has come, changed or gone."""

    @property
    def all(self) -> list[V]:
        return [queue.value for queue in self._queues.values() if queue.value.revision]

    def in_server(self, guild_id: int | None) -> list[V]:
        return [value for value in self.all if value.place.guild_id == guild_id]

    @property
    def size(self) -> int:
        return len(self._queues)

    def claiming(self, claim: Hashable) -> V | None:
        queue = self._claims.get(claim)
        return queue.value if queue and queue.value.revision else None

    def current(self, key: str) -> V:
        """A live value that this process owns."""
        queue = self._queues.get(key)
        if queue is None or not queue.value.revision:
            raise self._ended
        return queue.value

    async def find(self, key: str) -> V:
        """Any value, ended ones too. For an owned live one this does not wait."""
        with suppress(self._ended):
            return self.current(key)
        with suppress(Unreadable):
            if value := await self._storage.load(key):
                return value
        raise self._ended

    async def open(self, value: V) -> V:
        while other := self._claims.get(self._claim(value)):
            async with other.turn:  # The other one may be opening or ending at this moment.
                if other.value.id in self._queues:
                    raise self._claim_refused(other.value)
        self._require_room(None, value)
        queue = self._add(value)
        async with queue.turn:
            try:
                await self._commit(queue, value, self._clock.now())
            except StoreError:
                self._remove(queue)
                raise
        return queue.value

    async def change(
        self, key: str, step: Callable[Concatenate[V, int, P], V], *args: P.args, **kwargs: P.kwargs
    ) -> V:
        """Run `step(value, now, ...)` when its turn comes, and store what it gives.

        Nothing is awaited before the step has its place in the queue, and `now` is the moment of arrival.
        """
        now, skips = self._clock.now(), self._clock.skips
        queue = self._queues.get(key) or self._remote.get(key)
        if queue is None:
            raise self._ended
        async with queue.turn:
            turn_came = self._clock.now()
            if self._clock.skips != skips:  # A moment from before a skip cannot be compared with later ones.
                now = turn_came
            for _ in range(_TRIES - 1):
                with suppress(Conflict):  # Another process came first, so the step meets what that stored.
                    return await self._take_step(queue, now, lambda value: step(value, now, *args, **kwargs))
            return await self._take_step(queue, now, lambda value: step(value, now, *args, **kwargs))

    @asynccontextmanager
    async def reaching(
        self, value: V, listener: Callable[[V], None] = lambda value: None
    ) -> AsyncIterator[None]:
        """Let `change` act on a live value even if another process owns it.

        That process hears of each change through the store; `listener` hears of the value as it is now too.
        """
        if self.shard.owns(value.place.guild_id):
            yield
            return
        async with self._remote_turns.setdefault(value.id, asyncio.Lock()):
            queue = self._remote[value.id] = Queue(await self.find(value.id), remote_listener=listener)
            try:
                listener(queue.value)
                yield
            finally:
                del self._remote[value.id]

    async def reload(self, key: str) -> None:
        """Take over what another process has stored."""
        if queue := self._queues.get(key):
            async with queue.turn:
                await self._catch_up(queue)

    async def _take_step(self, queue: Queue[V], now: int, step: Callable[[V], V]) -> V:
        if queue.value.live:
            await self._before_step(queue, now)
        if not queue.value.live:
            raise self._ended
        value = step(queue.value)
        if value != queue.value:
            self._require_room(queue.value, value)
            await self._commit(queue, value, now)
        return queue.value

    async def _commit(self, queue: Queue[V], value: V, now: int) -> None:
        value = replace(value, revision=queue.value.revision + 1, saved_at=now)
        try:
            value = await self._storage.save(value, tell_owner=queue.remote_listener is not None)
        except Conflict:
            await self._catch_up(queue)
            raise
        except StoreError:
            self._clock.later(_RECOVERY_WAIT, lambda: self._recover(value.id))
            if queue.value.revision and not queue.remote_listener:
                self._not_saved(value)
            raise
        self._announce(queue, value)

    async def _catch_up(self, queue: Queue[V]) -> None:
        """Go on from what the store holds, which is always right."""
        if not (queue.value.revision and queue.value.live):
            return
        stored = await self._storage.load(queue.value.id) or self._as_erased(queue.value)
        if stored.revision > queue.value.revision:
            self._announce(queue, stored)

    def _as_erased(self, value: V) -> V:
        """What becomes of a value whose row another process has deleted."""
        return value

    async def _recover(self, key: str) -> None:
        """After a commit that failed: its answer may have been lost, and the commit gone through."""
        try:
            await self.reload(key)
            value = None if key in self._queues else await self._storage.load(key)
        except StoreError:
            self._clock.later(_RECOVERY_WAIT, lambda: self._recover(key))
            return
        is_ours = value is not None and value.live and self.shard.owns(value.place.guild_id)
        if value and is_ours and self._claim(value) not in self._claims:
            self._announce(self._add(value), value)

    def _announce(self, queue: Queue[V], value: V) -> None:
        before, queue.value = queue.value, value
        if queue.remote_listener:
            queue.remote_listener(value)
            return
        self._replaced(before, value)
        if not value.live:
            self._remove(queue)
        for listener in self.listeners:
            listener(value)

    def _add(self, value: V) -> Queue[V]:
        queue = self._queues[value.id] = self._claims[self._claim(value)] = Queue(value)
        self._replaced(None, value)
        return queue

    def _remove(self, queue: Queue[V]) -> None:
        del self._queues[queue.value.id], self._claims[self._claim(queue.value)]
        self._replaced(queue.value, None)
