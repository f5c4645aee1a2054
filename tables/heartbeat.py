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

    async def last(self) -> int:
        return int(await self._store.setting(self._setting) or 0)

    async def store_now(self) -> None:
        try:
            await self._store.save_setting(self._setting, str(self._clock.now()))
        except StoreError as error:
            log.warning("Could not store the heartbeat: %s", error)

    def again(self, beat: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self._next:
            self._next.cancel()
        self._next = self._clock.later(_INTERVAL, beat)
