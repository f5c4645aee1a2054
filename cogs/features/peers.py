"""Hearing what the bot's other processes have done."""

import json
from contextlib import suppress

from cogs.features.feature import Feature
from cogs.venue import Venue
from db.store import StoreError
from tables.clock import SECOND
from tables.news import News
from tables.refusals import TableClosed

_RETRY = 5 * SECOND


class Peers(Feature):
    def __init__(self, venue: Venue) -> None:
        super().__init__(venue)
        venue.store.database.listeners.append(lambda news: venue.clock.spawn(self._hear(news)))

    async def cog_load(self) -> None:
        """News that came while the tables were loading found nobody to tell."""
        if self._venue.hall.shard.count > 1:
            await self._hear(None)

    async def _hear(self, news: str | None) -> None:
        try:
            await (self._catch_up() if news is None else self._follow(json.loads(news)))
        except StoreError:
            self._venue.clock.later(_RETRY, lambda: self._hear(news))

    async def _follow(self, news: list[object]) -> None:
        venue = self._venue
        match news:
            case [News.TABLE, str(table_id)]:
                await venue.hall.reload(table_id)
            case [News.NIGHT, str(night_id)]:
                await venue.nights.reload(night_id)
            case [News.PINGS]:
                await venue.pings.load()
            case [News.MESSAGE, str(table_id), str(slot), int(prompt), str(draft)]:
                await venue.hall.reload(table_id)
                with suppress(TableClosed):
                    venue.projector.own_stage(table_id).note_visit(slot, (prompt, draft))

    async def _catch_up(self) -> None:
        venue = self._venue
        stored = {row.id: row.revision for row in await venue.store.live_tables()}
        for table in venue.hall.tables:
            if stored.get(table.id) != table.revision:
                await venue.hall.reload(table.id)
        for night_id in list(venue.nights.live):
            await venue.nights.reload(night_id)
        await venue.pings.load()
