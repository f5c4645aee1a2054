"""The threads that tables play in: making them, finding them again, and archiving them.

Nothing here is stored. A thread is known as the bot's by its owner, and found again by its name.
"""

import asyncio
import logging
from collections.abc import Awaitable
from functools import partial
from itertools import count
from typing import Final, TypeAlias

import discord

from cogs.messages import failures, permissions
from cogs.messages.outbox import Outbox, Urgency
from tables.clock import MINUTE, SECOND, Clock, Timer
from tables.live_tables import LiveTables
from tables.model import AnyTable
from tables.night.live_nights import LiveNights
from tables.night.model import Night
from tables.night.runner import NoThreads, ThreadPending
from tables.rechecks import TryLater
from words import Words, words_for

log = logging.getLogger(__name__)

_Parent: TypeAlias = discord.TextChannel | discord.ForumChannel

ARCHIVE_AFTER = 5 * MINUTE
"""With no table and no message. Until then the players can talk the game over."""
_IDLE_MINUTES: Final = 1440
"""After so long without a message, Discord archives the thread by itself."""
_LONGEST_WAIT = 900
"""For a call made before a command is answered. discord.py repeats a failed one after a second, which could
make a second thread."""
_REST_AFTER_FAILURE = MINUTE
_LONGEST_WAIT_AT_NIGHT = 4 * SECOND


