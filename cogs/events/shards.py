"""Hearing what the bot's other processes have done."""

import json
from contextlib import suppress

from cogs.commands.feature import Feature
from cogs.services import Services
from db.store import StoreError
from tables.clock import SECOND
from tables.refusals import TableClosed
from tables.shard_events import ShardEvent

_RETRY = 5 * SECOND


class ShardEvents(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        services.store.database.listeners.append(lambda news: services.clock.spawn(self._hear(news)))

    async def cog_load(self) -> None:
        """News that came while the tables were loading found nobody to tell."""
        if self._services.tables.shard.count > 1:
            await self._hear(None)

    async def _hear(self, news: str | None) -> None:
        try:
            await (self._catch_up() if news is None else self._follow(json.loads(news)))
        except StoreError:
            self._services.clock.later(_RETRY, lambda: self._hear(news))

    async def _follow(self, news: list[object]) -> None:
        services = self._services
        match news:
            case [ShardEvent.TABLE, str(table_id)]:
                await services.tables.reload(table_id)
            case [ShardEvent.NIGHT, str(night_id)]:
                await services.nights.reload(night_id)
            case [ShardEvent.PINGS]:
                await services.pings.load()
            case [ShardEvent.MESSAGE, str(table_id), str(slot), int(prompt), str(draft)]:
                await services.tables.reload(table_id)
                with suppress(TableClosed):
                    services.messages.own_stage(table_id).note_visit(slot, (prompt, draft))

    async def _catch_up(self) -> None:
        services = self._services
        stored = {row.id: row.revision for row in await services.store.live_tables()}
        for table in services.tables.all:
            if stored.get(table.id) != table.revision:
                await services.tables.reload(table.id)
        for night_id in list(services.nights.live):
            await services.nights.reload(night_id)
        await services.pings.load()
