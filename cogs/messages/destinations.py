"""The channel that a message is posted in, and what the bot is known to be allowed there.

Refusals are remembered, because Discord bans a host whose calls are refused too often.
"""

from collections.abc import Callable
from typing import Protocol

import discord

from cogs.messages import failures, permissions
from cogs.messages.delivery import Delivery
from cogs.messages.reports import ChannelGone
from cogs.screens.screen import Screen
from db.store import MessageRow
from tables.places import Place, ServerChannel


class Destination(Protocol):
    is_public: bool
    channel_id: int | None
    closed: bool
    """Nothing can be written there any more."""

    @property
    def can_edit(self) -> bool: ...

    @property
    def can_post(self) -> bool: ...

    def restore(self, row: MessageRow) -> None: ...

    async def open(self) -> None:
        """Set `channel_id`."""

    async def note_refusal(self, error: discord.HTTPException, screen: Screen | None) -> bool:
        """Learn from a failed write, and give whether to try again. Raises an error that teaches nothing."""

    def note_reactions_refused(self, error: discord.HTTPException) -> None: ...


class ChannelDestination:
    """The channel of a table or night, which all of its public messages share."""

    is_public = True

    def __init__(self, delivery: Delivery, owner_id: str, place: Place) -> None:
        self._delivery = delivery
        self._owner_id = owner_id
        self._place = place
        self.channel_id: int | None = place.channel_id
        self.closed = False
        self.reactions_failed = False
        """For another reason than a permission. The message may be full of other people's reactions."""
        self._refused: set[str] = set()

    @property
    def missing(self) -> frozenset[str]:
        """The permissions that the bot lacks, by discord.py's cache and by what Discord has refused."""
        return frozenset((*permissions.missing_in(self._channel), *self._refused))

    @property
    def can_edit(self) -> bool:
        return permissions.VIEW not in self.missing

    @property
    def can_post(self) -> bool:
        return permissions.TO_POST.isdisjoint(self.missing)

    def forget_refusals(self) -> None:
        self._refused.clear()

    def restore(self, row: MessageRow) -> None:
        """The place says all."""

    async def open(self) -> None:
        """The channel is known."""

    async def note_refusal(self, error: discord.HTTPException, screen: Screen | None) -> bool:
        if error.code == failures.UNKNOWN_CHANNEL:
            self.closed = True
            await self._delivery.report(ChannelGone(self._owner_id))
            return False
        if error.status != 403 and error.code != failures.THREAD_LOCKED:
            raise error
        permission = self._likely_missing(error, screen)
        is_new = permission not in self._refused
        self._refused.add(permission)
        return is_new

    def note_reactions_refused(self, error: discord.HTTPException) -> None:
        if error.code in (failures.MISSING_PERMISSIONS, failures.MISSING_ACCESS):
            self._refused.add(permissions.REACT)
        else:
            self.reactions_failed = True

    @property
    def _channel(self) -> discord.abc.GuildChannel | discord.Thread | None:
        """From discord.py's cache, which lacks archived threads."""
        place = self._place
        guild = self._delivery.client.get_guild(place.guild_id) if isinstance(place, ServerChannel) else None
        return guild.get_channel_or_thread(place.channel_id) if guild else None

    def _likely_missing(self, error: discord.HTTPException, screen: Screen | None) -> str:
        """Discord does not name the permission, so the one whose lack costs least is suspected first."""
        if error.code == failures.MISSING_PERMISSIONS and screen and screen.pictures:
            return permissions.ATTACH
        if error.code == failures.THREAD_LOCKED:
            return permissions.SEND_IN_THREADS
        if error.code == failures.MISSING_ACCESS or not self.can_post:
            return permissions.VIEW
        return permissions.to_send(self._channel)


class DmDestination:
    """A person's DM. Discord tells that it is closed only by refusing a message."""

    is_public = False
    can_edit = can_post = True

    def __init__(self, delivery: Delivery, user_id: int, on_closed: Callable[[], None]) -> None:
        self._delivery = delivery
        self.user_id = user_id
        self._on_closed = on_closed
        self.channel_id: int | None = None
        self.closed = False

    def restore(self, row: MessageRow) -> None:
        self.channel_id, self.closed = row.channel_id, row.message_id is None

    async def open(self) -> None:
        """The channel's id is stored, because Discord refuses to open many DMs quickly."""
        people = self._delivery.store.people
        self.channel_id = self.channel_id or await people.dm_channel(self.user_id)
        if self.channel_id is None:
            self.channel_id = (await self._delivery.client.create_dm(discord.Object(self.user_id))).id
            await people.save_dm_channel(self.user_id, self.channel_id)

    async def note_refusal(self, error: discord.HTTPException, screen: Screen | None) -> bool:
        if error.status != 403 and error.code not in failures.CANNOT_DM:
            raise error
        self.closed = True
        self._on_closed()
        return False

    def note_reactions_refused(self, error: discord.HTTPException) -> None:
        raise error
