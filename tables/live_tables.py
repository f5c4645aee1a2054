"""The live tables: which channel has which, their limits, their alarms, and their clocks in an outage."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace

from db.store import Store, StoreError
from engines.contract import AnyEngine, Refusal
from tables import play, refusals, timers
from tables.clock import SECOND, Clock, Skip, Timer
from tables.heartbeat import Heartbeat
from tables.limits import TABLES_A_CHANNEL, Occupancy
from tables.live import Live, Queue
from tables.model import AnyTable, Ending
from tables.outages import Outages
from tables.shard import ALONE, Shard
from tables.storage import TableStorage

log = logging.getLogger(__name__)

_RESTARTED_AT_ONCE = 50
_ALARM_RETRY = 10 * SECOND
_LONGEST_HOLD = 5 * SECOND


@dataclass(frozen=True)
class _Standstill:
    """A table's clocks have stood since this moment, and have yet to be moved on by the time lost."""

    since: int
    interrupts: bool = True
    """False if the players noticed nothing, so that a race goes on with the same card."""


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
        self._by_channel: dict[int | None, list[str]] = {}
        """The ids of the tables that are in a channel, or were opened from it."""
        self._alarms: dict[str, Timer] = {}
        self._standstills: dict[str, _Standstill] = {}
        self._unsaved: set[str] = set()
        """The tables whose latest change the database refused."""
        self.opening_checks: list[Callable[[AnyTable], None]] = []
        """Each may refuse a new public table that is no night's."""
        self.listeners.append(self._follow)
        clock.on_skip.append(self._stop_clocks_for_skip)
        outages.on_begin.append(self._stop_clocks)
        outages.on_end.append(self._restart_clocks)

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    @property
    def with_opening(self) -> list[AnyTable]:
        """All, with those that are being opened."""
        return [queue.value for queue in self._queues.values()]

    def in_channel(self, channel_id: int | None) -> list[AnyTable]:
        """Oldest first, with the private ones and those that are being opened."""
        return [
            table for table in self._in_or_opened_from(channel_id) if table.place.channel_id == channel_id
        ]

    def private_tables(self, guild_id: int | None, user_id: int, games: Iterable[str]) -> list[AnyTable]:
        """A person's solo games and games against a computer."""
        claims = ((guild_id, user_id, game, is_solo) for game in games for is_solo in (True, False))
        return [table for claim in claims if (table := self.claiming(claim))]

    def practice_table(self, guild_id: int | None, user_id: int) -> AnyTable | None:
        return self.claiming((guild_id, user_id, None))

    def require_may_open(self, table: AnyTable) -> None:
        """Raises the refusals that a new public table would meet in a thread too."""
        for other in self._in_or_opened_from(table.place.opened_from or table.place.channel_id):
            if _is_repeated(table, other):
                raise refusals.OpenAlready(other.id)
        for check in self.opening_checks:
            check(table)
        self._occupancy.require_room(None, table)

    async def open_or_share(self, table: AnyTable) -> AnyTable:
        """Open a table; beside the one that holds its channel, if one does."""
        try:
            return await self.open(table)
        except refusals.ChannelBusy:
            return await self.open(replace(table, place=replace(table.channel, shared=True)))

    async def restore(self) -> None:
        """Load the live tables. Their clocks stand still until the bot has connected."""
        last_alive = await self._heartbeat.last()
        for table in await self.storage.live(self.shard):
            self._add(table)
            self._stand_still(table.id, last_alive)

    async def note_alive(self) -> None:
        # A heartbeat before all clocks are moved on would hide the outage from a start after a crash.
        if self.size and not (self._outages.missing or self._outages.recovering):
            await self._heartbeat.store_now()

    async def hold_for_reveal(self, table_id: str, prompt: int, shown: Awaitable[bool]) -> None:
        """Hold the table's queue until it is known whether a race's prompt is showing, and open it if so.

        A tap that arrives meanwhile keeps its place, and meets an open race or a closed one.
        """
        if (queue := self._queues.get(table_id)) is None:
            return
        async with queue.turn:
            # A call to Discord can hang for minutes, so the hold has a limit.
            is_shown = await self._clock.within(_LONGEST_HOLD, shown)
            now = self._clock.now()
            if is_shown and table_id not in self._standstills:
                with suppress(StoreError):  # The message reports it again.
                    await self._take_step(queue, now, lambda one: play.confirm_shown(one, now, prompt, now))

    def _in_or_opened_from(self, channel_id: int | None) -> list[AnyTable]:
        return [self._queues[table_id].value for table_id in self._by_channel.get(channel_id, ())]

    def _claim(self, value: AnyTable) -> Hashable:
        """In a server, a person has one practice, and one private game of a kind."""
        place = value.place
        if value.puzzle:
            return (place.guild_id, value.host_id, value.puzzle.day)
        if place.private:
            return (place.guild_id, value.host_id, value.engine.key, len(value.players) == 1)
        return place.channel_id if place.holds_channel else value.id

    def _claim_refused(self, holder: AnyTable) -> Refusal:
        return (refusals.ChannelBusy if holder.place.holds_channel else refusals.OpenAlready)(holder.id)

    def _require_room(self, before: AnyTable | None, after: AnyTable) -> None:
        if before is None and after.crowds_channel and not after.night:
            self.require_may_open(after)
            if sum(one.crowds_channel for one in self.in_channel(after.place.channel_id)) >= TABLES_A_CHANNEL:
                raise refusals.ChannelFull(TABLES_A_CHANNEL)
        self._occupancy.require_room(before, after)

    def _replaced(self, before: AnyTable | None, after: AnyTable | None) -> None:
        if before:
            self._occupancy.count(before, -1)
        if after:
            self._occupancy.count(after, +1)
        if after and not before:
            for channel_id in _channels_of(after):
                self._by_channel.setdefault(channel_id, []).append(after.id)
        elif before and not after:
            self._standstills.pop(before.id, None)
            for channel_id in _channels_of(before):
                self._by_channel[channel_id].remove(before.id)
                if not self._by_channel[channel_id]:
                    del self._by_channel[channel_id]

    def _as_erased(self, value: AnyTable) -> AnyTable:
        return replace(value, ending=Ending.STOPPED, revision=value.revision + 1)

    def _not_saved(self, value: AnyTable) -> None:
        self._unsaved.add(value.id)
        self._stand_still(value.id, value.saved_at)
        self._set_alarm(self.current(value.id))

    async def _before_step(self, queue: Queue[AnyTable], now: int) -> None:
        table = queue.value
        # It is taken out first, since another may begin while the commit is under way.
        if standstill := self._standstills.pop(table.id, None):
            interrupt = standstill.interrupts and self._outages.reaches(table.place.guild_id)
            try:
                await self._commit(queue, timers.excuse_outage(table, now, standstill.since, interrupt), now)
            except Exception:
                if queue.value.live:
                    self._standstills[table.id] = _Standstill(standstill.since)
                raise

    def _follow(self, table: AnyTable) -> None:
        self._unsaved.discard(table.id)
        if table.live and not self._outages.reaches(table.place.guild_id):
            self._stand_still(table.id, table.saved_at)
        self._set_alarm(table)

    def _stand_still(self, table_id: str, since: int) -> None:
        earlier = self._standstills.get(table_id)
        self._standstills[table_id] = _Standstill(earlier.since if earlier else since)

    def _stop_clocks(self, since: int) -> None:
        for table in self.all:
            if not self._outages.reaches(table.place.guild_id):
                self._stand_still(table.id, since)

    def _stop_clocks_for_skip(self, skip: Skip) -> None:
        for table_id in self._queues:  # Those that are being opened too.
            if skip.frozen:
                self._stand_still(table_id, skip.since)
            else:
                self._standstills.setdefault(table_id, _Standstill(skip.since, interrupts=False))

    async def _restart_clocks(self) -> None:
        self._heartbeat.again(self._beat)
        await self._heartbeat.follow_clock_back()
        # The busiest first, and a few at a time, so that clicks are answered meanwhile.
        stopped = [table for table in self.all if table.id in self._standstills]
        stopped.sort(key=lambda table: -table.touched_at)
        for start in range(0, len(stopped), _RESTARTED_AT_ONCE):
            batch = stopped[start : start + _RESTARTED_AT_ONCE]
            await asyncio.gather(*(self._run_alarm(table) for table in batch))

    async def _beat(self) -> None:
        self._heartbeat.again(self._beat)
        await self.note_alive()

    def _set_alarm(self, table: AnyTable, at_least: int = 0) -> None:
        if timer := self._alarms.pop(table.id, None):
            timer.cancel()
        now = self._clock.now()
        if table.id in self._unsaved:
            delay = _ALARM_RETRY
        elif table.id in self._standstills:
            delay = 0
        elif alarm := timers.next_alarm(table):
            delay = alarm.at - now
        else:
            return
        self._alarms[table.id] = self._clock.later(max(delay, at_least), lambda: self._run_alarm(table))

    async def _run_alarm(self, table: AnyTable) -> None:
        if not self._outages.reaches(table.place.guild_id):
            return
        wait = 1  # A timer may fire a moment early.
        try:
            await self.change(table.id, timers.run_alarm)
        except refusals.TableClosed:
            return
        except StoreError as error:
            log.warning("The clocks of table %s stand until the database takes it: %s", table.id, error)
            wait = _ALARM_RETRY
        except Exception:
            log.exception("The timer of table %s failed and will be tried again", table.id)
            wait = _ALARM_RETRY
        with suppress(refusals.TableClosed):
            self._set_alarm(self.current(table.id), at_least=wait)


def _channels_of(table: AnyTable) -> list[int]:
    return [one for one in (table.place.channel_id, table.place.opened_from) if one]


def _is_repeated(new: AnyTable, other: AnyTable) -> bool:
    """Whether whoever asks for `new` would rather be shown `other`. Only a rematch has openers."""
    if other.engine.key != new.engine.key or not other.crowds_channel:
        return False
    is_seated = play.is_playing(other, new.host_id)
    if new.openers:
        return is_seated or other.openers == new.openers
    return is_seated and other.game is None
