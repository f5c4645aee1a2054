"""What the bot's other processes have done."""

import json

from discord.ext import commands

from cogs.messages.drafts import HeldDraft
from cogs.services import Services
from db.store import StoreError
from tables.clock import SECOND
from tables.shard_events import ShardEvent

_RETRY = 5 * SECOND


class ShardEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        services.store.database.listeners.append(lambda event: services.clock.spawn(self._receive(event)))

    async def cog_load(self) -> None:
        """Events that came while the tables were loading had no listener, so they count as missed."""
        if self._services.shard.count > 1:
            await self._receive(None)

    async def _receive(self, event: str | None) -> None:
        """`None` says that some may have been missed."""
        try:
            await (self._catch_up() if event is None else self._follow(json.loads(event)))
        except StoreError:
            self._services.clock.later(_RETRY, lambda: self._receive(event))

    async def _follow(self, event: list[object]) -> None:
        services = self._services
        match event:
            case [ShardEvent.TABLE, str(table_id)]:
                await services.tables.reload(table_id)
            case [ShardEvent.NIGHT, str(night_id)]:
                await services.nights.reload(night_id)
            case [ShardEvent.SCHEDULE, str(schedule_id)]:
                await services.schedules.reload(schedule_id)
            case [ShardEvent.CROWD, str(crowd_id)]:
                await services.crowds.reload(crowd_id)
            case [ShardEvent.PREFERENCES]:
                await services.preferences.load()
            case [ShardEvent.STALE_MEMBER, int(guild_id), int(user_id)] if services.shard.owns(guild_id):
                services.stale_members.refresh(guild_id, user_id)
            case [ShardEvent.ERASED, int(user_id)]:
                services.members.forget_person(user_id)
            case [ShardEvent.MESSAGE, str(table_id), str(slot), int(prompt), str(draft)]:
                await services.tables.reload(table_id)
                if messages := services.messages.tables.get(table_id):
                    messages.note_written_elsewhere(slot, HeldDraft(prompt, draft))

    async def _catch_up(self) -> None:
        services = self._services
        stored = {row.id: row.revision for row in await services.store.live_tables()}
        for table in services.tables.all:
            if stored.get(table.id) != table.revision:
                await services.tables.reload(table.id)
        for live in (services.nights, services.crowds, services.schedules):
            for value in live.all:
                await live.reload(value.id)
        await services.members.load_seen()
        await services.preferences.load()
