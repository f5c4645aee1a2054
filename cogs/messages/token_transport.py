"""Writes a private message, for as long as the token of its newest click lasts."""

from contextlib import suppress
from functools import partial

import discord

from cogs.messages import failures
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.reply import Reply
from cogs.messages.shown import Shown
from cogs.messages.token_message import TokenMessage, find_message
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError


class TokenTransport:
    counts_against_limit = owes_write = is_busy = False
    needs_token = is_posted = True

    def __init__(self, delivery: Delivery, owner: Owner, slot: str, guild_id: int | None) -> None:
        self._delivery = delivery
        self._owner = owner
        self.slot = slot
        self._guild_id = guild_id
        self._message: TokenMessage | None = None
        self._restored = False
        """The store does not say whether the message is its token's original or a follow-up."""

    @property
    def can_write(self) -> bool:
        return self._message is not None and self._delivery.clock.now() < self._message.expires

    def restore(self, row: MessageRow) -> None:
        if row.token and row.expires and row.message_id:
            self._message = TokenMessage(row.token, row.expires, row.message_id, is_original=False)
            self._restored = True

    async def write(self, screen: Screen | None, shown: Shown) -> None:
        assert screen is not None
        assert self._message is not None
        client, message = self._delivery.client, self._message
        try:
            if self._restored:
                message = self._message = await find_message(
                    client, message.token, message.expires, message.id
                )
                self._restored = False
            await shown.send(screen, partial(message.edit, client))
        except discord.HTTPException as error:
            if self._delivery.upload_bans.note(error, self._guild_id):
                shown.needs_write = True
            elif failures.may_pass(error) or shown.needs_write:
                raise
            else:
                self._message = None  # It was dismissed, or its token is dead.

    def is_complete(self, screen: Screen) -> bool:
        return True

    async def complete(self, screen: Screen, shown: Shown) -> None:
        """A private message takes no reactions."""

    async def answer_in_place(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        clicked = reply.interaction.message
        # A click on an older copy needs the pictures again, since that copy has older ones.
        is_other_copy = not (self._message and clicked and clicked.id == self._message.id)
        return await self._take_over(await shown.send(screen, reply.update_with, new_message=is_other_copy))

    def note_click(self, reply: Reply) -> None:
        """Its answer has failed, so the older token stays."""

    async def answer_anew(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        return await self._take_over(await shown.send(screen, reply.private_with, new_message=True))

    async def _take_over(self, message: TokenMessage | None) -> bool:
        if message is None:
            return False
        # The older copy is deleted, since it would go stale without showing it.
        if self._message and self.can_write and self._message.id != message.id:
            self._delivery.clock.spawn(
                failures.ignoring(partial(self._message.delete, self._delivery.client))
            )
        self._message, self._restored = message, False
        row = MessageRow(self._owner.id, self.slot, None, message.id, None, message.token, message.expires)
        with suppress(StoreError):  # Then the view needs a tap on Refresh after a restart.
            await self._delivery.store.save_message(row)
        return True
