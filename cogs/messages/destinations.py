"""The channel that a message is posted in, and what the bot is known to be allowed there.

Refusals are remembered, because Discord bans a host whose calls are refused too often.
"""

from collections.abc import Callable
from typing import Protocol

import discord

from cogs.messages import failures, permissions
from cogs.messages.delivery import Delivery
from cogs.messages.reports import ChannelGone
from cogs.screens.permissions import NOT_IN_THREAD, THREAD_LOCKED, UPLOADS_LIMITED
from cogs.screens.screen import Screen
from db.store import MessageRow
from tables.clock import SECOND
from tables.places import Place, ServerChannel, TokenChat

_FIRST_DM_RETRY = 30 * SECOND
_DM_RETRIES = 12
"""Each wait is twice the last, so the last try comes after about a day and a half."""


class Destination(Protocol):
    is_public: bool
    channel_id: int | None

    @property
    def worth_trying(self) -> bool:
        """False while every write is known to fail."""

    @property
    def can_edit(self) -> bool: ...

    @property
    def can_post(self) -> bool: ...

    def restore(self, row: MessageRow) -> None: ...

    async def open(self) -> None:
        """Set `channel_id`."""

    async def note_refusal(self, error: discord.HTTPException, screen: Screen | None) -> bool:
        """Learn from a failed write, and give whether to try again. Raises an error that teaches nothing."""

    def note_success(self) -> None: ...

    def note_reactions_refused(self, error: discord.HTTPException) -> None: ...


class ChannelDestination:
    """The channel of a table or night, which all of its public messages share."""

    is_public = True

    def __init__(self, delivery: Delivery, owner_id: str, place: Place) -> None:
        self._delivery = delivery
        self._owner_id = owner_id
        self._place = place
        self.channel_id: int | None = place.channel_id
        self.gone = False
        self.reactions_failed = False
        """For another reason than a permission. The message may be full of other people's reactions."""
        self._refused: set[str] = set()

    @property
    def missing(self) -> frozenset[str]:
        """What is in the bot's way, by discord.py's cache and by what Discord has refused."""
        banned = [UPLOADS_LIMITED] if self._delivery.upload_bans.holds_in(self._place.guild_id) else []
        if isinstance(self._place, TokenChat) and not self._place.may_attach:
            banned.append(permissions.ATTACH)
        return frozenset((*permissions.missing_in(self._channel), *self._refused, *banned))

    @property
    def worth_trying(self) -> bool:
        return self._place.has_bot and not self.gone

    @property
    def can_attach(self) -> bool:
        return permissions.TO_ATTACH.isdisjoint(self.missing)

    @property
    def can_edit(self) -> bool:
        return permissions.TO_EDIT.isdisjoint(self.missing)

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
            self.gone = True
            await self._delivery.report(ChannelGone(self._owner_id))
            return False
        if self._delivery.upload_bans.note(error, self._place.guild_id):
            return bool(screen and screen.pictures)
        if error.status != 403 and error.code != failures.THREAD_LOCKED:
            raise error
        permission = self._likely_missing(error, screen)
        is_new = permission not in self._refused
        self._refused.add(permission)
        return is_new

    def note_success(self) -> None:
        """A refusal is forgotten only when permissions change, since other writes may work all along."""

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
            return THREAD_LOCKED
        if error.code == failures.MISSING_ACCESS and self._place.parent_id and self._channel is None:
            return NOT_IN_THREAD
        if error.code == failures.MISSING_ACCESS or not self.can_post:
            return permissions.VIEW
        return permissions.to_send(self._channel)


class DmDestination:
    """A person's DM. Discord tells that it is closed only by refusing a message.

    One that has been open is tried again, ever more seldom. One that never was is not.
    """

    is_public = False
    can_edit = can_post = True

    def __init__(self, delivery: Delivery, user_id: int, on_change: Callable[[], None]) -> None:
        self._delivery = delivery
        self.user_id = user_id
        self._on_change = on_change
        self.channel_id: int | None = None
        self.closed = False
        self.was_open = False
        self.worth_trying = True
        self._refusals = 0

    def restore(self, row: MessageRow) -> None:
        self.channel_id, self.closed = row.channel_id, row.message_id is None
        self.was_open = self.worth_trying = not self.closed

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
        self.closed, self.worth_trying = True, False
        if self.was_open and self._refusals < _DM_RETRIES:
            self._delivery.clock.later(_FIRST_DM_RETRY << self._refusals, self._try_again)
        self._refusals += 1
        self._on_change()
        return True

    def note_success(self) -> None:
        was_closed, self.closed, self._refusals = self.closed, False, 0
        self.was_open = self.worth_trying = True
        if was_closed:
            self._on_change()

    def note_reactions_refused(self, error: discord.HTTPException) -> None:
        raise error

    async def _try_again(self) -> None:
        self.worth_trying = True
        self._on_change()
