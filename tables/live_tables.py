"""All live tables. Every change passes through here: in order of arrival, stored, then announced."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Set
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from db.store import Conflict, Store, StoreError
from engines.contract import AnyEngine
from tables import play, refusals, timers
from tables.clock import SECOND, Clock
from tables.heartbeat import Heartbeat
from tables.model import AnyTable, Ending
from tables.rooms import Room, Rooms, claim_of
from tables.shard import ALONE, Shard
from tables.shard_events import ShardEvent
from tables.storage import TableStorage, UnreadableTable

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_TRIES = 3
_WOKEN_AT_ONCE = 50
_ALARM_RETRY = 10 * SECOND
_LONGEST_HOLD = 5 * SECOND


class LiveTables(Rooms):
    def __init__(
        self, store: Store, clock: Clock, engines: Iterable[AnyEngine], shard: Shard = ALONE
    ) -> None:
        super().__init__()
        self._clock = clock
        self.shard = shard
        self.storage = TableStorage(store, engines)
        self._heartbeat = Heartbeat(store, clock, shard)
        self._visits: dict[str, Room] = {}
        self._doors: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._awake = False
        self._dark: set[int] = set()
        """Servers that are down, or that the bot is not in."""
        self.listeners: list[Callable[[AnyTable], None]] = []
        """Told of each table that has been stored, in order."""
        self.on_waking: list[Callable[[], None]] = []
        self.woke_at = 0
        self._back_at: dict[int | None, int] = {}

    @property
    def awake(self) -> bool:
        """Whether players can reach the bot."""
        return self._awake

    def reaches(self, guild_id: int | None) -> bool:
        return self._awake and guild_id not in self._dark

    def outage_ended(self, guild_id: int | None) -> int:
        return max(self.woke_at, self._back_at.get(guild_id, 0))

    async def find(self, table_id: str) -> AnyTable:
        """Any table, ended ones too. For a live one this does not wait."""
        room = self._rooms.get(table_id)
        if room and room.table.revision:
            return room.table
        try:
            table = await self.storage.load(table_id)
        except UnreadableTable as error:
            raise refusals.TableClosed from error
        if table is None:
            raise refusals.TableClosed
        return table

    async def open(self, table: AnyTable) -> AnyTable:
        while other := self._claims.get(claim_of(table)):
            async with other.queue:  # The other table may be opening or closing this moment.
                if other.table.id in self._rooms:
                    raise refusals.ChannelBusy(other.table.id)
        self._occupancy.require_room(None, table)
        room = self._admit(table)
        async with room.queue:
            try:
                await self._commit(room, table, self._clock.now())
            except StoreError:
                self._dismiss(room)
                raise
        return room.table

    async def change(
        self,
        table_id: str,
        step: Callable[Concatenate[AnyTable, int, P], AnyTable],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> AnyTable:
        """Run `step(table, now, ...)` when its turn comes, and store what it gives.

        Nothing is awaited before the step has its place in the queue, and `now`
        is the moment of arrival.
        """
        now = self._clock.now()
        room = self._rooms.get(table_id) or self._visits.get(table_id)
        if room is None:
            raise refusals.TableClosed
        async with room.queue:
            for _ in range(_TRIES - 1):
                with suppress(Conflict):  # Another process came first, so the step meets what that stored.
                    return await self._take(room, now, lambda table: step(table, now, *args, **kwargs))
            return await self._take(room, now, lambda table: step(table, now, *args, **kwargs))

    @asynccontextmanager
    async def visiting(
        self, table_id: str, visitor: Callable[[AnyTable], None] = lambda table: None
    ) -> AsyncIterator[AnyTable]:
        """Let `change` act on another process's table. That process hears of it through the store."""
        async with self._doors.setdefault(table_id, asyncio.Lock()):
            room = self._visits[table_id] = Room(await self.find(table_id), visitor=visitor)
            try:
                yield room.table
            finally:
                del self._visits[table_id]

    async def reload(self, table_id: str) -> None:
        """Take over what another process has stored."""
        if room := self._rooms.get(table_id):
            async with room.queue:
                await self._catch_up(room)

    async def start_race(
        self, table_id: str, prompt: int, show: Callable[[Callable[[], None]], Awaitable[T]]
    ) -> T:
        """Hold the table's queue while `show` reveals a prompt. It calls back once that has worked.

        A tap that arrives meanwhile keeps its place, and meets an open race or a closed one.
        A call can hang for minutes, so the hold has a limit.
        """
        room = self._rooms.get(table_id)
        if room is None:
            return await show(lambda: None)
        async with room.queue:
            shown, released = asyncio.Event(), asyncio.Event()

            def confirm() -> None:
                shown.set()
                released.set()

            showing = asyncio.ensure_future(show(confirm))
            showing.add_done_callback(lambda _: released.set())

            async def give_up() -> None:
                released.set()

            patience = self._clock.later(_LONGEST_HOLD, give_up)
            await released.wait()
            patience.cancel()
            if shown.is_set() and room.outage_since is None:
                now = self._clock.now()
                table = play.confirm_shown(room.table, now, prompt, now)
                # Whoever showed the prompt confirms it later if this does not.
                with suppress(StoreError):
                    if table is not room.table:
                        await self._commit(room, table, now)
        return await showing

    async def restore(self) -> None:
        """Load the live tables. Their clocks stand still until `wake`."""
        last_alive = await self._heartbeat.last()
        for table in await self.storage.live(self.shard):
            self._admit(table).outage_since = last_alive

    def suspend(self, since: int) -> None:
        """Players cannot reach the bot: stop all clocks until `wake`."""
        self._awake = False
        for room in self._rooms.values():
            if room.outage_since is None:
                room.outage_since = since

    async def wake(self) -> None:
        if self._awake:
            return
        self._awake, self.woke_at = True, self._clock.now()
        await self._rouse(self._rooms.values())
        # Only now: an earlier heartbeat would hide the outage from a start that follows a crash here.
        await self._beat()

    def suspend_servers(self, guild_ids: Set[int]) -> None:
        self._dark |= guild_ids
        for room in self._rooms.values():
            if room.table.place.guild_id in guild_ids and room.outage_since is None:
                room.outage_since = self._clock.now()

    async def wake_servers(self, guild_ids: Set[int]) -> None:
        if back := self._dark & guild_ids:
            self._dark -= back
            self._back_at |= dict.fromkeys(back, self._clock.now())
            await self._rouse(room for room in self._rooms.values() if room.table.place.guild_id in back)

    async def _rouse(self, rooms: Iterable[Room]) -> None:
        # The busiest first, and a few at a time, so that clicks are answered meanwhile.
        ids = [room.table.id for room in sorted(rooms, key=lambda room: -room.table.touched_at)]
        for start in range(0, len(ids), _WOKEN_AT_ONCE):
            await asyncio.gather(*map(self._ring, ids[start : start + _WOKEN_AT_ONCE]))
        for listener in self.on_waking:
            listener()

    async def _recover(self, table_id: str) -> None:
        """A commit whose answer was lost may have gone through after all."""
        try:
            await self.reload(table_id)
            table = None if table_id in self._rooms else await self.storage.load(table_id)
        except StoreError:
            self._clock.later(_ALARM_RETRY, lambda: self._recover(table_id))
            return
        if (
            table
            and table.live
            and self.shard.owns(table.place.guild_id)
            and claim_of(table) not in self._claims
        ):
            self._adopt(self._admit(table), table)

    async def note_alive(self) -> None:
        if self._awake and self._rooms:
            await self._heartbeat.store_now()

    async def _beat(self) -> None:
        self._heartbeat.again(self._beat)
        await self.note_alive()

    async def _take(self, room: Room, now: int, step: Callable[[AnyTable], AnyTable]) -> AnyTable:
        if room.outage_since is not None and room.table.live:
            excused = timers.excuse_outage(
                room.table, now, room.outage_since, over=self.reaches(room.table.place.guild_id)
            )
            await self._commit(room, excused, now)
        if not room.table.live:
            raise refusals.TableClosed
        table = step(room.table)
        if table is not room.table:
            self._occupancy.require_room(room.table, table)
            await self._commit(room, table, now)
        return room.table

    async def _commit(self, room: Room, table: AnyTable, now: int) -> None:
        table = replace(table, revision=room.table.revision + 1, saved_at=now)
        try:
            await self.storage.save(table, ShardEvent.TABLE.about(table.id) if room.visitor else None)
        except Conflict:
            await self._catch_up(room)
            raise
        except StoreError:
            self._clock.later(_ALARM_RETRY, lambda: self._recover(table.id))
            raise
        self._adopt(room, replace(table, unsaved_moves=()))

    async def _catch_up(self, room: Room) -> None:
        """The store is the truth: go on from what it holds."""
        if not (room.table.revision and room.table.live):
            return
        stored = await self.storage.load(room.table.id)
        if stored is None:  # Erased by another process.
            self._adopt(room, replace(room.table, ending=Ending.STOPPED))
        elif stored.revision > room.table.revision:
            self._adopt(room, stored)

    def _adopt(self, room: Room, table: AnyTable) -> None:
        before, room.table = room.table, table
        if room.visitor:
            room.visitor(table)
            return
        self._occupancy.count(before, -1)
        self._occupancy.count(table, +1)
        room.outage_since = None if self.reaches(table.place.guild_id) else table.saved_at
        self._arm(room)
        if not table.live:
            self._dismiss(room)
        for listener in self.listeners:
            listener(table)

    def _arm(self, room: Room, at_least: int = 0) -> None:
        if room.alarm:
            room.alarm.cancel()
        if alarm := timers.next_alarm(room.table):
            delay = max(alarm.at - self._clock.now(), at_least)
            room.alarm = self._clock.later(delay, lambda: self._ring(room.table.id))

    async def _ring(self, table_id: str) -> None:
        room = self._rooms.get(table_id)
        if room is None or not self.reaches(room.table.place.guild_id):
            return
        try:
            await self.change(table_id, timers.run_alarm)
        except refusals.TableClosed:
            return
        except Exception:
            log.exception("The timer of table %s failed and will be tried again", table_id)
            self._arm(room, at_least=_ALARM_RETRY)
        else:
            self._arm(room, at_least=1)  # A timer may fire a moment early.