class Threads:
    def __init__(
        self, client: discord.Client, clock: Clock, outbox: Outbox, tables: LiveTables, nights: LiveNights
    ) -> None:
        self._client = client
        self._clock = clock
        self._outbox = outbox
        self._tables = tables
        self._nights = nights
        self._being_made: set[tuple[int, str]] = set()
        """Each by its parent's id and its name."""
        self._resting: set[int] = set()
        """The channels where making a thread has just failed."""
        self._pending: dict[str, asyncio.Future[int | Exception]] = {}
        """By night: the thread that Discord has been asked for, and that no table has been given yet."""
        self._archive_timers: dict[int, Timer] = {}
        tables.listeners.append(self._follow_table)
        nights.listeners.append(self._follow_night)

    def is_own(self, channel: object) -> bool:
        me = self._client.user
        return isinstance(channel, discord.Thread) and me is not None and channel.owner_id == me.id

    async def for_table(self, channel: object, game: str, words: Words) -> discord.Thread | None:
        """An empty thread of a channel, or beside a forum's post another post; if one can be had at once."""
        parent = permissions.parent_for_threads(channel)
        if parent is None or parent.id in self._resting:
            return None
        taken = {thread.name for thread in parent.threads if not self._is_unused(thread)}
        # Translators: The name of a thread.
        names = (words("{game}: table {number}", game=game, number=number) for number in count(1))
        name = next(one for one in names if one not in taken and (parent.id, one) not in self._being_made)
        if left_over := self._unused(parent, name):  # By a crash, or by a call whose answer came too late.
            return left_over
        self._being_made.add((parent.id, name))
        making = asyncio.create_task(self._make(parent, name, words))
        try:
            thread = await self._clock.within(_LONGEST_WAIT, making)
        except failures.CALL_FAILED as error:
            log.warning("A table gets no thread: %s", failures.describe(error))
            thread = None
        finally:
            making.cancel()
            self._being_made.discard((parent.id, name))
        # A call that uses up a rate limit returns only at its reset, though Discord has carried it out.
        if thread := thread or self._unused(parent, name):
            return thread
        self._resting.add(parent.id)
        self._clock.later(_REST_AFTER_FAILURE, partial(self._end_rest, parent.id))
        return None

    async def reopen(self, channel: object) -> None:
        """An archived thread takes no commands and no edits."""
        if isinstance(channel, discord.Thread) and channel.archived:
            await self._clock.within(_LONGEST_WAIT, failures.ignoring(partial(channel.edit, archived=False)))

    async def find_or_make(self, night: Night, number: int) -> int:
        """A call that Discord holds back goes on, and a later look gets its thread."""
        if night.id not in self._pending:
            outcome = self._pending[night.id] = asyncio.get_running_loop().create_future()
            self._clock.spawn(self._settle(outcome, self._find_or_make(night, number)))
            await self._clock.within(_LONGEST_WAIT_AT_NIGHT, outcome)
        if night.id not in self._pending or not self._pending[night.id].done():
            raise ThreadPending
        if isinstance(thread_id := self._pending.pop(night.id).result(), Exception):
            raise thread_id
        return thread_id

    @staticmethod
    async def _settle(outcome: asyncio.Future[int | Exception], work: Awaitable[int]) -> None:
        try:
            outcome.set_result(await work)
        except Exception as error:
            outcome.set_result(error)

    async def _find_or_make(self, night: Night, number: int) -> int:
        guild = self._client.get_guild(night.place.guild_id)
        channel = guild.get_channel_or_thread(night.threads_in) if guild else None
        if channel is None and night.tables_in and guild and not guild.unavailable:
            raise NoThreads  # That channel has been deleted.
        if channel is None:
            raise TryLater("its channel is not known")
        if not permissions.may_make_threads(channel.permissions_for(channel.guild.me), channel):
            raise NoThreads
        assert isinstance(channel, discord.TextChannel)
        words = words_for(night.language)
        name = words("Game night: table {number}", number=number)
        for thread in channel.threads:  # One from an earlier night, or made just before a crash.
            ours = thread.name == name and self.is_own(thread)
            if ours and thread.id not in night.threads and self._is_free(thread):
                return thread.id
        try:
            return (await self._make(channel, name, words)).id
        except failures.CALL_FAILED as error:
            raise _for_the_night(error) from None

    async def is_free(self, thread_id: int) -> bool:
        try:
            thread = self._client.get_channel(thread_id) or await self._client.fetch_channel(thread_id)
        except discord.NotFound:
            return False
        except failures.CALL_FAILED as error:
            raise _for_the_night(error) from None
        return isinstance(thread, discord.Thread) and self._is_free(thread)

    def archive_later(self, thread_id: int) -> None:
        """Does nothing for a channel that is no open thread of the bot's."""
        if not self.is_own(self._client.get_channel(thread_id)):
            return
        if earlier := self._archive_timers.get(thread_id):
            earlier.cancel()
        self._archive_timers[thread_id] = self._clock.later(ARCHIVE_AFTER, partial(self._fall_due, thread_id))

    async def _make(self, parent: _Parent, name: str, words: Words) -> discord.Thread:
        self._outbox.note_call()
        if isinstance(parent, discord.TextChannel):
            return await parent.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=_IDLE_MINUTES
            )
        open_tags = [tag for tag in parent.available_tags if not tag.moderated]
        post = await parent.create_thread(
            name=name,
            content=words("🎲 This post is a table. The game is right below."),
            auto_archive_duration=_IDLE_MINUTES,
            applied_tags=open_tags[:1] if parent.flags.require_tag else [],
        )
        return post.thread

    def _is_free(self, thread: discord.Thread) -> bool:
        return not thread.locked and all(one.place.private for one in self._tables.in_channel(thread.id))

    def _is_unused(self, thread: discord.Thread) -> bool:
        is_empty = thread.last_message_id in (None, thread.id)  # A post's first message has the post's id.
        return is_empty and self.is_own(thread) and self._is_free(thread)

    def _unused(self, parent: _Parent, name: str) -> discord.Thread | None:
        return next((one for one in parent.threads if one.name == name and self._is_unused(one)), None)

    async def _end_rest(self, parent_id: int) -> None:
        self._resting.discard(parent_id)

    def _follow_table(self, table: AnyTable) -> None:
        if not table.live and table.place.parent_id:
            self.archive_later(table.place.channel_id)

    def _follow_night(self, night: Night) -> None:
        if not night.live:
            self._pending.pop(night.id, None)
            for thread_id in (*night.threads, night.place.channel_id):
                self.archive_later(thread_id)

    async def _fall_due(self, thread_id: int) -> None:
        self._archive_timers.pop(thread_id, None)
        self._outbox.submit(partial(self._archive, thread_id), Urgency.REDRAW)

    async def _archive(self, thread_id: int) -> None:
        """A thread that is in use is left alone: the end of its table or night leads here again."""
        thread = self._client.get_channel(thread_id)
        if not isinstance(thread, discord.Thread) or self._tables.in_channel(thread_id):
            return
        night = self._nights.night_in(thread.id, thread.parent_id)
        if night and thread.id in (*night.threads, night.place.channel_id):
            return
        last_message = discord.utils.snowflake_time(thread.last_message_id or thread.id)
        if self._clock.now() - last_message.timestamp() * SECOND < ARCHIVE_AFTER - MINUTE:
            self.archive_later(thread_id)
        else:
            await failures.ignoring(partial(thread.edit, archived=True))


def _for_the_night(error: Exception) -> Exception:
    return TryLater(failures.describe(error)) if failures.may_pass(error) else NoThreads()
