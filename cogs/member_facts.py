"""What Discord says of a server's members: their roles, their authority and their timeout."""

import asyncio
from contextlib import suppress
from functools import partial

import discord

from cogs.messages import failures
from cogs.messages.outbox import Outbox, Urgency
from db.store import Store, StoreError
from tables.clock import MINUTE, SECOND, Clock
from tables.members import Members
from tables.rights import Authority, Member
from tables.shard import Shard
from tables.shard_events import ShardEvent

STALE_AFTER = 5 * MINUTE
_LONGEST_WAIT = SECOND // 2


def facts_of(user: discord.User | discord.Member, granted_here: discord.Permissions | None = None) -> Member:
    """What Discord says of a person. Rights that one channel grants give no authority over the server."""
    if not isinstance(user, discord.Member):
        return Member(user.id)
    granted, authority = user.guild_permissions, Authority.NONE
    # No channel can grant these two, and only an interaction tells of them in a server that lacks the bot.
    everywhere = granted if granted_here is None else granted_here
    if everywhere.manage_guild:
        authority = Authority.MANAGER
    elif everywhere.moderate_members or granted.manage_messages:
        authority = Authority.MODERATOR
    roles = frozenset(role.id for role in user.roles)
    timeout_until = round(user.timed_out_until.timestamp() * SECOND) if user.timed_out_until else 0
    return Member(user.id, user.guild.id, roles, authority, timeout_until)


class StaleMembers:
    """Asks Discord about people who play only in their DM.

    Somebody in a timeout cannot tap in the server, and without the members intent no event tells of it.
    """

    def __init__(
        self,
        client: discord.Client,
        store: Store,
        clock: Clock,
        shard: Shard,
        outbox: Outbox,
        members: Members,
    ) -> None:
        self._client = client
        self._store = store
        self._clock = clock
        self._shard = shard
        self._outbox = outbox
        self._members = members
        self._started = self._swept = clock.steady()
        self._fresh_at: dict[tuple[int, int], int] = {}
        """By a server's id and a person's. Others count from the start, so a restart brings no burst."""
        self._asked: dict[tuple[int, int], asyncio.Future[None]] = {}

    def note_seen(self, guild_id: int, user_id: int) -> None:
        now = self._clock.steady()
        if now - self._swept >= STALE_AFTER:
            self._swept = now
            self._fresh_at = {key: at for key, at in self._fresh_at.items() if now - at < STALE_AFTER}
        self._fresh_at[guild_id, user_id] = now

    async def refresh_now(self, guild_id: int, user_id: int) -> None:
        """If Discord is slow, or another process owns the server, the answer serves their next tap."""
        self.refresh(guild_id, user_id)
        if answered := self._asked.get((guild_id, user_id)):
            await self._clock.within(_LONGEST_WAIT, answered)

    def refresh(self, guild_id: int, user_id: int) -> None:
        """In the background. The process that owns the server makes the call."""
        if self._clock.steady() - self._fresh_at.get((guild_id, user_id), self._started) < STALE_AFTER:
            return
        self.note_seen(guild_id, user_id)
        if self._shard.owns(guild_id):
            self._asked.setdefault((guild_id, user_id), asyncio.Future())
            self._outbox.submit(partial(self._ask, guild_id, user_id), Urgency.WAITED_FOR)
        else:
            self._clock.spawn(self._tell_owner(guild_id, user_id))

    async def _tell_owner(self, guild_id: int, user_id: int) -> None:
        with suppress(StoreError):
            await self._store.announce(ShardEvent.STALE_MEMBER.about(guild_id, user_id))

    async def _ask(self, guild_id: int, user_id: int) -> None:
        try:
            await self._fetch(guild_id, user_id)
        finally:
            if answered := self._asked.pop((guild_id, user_id), None):
                answered.set_result(None)

    async def _fetch(self, guild_id: int, user_id: int) -> None:
        if guild := self._client.get_guild(guild_id):
            with suppress(*failures.CALL_FAILED):
                try:
                    member = facts_of(await guild.fetch_member(user_id))
                except discord.NotFound:  # They have left the server, and their roles with it.
                    member = Member(user_id, guild_id)
                self._members.see(member, plays=True)
