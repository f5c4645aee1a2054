"""Posts that a server gets once a period, such as a day or a month, and never twice.

The process that has the server stores an attempt before it posts. If it never hears how that went, it looks
for the post in the channel before it tries again.
"""

import asyncio
import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Protocol, TypeAlias

import discord

from cogs.messages import failures, payload, permissions
from cogs.messages.channel_transport import nonce_for
from cogs.messages.delivery import Delivery
from cogs.screens.screen import Screen
from db.store import StoreError
from db.timed_posts import PostRow
from tables.clock import DAY, MINUTE, Timer, as_datetime
from tables.outages import Outages

log = logging.getLogger(__name__)

GRACE = MINUTE
"""After midnight, for the games that ended just before it to be stored."""
_RETRY = MINUTE
_NONCE_LIFE = 2 * MINUTE
"""Discord drops a repeat of a nonce for "a few minutes"."""
_MESSAGES_SEARCHED = 300

Channel: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


@dataclass(frozen=True)
class Post:
    screen: Screen
    """The id of its first control holds the period. The post is known again by that."""
    channel_ids: Sequence[int]
    """It goes to the first in which the bot may post. With none such, it waits until the period ends."""


class PostKind(Protocol):
    name: str
    """It is stored."""

    def period(self, now: int) -> int:
        """A number that grows, and only at midnight UTC or within `GRACE` of it."""

    async def servers(self) -> Collection[int]:
        """Those that may have a post coming."""

    async def prepare(self, guild_id: int, period: int, last_period: int | None) -> Post | None:
        """`None` if there is nothing to say this time. It may be asked again for one period."""


class TimedPosts:
    def __init__(self, delivery: Delivery, outages: Outages) -> None:
        self._delivery = delivery
        self._clock = delivery.clock
        self._rows = delivery.store.timed_posts
        self._outages = outages
        self._running = asyncio.Lock()
        self._is_queued = False
        self._timer: Timer | None = None
        self.kinds: list[PostKind] = []
        outages.on_end.append(self.look_soon)

    async def look_soon(self) -> None:
        """For when a post may have become due or possible before its hour."""
        self._clock.spawn(self._run())

    def _set_timer(self, delay: int) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._clock.later(delay, self._run)

    async def _run(self) -> None:
        if self._is_queued:
            return
        self._is_queued = True
        async with self._running:
            self._is_queued = False
            self._set_timer(DAY - (self._clock.now() - GRACE) % DAY)
            went_well = [await self._post_all(kind) for kind in self.kinds]
            if not all(went_well):
                self._set_timer(_RETRY)

    async def _post_all(self, kind: PostKind) -> bool:
        """Gives `False` if something failed that may work a little later."""
        period, went_well = kind.period(self._clock.now()), True
        try:
            servers = await kind.servers()
            latest = await self._rows.latest(kind.name) if servers else {}
        except StoreError as error:
            log.warning("The timed posts are held up, and will be tried again: %s", error)
            return False
        for guild_id in servers:
            guild, last = self._delivery.client.get_guild(guild_id), latest.get(guild_id)
            is_due = last is None or (last.period, last.is_done) < (period, True)
            if guild and is_due and self._outages.reaches(guild_id):
                try:
                    await self._post(kind, guild, period, last)
                except (StoreError, *failures.CALL_FAILED) as error:
                    log.warning("A post in server %d failed: %s", guild_id, failures.describe(error))
                    is_ban = self._delivery.upload_bans.note(error, guild_id)
                    went_well &= not (is_ban or failures.may_pass(error))
                except Exception:  # One server's fault must not cost the others their posts.
                    log.exception("A post in server %d could not be made", guild_id)
        return went_well

    async def _post(self, kind: PostKind, guild: discord.Guild, period: int, last: PostRow | None) -> None:
        attempt = PostRow(period, None, self._clock.now(), is_done=False)
        post = await kind.prepare(guild.id, period, last.period if last else None)
        if post and last and last.period == period:
            has_arrived = await self._has_arrived(guild, last, post.screen)
            if has_arrived is None and attempt.tried_at - last.tried_at < _NONCE_LIFE:
                attempt, post = last, replace(post, channel_ids=[last.channel_id or 0])
            elif has_arrived is not False:  # If there is no telling, a lost post is better than a double one.
                post = None
        if post:
            open_to_bot = (_if_open(guild, channel_id) for channel_id in post.channel_ids)
            if (channel := next(filter(None, open_to_bot), None)) is None:
                return
            if not await self._rows.save(guild.id, kind.name, replace(attempt, channel_id=channel.id)):
                return
            await self._send(channel, post.screen, nonce_for(f"{kind.name}/{guild.id}/{period}"))
        await self._rows.save(guild.id, kind.name, replace(attempt, is_done=True))

    async def _send(self, channel: Channel, screen: Screen, nonce: str) -> None:
        is_banned = self._delivery.upload_bans.holds_in(channel.guild.id)
        if is_banned or permissions.ATTACH in permissions.missing_in(channel):
            screen = payload.without_pictures(screen)
        content = await payload.build(screen)
        self._delivery.outbox.note_call()
        await channel.send(**content.to_send(), nonce=nonce)

    async def _has_arrived(self, guild: discord.Guild, attempt: PostRow, screen: Screen) -> bool | None:
        """`None` if the bot may not read the channel's history."""
        channel = guild.get_channel_or_thread(attempt.channel_id or 0)
        if not isinstance(channel, Channel):
            return False
        if not channel.permissions_for(guild.me).read_message_history:
            return None
        # The margin is for a system clock that is ahead of Discord's.
        since = as_datetime(attempt.tried_at - _NONCE_LIFE)
        async for message in channel.history(after=since, limit=_MESSAGES_SEARCHED):
            if message.author == guild.me and screen.control_ids[0] in _control_ids(message):
                return True
        return False


def _if_open(guild: discord.Guild, channel_id: int) -> Channel | None:
    channel = guild.get_channel_or_thread(channel_id)
    return channel if isinstance(channel, Channel) and permissions.may_post_in(channel) else None


def _control_ids(message: discord.Message) -> list[str | None]:
    parts = discord.ui.LayoutView.from_message(message).walk_children()
    return [part.custom_id for part in parts if isinstance(part, discord.ui.Button)]
