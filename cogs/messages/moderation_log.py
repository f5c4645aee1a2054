"""Lines in the channel where a server logs its moderators' acts. They notify nobody."""

import logging

import discord

from cogs.messages import failures, payload, permissions
from cogs.messages.outbox import Outbox, Urgency
from cogs.screens.screen import screen

log = logging.getLogger(__name__)


class ModerationLog:
    def __init__(self, client: discord.Client, outbox: Outbox) -> None:
        self._client = client
        self._outbox = outbox

    def may_post(self, guild_id: int, channel_id: int) -> bool:
        return self._channel(guild_id, channel_id) is not None

    def post(self, guild_id: int, channel_id: int | None, text: str) -> None:
        """In the background, and once: the act stands even if its line is lost."""
        if channel_id is None or (channel := self._channel(guild_id, channel_id)) is None:
            return

        async def send() -> None:
            try:
                await channel.send(**(await payload.build(screen(text))).to_send())
            except failures.CALL_FAILED as error:
                log.warning("A line of a server's log was not posted: %s", failures.describe(error))

        self._outbox.submit(send, Urgency.OTHER)

    def _channel(self, guild_id: int, channel_id: int) -> discord.TextChannel | None:
        guild = self._client.get_guild(guild_id)
        channel = guild.get_channel(channel_id) if guild else None
        return (
            channel if isinstance(channel, discord.TextChannel) and permissions.may_post_in(channel) else None
        )
