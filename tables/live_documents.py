"""What live nights, schedules and crowd games share: one document each, one a channel, and a few a server."""

from abc import abstractmethod
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, TypeVar

from engines.contract import Refusal
from tables.clock import Clock
from tables.documents import DocumentStorage
from tables.live import Live, V
from tables.shard import Shard

T = TypeVar("T")


class LiveDocuments(Live[V]):
    _most_a_server: ClassVar[int]

    def __init__(self, storage: DocumentStorage[V], clock: Clock, shard: Shard) -> None:
        super().__init__(storage, clock, shard)
        self.storage = storage

    @abstractmethod
    def _server_full(self) -> Refusal: ...

    def _can_run(self, value: V) -> bool:
        """Whether this bot has all that a stored value needs."""
        return True

    async def restore(self) -> list[V]:
        """Load the live ones. Gives them, and those whose end is still to be shown."""
        values = list(filter(self._can_run, await self.storage.unfinished(self.shard)))
        for value in values:
            if value.live:
                self._add(value)
        return values

    async def amend(self, value: V, step: Callable[[V, int, T], V], about: T) -> None:
        """Change any of them: another process's too, or one that is over."""
        with suppress(self._ended):
            async with self.reaching(value):
                await self.change(value.id, step, about)
                return
        if ended := await self.storage.load(value.id):
            amended = replace(step(ended, ended.saved_at, about), revision=ended.revision + 1)
            await self.storage.save(amended, tell_owner=False)

    def _claim(self, value: V) -> Hashable:
        return value.place.channel_id

    def _is_limited(self, value: V) -> bool:
        """Whether it counts towards its server's limit, and is refused at it."""
        return True

    def _require_room(self, before: V | None, after: V) -> None:
        if before is None and self._is_limited(after):
            in_server = self.in_server(after.place.guild_id)
            if sum(map(self._is_limited, in_server)) >= self._most_a_server:
                raise self._server_full()
