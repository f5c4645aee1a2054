"""A database that takes no writes is an outage, from the first write that it refuses."""

import logging

from db.database import StoreError
from db.store import Store
from tables.clock import SECOND, Clock
from tables.outages import Missing, Outages

log = logging.getLogger(__name__)

_RETRY = 2 * SECOND


class WriteWatch:
    """A refusal may concern one row only, so a trial write decides whether all games stand still."""

    def __init__(self, store: Store, clock: Clock, outages: Outages) -> None:
        self._store = store
        self._clock = clock
        self._outages = outages
        self._is_trying = False
        store.database.on_refused_write.append(self._start_trying)

    def _start_trying(self) -> None:
        if not self._is_trying:
            self._is_trying = True
            self._clock.spawn(self._try_a_write(self._clock.now()))

    async def _try_a_write(self, refused_at: int) -> None:
        was_down = Missing.DATABASE in self._outages.missing
        try:
            # A new value each time, since SQLite does not touch the disk for a row that stays the same.
            await self._store.save_setting("trial write", str(self._clock.now()))
        except StoreError as error:
            if not was_down:
                log.error("The database takes no writes (%s). All clocks stand until it does.", error)
                self._outages.begin(Missing.DATABASE, refused_at)
            self._clock.later(_RETRY, lambda: self._try_a_write(refused_at))
            return
        self._is_trying = False
        if was_down:
            log.info("The database takes writes again.")
            await self._outages.end(Missing.DATABASE)
