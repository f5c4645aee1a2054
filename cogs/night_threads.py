"""The threads that a game night's tables play in."""

from typing import Final

import discord

from cogs.messages import failures, permissions
from cogs.messages.outbox import Outbox
from tables.live_tables import LiveTables
from tables.night.model import Night
from tables.night.runner import NoThreads, TryLater
from words import words_for

_IDLE_MINUTES: Final = 1440
"""After so long without a message, Discord archives the thread."""


class NightThreads:
    def __init__(self, client: discord.Client, tables: LiveTables, outbox: Outbox) -> None:
        self._client = client
        self._tables = tables
        self._outbox = outbox

    async def find_or_make(self, night: Night, number: int) -> int:
        guild = self._client.get_guild(night.place.guild_id)
        channel = guild.get_channel_or_thread(night.place.channel_id) if guild else None
        if channel is None:
            raise TryLater("its channel is not known")
        if not permissions.may_make_threads(channel.permissions_for(channel.guild.me), channel):
            raise NoThreads
        assert isinstance(channel, discord.TextChannel)
        words = words_for(night.language)
        name = words("Game night: table {number}", number=number)
        for thread in channel.threads:  # One from an earlier night, or made just before a crash.
            ours = thread.name == name and thread.owner_id == channel.guild.me.id
            if ours and thread.id not in night.threads and self._is_free(thread):
                return thread.id
        self._outbox.note_call()
        try:
            thread = await channel.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=_IDLE_MINUTES
            )
        except failures.CALL_FAILED as error:
            raise _for_the_night(error) from None
        return thread.id

    async def is_free(self, thread_id: int) -> bool:
        try:
            thread = self._client.get_channel(thread_id) or await self._client.fetch_channel(thread_id)
        except discord.NotFound:
            return False
        except failures.CALL_FAILED as error:
            raise _for_the_night(error) from None
        return isinstance(thread, discord.Thread) and self._is_free(thread)

    def _is_free(self, thread: discord.Thread) -> bool:
        return not thread.locked and self._tables.claiming(thread.id) is None


def _for_the_night(error: Exception) -> Exception:
    return TryLater(failures.describe(error)) if failures.may_pass(error) else NoThreads()
