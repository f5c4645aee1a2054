"""Writes a message for as long as the token of its newest click lasts.

That is a private view, or the board in a chat that lacks the bot.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from cogs.messages import failures
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.reply import Reply
from cogs.messages.shown import Shown
from cogs.messages.token_message import TokenMessage, find_message
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError

_NOTICES_A_TOKEN = 3
"""Under a user install Discord allows five follow-ups, and the tap's own answers may take two."""


class TokenTransport:
    counts_against_limit = owes_write = is_busy = False
    is_posted = True
    deleted = False

    def __init__(
        self,
        delivery: Delivery,
        owner: Owner,
        slot: str,
        guild_id: int | None,
        is_public: bool = False,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_change` is called when a token has come or is lost."""
        self._delivery = delivery
        self._owner = owner
        self.slot = slot
        self._guild_id = guild_id
        self._is_public = is_public
        self._on_change = on_change
        self.message_id: int | None = None
        self._message: TokenMessage | None = None
        self._notices = 0
        self._restored = False
        """The store does not say whether the message is its token's original or a follow-up."""

    @property
    def can_write(self) -> bool:
        return self._delivery.clock.now() < self.expires

    @property
    def expires(self) -> int:
        return self._message.expires if self._message else 0

    @property
    def needs_token(self) -> bool:
        """Many tap a board at once, and each would wait for the write before."""
        return not (self._is_public and self.can_write)

    def restore(self, row: MessageRow) -> None:
        if row.token and row.expires and row.message_id:
            self._message = TokenMessage(row.token, row.expires, row.message_id, is_original=False)
            self.message_id, self._restored = row.message_id, True

    async def write(self, screen: Screen | None, shown: Shown) -> None:
        assert screen is not None
        assert self._message is not None
        client, message = self._delivery.client, self._message
        try:
            if self._restored:
                message = await find_message(client, message.token, message.expires, message.id)
                if self._restored:  # Unless a click has brought a newer token meanwhile.
                    self._message, self._restored = message, False
            await shown.send(screen, partial(message.edit, client))
        except discord.HTTPException as error:
            if self._delivery.upload_bans.note(error, self._guild_id):
                shown.needs_write = True
            elif failures.may_pass(error) or shown.needs_write:
                raise
            elif self._message is message:  # It was dismissed or deleted, or its token is dead.
                self._message = None
                self._on_change()
            else:
                shown.needs_write = True

    def is_complete(self, screen: Screen) -> bool:
        return True

    async def complete(self, screen: Screen, shown: Shown) -> None:
        """A token puts on no reactions."""

    async def answer_in_place(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        clicked = reply.interaction.message
        # A click on an older copy needs the pictures again, since that copy has older ones.
        is_other_copy = not (self._message and clicked and clicked.id == self._message.id)
        return await self._take_over(await shown.send(screen, reply.update_with, new_message=is_other_copy))

    def note_click(self, reply: Reply) -> None:
        """A private view's answer has failed, so its older token stays."""
        if self._is_public and (clicked := reply.clicked_message) and clicked.id == self.message_id:
            self._keep(clicked)
            self._delivery.clock.spawn(self._remember())

    def spend_follow_up(self) -> TokenMessage | None:
        """The message whose token may post one more notice, if it may."""
        self._notices += 1
        return self._message if self.can_write and self._notices <= _NOTICES_A_TOKEN else None

    async def take_clicked(self, reply: Reply) -> bool:
        """Go on with the message whose click has been acknowledged. Gives whether it is another copy."""
        before = self.message_id
        return await self._take_over(reply.clicked_message) and self.message_id != before

    async def answer_anew(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        call = partial(reply.public_with, may_follow_up=True) if self._is_public else reply.private_with
        # Anybody may ask for a message anew, so only the first pings.
        screen = screen if self.message_id is None else replace(screen, ping=())
        return await self._take_over(await shown.send(screen, call, new_message=True))

    async def _take_over(self, message: TokenMessage | None) -> bool:
        if message is None:
            return False
        # The older copy is deleted, since it would go stale without showing it.
        if self._message and self.can_write and self._message.id != message.id:
            self._delivery.clock.spawn(
                failures.ignoring(partial(self._message.delete, self._delivery.client))
            )
        self._keep(message)
        await self._remember()
        return True

    def _keep(self, message: TokenMessage) -> None:
        self._message, self.message_id, self._restored = message, message.id, False
        self._notices = 0
        self._on_change()

    async def _remember(self) -> None:
        if one := self._message:
            row = MessageRow(self._owner.id, self.slot, None, one.id, None, one.token, one.expires)
            with suppress(StoreError):  # Then the message needs a tap after a restart.
                await self._delivery.store.save_message(row)
