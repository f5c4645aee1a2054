"""What happens in the channels of tables and nights: chat, deletions, locks and changed permissions."""

from collections.abc import Collection

import discord
from discord.ext import commands

from cogs.messages.crowd import CrowdMessages
from cogs.messages.night import NightMessages
from cogs.messages.open_tables import OpenTablesMessage
from cogs.messages.reports import ChannelGone
from cogs.messages.schedule import ScheduleMessages
from cogs.messages.table import TableMessages
from cogs.services import Services


class ChannelEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        for messages in self._games_in(message.channel.id):
            board = (
                messages.board if isinstance(messages, CrowdMessages) else messages.channel_board
            ).transport
            if not message.flags.ephemeral and message.id > (board.message_id or 0):
                board.messages_below += 1

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self._messages_deleted(event.guild_id, event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self._messages_deleted(event.guild_id, event.channel_id, event.message_ids)

    @commands.Cog.listener()
    async def on_raw_reaction_clear(self, event: discord.RawReactionClearEvent) -> None:
        self._reactions_removed(event.channel_id, event.message_id, None)

    @commands.Cog.listener()
    async def on_raw_reaction_clear_emoji(self, event: discord.RawReactionClearEmojiEvent) -> None:
        self._reactions_removed(event.channel_id, event.message_id, event.emoji.name)

    @commands.Cog.listener()
    async def on_raw_reaction_remove(self, event: discord.RawReactionActionEvent) -> None:
        if (me := self._services.client.user) and event.user_id == me.id:
            self._reactions_removed(event.channel_id, event.message_id, event.emoji.name)

    @commands.Cog.listener()
    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        """The board is written at once, which finds out whether a lock keeps it from being seen."""
        thread = event.data["thread_metadata"]
        for messages in self._in(event.guild_id, event.thread_id):
            board = messages.channel_board if isinstance(messages, TableMessages) else messages.board
            messages.channel.forget_refusals()
            if thread.get("locked") or not thread["archived"]:  # An idle table must not keep its thread open.
                board.transport.forget_token()
                board.forget_content()
                messages.refresh()

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """A restart has lost the timers of the threads that were about to be archived."""
        for thread in guild.threads:
            self._services.threads.archive_later(thread.id)

    @commands.Cog.listener()
    async def on_thread_create(self, thread: discord.Thread) -> None:
        """One that came too late for its table would otherwise stay open."""
        self._services.threads.archive_later(thread.id)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._channel_deleted(channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._channel_deleted(event.thread_id)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def permissions_changed(
        self, _before: object, after: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        for messages in self._services.messages.in_server(after.guild.id):
            messages.channel.forget_refusals()
            messages.refresh()

    def _games_in(self, channel_id: int) -> list[TableMessages | CrowdMessages]:
        sync, crowd = self._services.messages, self._services.crowds.claiming(channel_id)
        return [*sync.of_tables_in(channel_id), *([sync.crowds[crowd.id]] if crowd else [])]

    def _in(
        self, guild_id: int | None, channel_id: int
    ) -> list[TableMessages | CrowdMessages | NightMessages | ScheduleMessages | OpenTablesMessage]:
        sync, night = self._services.messages, self._services.nights.night_in(channel_id)
        lists = [one for one in sync.lists.in_server(guild_id) if one.place.channel_id == channel_id]
        plans = [one for one in sync.schedules.in_server(guild_id) if one.channel.channel_id == channel_id]
        return [*self._games_in(channel_id), *([sync.of_night(night.id)] if night else []), *plans, *lists]

    def _messages_deleted(self, guild_id: int | None, channel_id: int, message_ids: Collection[int]) -> None:
        for messages in self._in(guild_id, channel_id):
            for message in messages.posted():
                if message.transport.message_id in message_ids:
                    message.transport.deleted = True
                    message.forget_content()
                    message.refresh()

    def _reactions_removed(self, channel_id: int, message_id: int, emoji: str | None) -> None:
        for messages in self._services.messages.of_tables_in(channel_id):
            if messages.channel_board.transport.message_id == message_id:
                messages.channel_board.transport.note_reactions_removed(emoji)
                messages.board.refresh()

    async def _channel_deleted(self, channel_id: int) -> None:
        """A channel's threads go with it, and Discord sends no event for them."""
        services = self._services
        for owner in services.all_live():
            if channel_id in (owner.place.channel_id, owner.place.parent_id):
                await services.reports.handle(ChannelGone(owner.id))
