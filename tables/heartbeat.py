"""A stored note of when the bot last ran. An outage is counted from it."""

import logging
from collections.abc import Callable, Coroutine
from typing import Any

from db.store import Store, StoreError
from tables.clock import SECOND, Clock, Timer
from tables.shard import Shard

log = logging.getLogger(__name__)

_INTERVAL = 10 * SECOND


class Heartbeat:
    def __init__(self, store: Store, clock: Clock, shard: Shard) -> None:
        self._store = store
        self._clock = clock
        self._setting = f"heartbeat {shard.number}"
        self._next: Timer | None = None
        self._stored = 0

    async def last(self) -> int:
        self._stored = int(await self._store.setting(self._setting) or 0)
        return self._stored

    async def store_now(self) -> None:
        now = self._clock.now()
        try:
            await self._store.save_setting(self._setting, str(now))
            self._stored = now
        except StoreError as error:
            log.warning("Could not store the heartbeat: %s", error)

    async def follow_clock_back(self) -> None:
        """A start after a crash would charge the tables up to a heartbeat that lies in the future."""
        if self._stored > self._clock.now():
            await self.store_now()

    def again(self, beat: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self._next:
            self._next.cancel()
        self._next = self._clock.later(_INTERVAL, beat)
