"""The live tables: which channel has which, their limits, their alarms, and their clocks in an outage."""

import asyncio
import logging
from collections.abc import Awaitable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace

from db.store import Store, StoreError
from engines.contract import AnyEngine, Refusal
from tables import play, refusals, timers
from tables.clock import SECOND, Clock, Timer
from tables.heartbeat import Heartbeat
from tables.limits import Occupancy
from tables.live import Live, Queue
from tables.model import AnyTable, Ending
from tables.outages import Outages
from tables.shard import ALONE, Shard
from tables.storage import TableStorage

log = logging.getLogger(__name__)

_RESTARTED_AT_ONCE = 50
_ALARM_RETRY = 10 * SECOND
_LONGEST_HOLD = 5 * SECOND


class LiveTables(Live[AnyTable]):
    _ended = refusals.TableClosed

    def __init__(
        self, store: Store, clock: Clock, engines: Iterable[AnyEngine], outages: Outages, shard: Shard = ALONE
    ) -> None:
        self.storage = TableStorage(store, engines)
        super().__init__(self.storage, clock, shard)
        self._outages = outages
        self._heartbeat = Heartbeat(store, clock, shard)
        self._occupancy = Occupancy()
        self._alarms: dict[str, Timer] = {}
        self._stopped_since: dict[str, int] = {}
        """The tables whose clocks have yet to be moved past an outage, and when that began."""
        self.listeners.append(self._follow)
        outages.on_begin.append(self._stop_clocks)
        outages.on_end.append(self._restart_clocks)

    def table_in(self, channel_id: int | None) -> AnyTable:
        if table := self.claiming(channel_id):
            return table
        raise refusals.NoTable

    def solo_table(self, guild_id: int | None, user_id: int, games: Iterable[str]) -> AnyTable | None:
        return next(filter(None, (self.claiming((guild_id, user_id, game)) for game in games)), None)

    def practice_table(self, guild_id: int | None, user_id: int) -> AnyTable | None:
        return self.claiming((guild_id, user_id, None))

    async def restore(self) -> None:
        """Load the live tables. Their clocks stand still until the bot has connected."""
        last_alive = await self._heartbeat.last()
        for table in await self.storage.live(self.shard):
            self._add(table)
            self._stopped_since[table.id] = last_alive

    async def note_alive(self) -> None:
        if self._outages.connected and self.size:
            await self._heartbeat.store_now()

    async def hold_for_reveal(self, table_id: str, prompt: int, shown: Awaitable[bool]) -> None:
        """Hold the table's queue until it is known whether a race's prompt is showing, and open it if so.

        A tap that arrives meanwhile keeps its place, and meets an open race or a closed one.
        """
        if (queue := self._queues.get(table_id)) is None:
            return
        async with queue.turn:
            # A call to Discord can hang for minutes, so the hold has a limit.
            if await self._clock.within(_LONGEST_HOLD, shown) and table_id not in self._stopped_since:
                now = self._clock.now()
                with suppress(StoreError):  # The message reports it again.
                    await self._take_step(queue, now, lambda one: play.confirm_shown(one, now, prompt, now))

    def _claim(self, value: AnyTable) -> Hashable:
        """A channel holds one table. In a server, a person holds one solo game of a kind and one practice."""
        place = value.place
        if value.puzzle:
            return (place.guild_id, value.host_id, value.puzzle.day)
        return (place.guild_id, value.host_id, value.engine.key) if place.private else place.channel_id

    def _claim_refused(self, holder: AnyTable) -> Refusal:
        return refusals.ChannelBusy(holder.id)

    def _require_room(self, before: AnyTable | None, after: AnyTable) -> None:
        self._occupancy.require_room(before, after)

    def _replaced(self, before: AnyTable | None, after: AnyTable | None) -> None:
        if before:
            self._occupancy.count(before, -1)
        if after:
            self._occupancy.count(after, +1)

    def _as_erased(self, value: AnyTable) -> AnyTable:
        return replace(value, ending=Ending.STOPPED, revision=value.revision + 1)

    async def _before_step(self, queue: Queue[AnyTable], now: int) -> None:
        table = queue.value
        if (since := self._stopped_since.get(table.id)) is not None:
            over = self._outages.reaches(table.place.guild_id)
            await self._commit(queue, timers.excuse_outage(table, now, since, over), now)

    def _follow(self, table: AnyTable) -> None:
        if table.live and not self._outages.reaches(table.place.guild_id):
            self._stopped_since[table.id] = table.saved_at
        else:
            self._stopped_since.pop(table.id, None)
        self._set_alarm(table)

    def _stop_clocks(self, since: int) -> None:
        for table in self.all:
            if not self._outages.reaches(table.place.guild_id):
                self._stopped_since.setdefault(table.id, since)

    async def _restart_clocks(self) -> None:
        # The busiest first, and a few at a time, so that clicks are answered meanwhile.
        stopped = sorted(map(self.current, self._stopped_since), key=lambda table: -table.touched_at)
        for start in range(0, len(stopped), _RESTARTED_AT_ONCE):
            batch = stopped[start : start + _RESTARTED_AT_ONCE]
            await asyncio.gather(*(self._run_alarm(table) for table in batch))
        # The heartbeat comes last. An earlier one would hide the outage from a start after a crash here.
        await self._beat()

    async def _beat(self) -> None:
        self._heartbeat.again(self._beat)
        await self.note_alive()

    def _set_alarm(self, table: AnyTable, at_least: int = 0) -> None:
        if timer := self._alarms.pop(table.id, None):
            timer.cancel()
        if alarm := timers.next_alarm(table):
            delay = max(alarm.at - self._clock.now(), at_least)
            self._alarms[table.id] = self._clock.later(delay, lambda: self._run_alarm(table))

    async def _run_alarm(self, table: AnyTable) -> None:
        if not self._outages.reaches(table.place.guild_id):
            return
        wait = 1  # A timer may fire a moment early.
        try:
            await self.change(table.id, timers.run_alarm)
        except refusals.TableClosed:
            return
        except Exception:
            log.exception("The timer of table %s failed and will be tried again", table.id)
            wait = _ALARM_RETRY
        with suppress(refusals.TableClosed):
            self._set_alarm(self.current(table.id), at_least=wait)
