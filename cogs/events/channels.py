"""What happens around the tables: the connection, chat, deletions and changed permissions."""

from collections.abc import Collection
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.services import Services
from tables.clock import SECOND, Timer
from tables.refusals import NoTable

# Discord asks every bot to reconnect now and then. That takes a moment and is no outage.
_RECONNECT_GRACE = 3 * SECOND
# Discord answers a heartbeat about every 41 s, and discord.py gives a silent line up after 60 s.
_LONGEST_HEALTHY_SILENCE = 50 * SECOND


class ChannelEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._outage: Timer | None = None
        self._last_heard: int | None = None

    def note_frame(self) -> None:
        self._last_heard = self._services.clock.now()

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        since, heard, self._last_heard = self._services.clock.now(), self._last_heard, None
        if heard is not None and since - heard > _LONGEST_HEALTHY_SILENCE:
            self._services.tables.suspend(heard)  # The line has been dead since then.
            return

        async def suspend() -> None:
            self._services.tables.suspend(since)

        self._outage = self._outage or self._services.clock.later(_RECONNECT_GRACE, suspend)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_resumed")
    async def connected(self) -> None:
        if self._outage:
            self._outage.cancel()
        self._outage = None
        await self._services.messages.wake()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        with suppress(NoTable):
            board = self._services.stage_in(message.channel.id).board
            if not message.flags.ephemeral and message.id > (board.message_id or 0):
                board.note_chat()

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._deleted(event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        # Its threads go with it, and Discord sends no event for them.
        for stage in self._services.messages.stages:
            if channel.id in (stage.table.place.channel_id, stage.table.place.parent_id):
                await stage.close_homeless()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        with suppress(NoTable):
            await self._services.stage_in(event.thread_id).close_homeless()

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(
        self, _before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        for stage in self._services.messages.stages:
            if stage.table.place.guild_id == after.guild.id:
                stage.recheck_permissions()
                stage.refresh()

    def _deleted(self, channel_id: int, message_ids: Collection[int]) -> None:
        with suppress(NoTable):
            board = self._services.stage_in(channel_id).board
            if board.message_id in message_ids:
                board.lose()
