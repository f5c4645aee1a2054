"""The live schedules: one a channel, and a few a server."""

from collections.abc import Hashable

from pydantic import TypeAdapter

from db.store import Store
from engines.contract import Refusal
from tables.clock import Clock
from tables.documents import DocumentStorage
from tables.limits import SCHEDULES_A_SERVER
from tables.live import Live
from tables.schedule import refusals
from tables.schedule.model import Schedule
from tables.shard import Shard
from tables.shard_events import ShardEvent

_ADAPTER = TypeAdapter(Schedule)


class ScheduleStorage(DocumentStorage[Schedule]):
    def __init__(self, store: Store) -> None:
        super().__init__(store.schedules, _ADAPTER, ShardEvent.SCHEDULE)


class LiveSchedules(Live[Schedule]):
    _ended = refusals.NoSchedule

    def __init__(self, store: Store, clock: Clock, shard: Shard) -> None:
        self.storage = ScheduleStorage(store)
        super().__init__(self.storage, clock, shard)

    async def restore(self) -> list[Schedule]:
        """Load the live schedules. Gives them, and those whose last notice is still to be shown."""
        schedules = await self.storage.unfinished(self.shard)
        for schedule in schedules:
            if schedule.live:
                self._add(schedule)
        return schedules

    def _claim(self, value: Schedule) -> Hashable:
        return value.place.channel_id

    def _claim_refused(self, holder: Schedule) -> Refusal:
        return refusals.ScheduledAlready()

    def _require_room(self, before: Schedule | None, after: Schedule) -> None:
        guild_id = after.place.guild_id
        if before is None and sum(one.place.guild_id == guild_id for one in self.all) >= SCHEDULES_A_SERVER:
            raise refusals.TooManySchedules
