"""The live nights: one a channel, and a few a server."""

from db.store import Store
from engines.contract import Refusal
from tables import refusals
from tables.clock import Clock
from tables.limits import NIGHTS_A_SERVER
from tables.live import Queue
from tables.live_documents import LiveDocuments
from tables.night import steps
from tables.night.model import Night
from tables.night.storage import NightStorage
from tables.outages import Outages
from tables.shard import Shard


class LiveNights(LiveDocuments[Night]):
    _ended = refusals.NightOver
    _most_a_server = NIGHTS_A_SERVER

    def __init__(self, store: Store, clock: Clock, outages: Outages, shard: Shard) -> None:
        super().__init__(NightStorage(store), clock, shard)
        self._outages = outages
        self._by_tables_channel: dict[int | None, Night] = {}

    def night_in(self, *channel_ids: int | None) -> Night | None:
        """That of the first of these channels that has one, or has the tables of one."""
        nights = (self.claiming(one) or self._by_tables_channel.get(one) for one in channel_ids)
        return next(filter(None, nights), None)

    async def _before_step(self, queue: Queue[Night], now: int) -> None:
        night = steps.go_on_after_outage(
            queue.value, now, self._outages.last_ended(queue.value.place.guild_id)
        )
        if night != queue.value and not queue.remote_listener:
            await self._commit(queue, night, now)

    def _replaced(self, before: Night | None, after: Night | None) -> None:
        if before and before.tables_in:
            self._by_tables_channel.pop(before.tables_in, None)
        if after and after.tables_in and after.revision:
            self._by_tables_channel[after.tables_in] = after

    def _is_limited(self, value: Night) -> bool:
        """Schedules have a limit of their own, so that no member's nights can keep the weekly one out."""
        return not value.scheduled

    def _server_full(self) -> Refusal:
        return refusals.TooManyNights(NIGHTS_A_SERVER)

    def _claim_refused(self, holder: Night) -> Refusal:
        return refusals.NightUnderWay()
