"""The live schedules: one a channel, and a few a server."""

from pydantic import TypeAdapter

from db.store import Store
from engines.contract import Refusal
from tables.clock import Clock
from tables.documents import DocumentStorage
from tables.limits import SCHEDULES_A_MEMBER, SCHEDULES_A_SERVER
from tables.live_documents import LiveDocuments
from tables.rights import Asker
from tables.schedule import refusals
from tables.schedule.model import Schedule
from tables.shard import Shard
from tables.shard_events import ShardEvent

_ADAPTER = TypeAdapter(Schedule)


class ScheduleStorage(DocumentStorage[Schedule]):
    def __init__(self, store: Store) -> None:
        super().__init__(store.schedules, _ADAPTER, ShardEvent.SCHEDULE)


class LiveSchedules(LiveDocuments[Schedule]):
    _ended = refusals.NoSchedule
    _most_a_server = SCHEDULES_A_SERVER

    def __init__(self, store: Store, clock: Clock, shard: Shard) -> None:
        super().__init__(ScheduleStorage(store), clock, shard)

    def require_share(self, guild_id: int, asker: Asker) -> None:
        """Only a moderator may use up the server's schedules. One whose host is erased may be anybody's."""
        hosted = sum(one.host_id in (asker.id, 0) for one in self.in_server(guild_id))
        if hosted >= SCHEDULES_A_MEMBER and not asker.moderator:
            raise refusals.HostsTooMany

    def _server_full(self) -> Refusal:
        return refusals.TooManySchedules()

    def _claim_refused(self, holder: Schedule) -> Refusal:
        return refusals.ScheduledAlready()
