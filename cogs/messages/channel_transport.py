"""Writes a message with the bot's own rights. Its id is stored, so that it outlives the process."""

import hashlib
import logging
from collections.abc import Callable
from dataclasses import replace

import discord

from cogs.messages import failures
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.destinations import Destination
from cogs.messages.payload import Payload
from cogs.messages.replaced import ReplacedMessages, delete_if_possible
from cogs.messages.reply import Reply
from cogs.messages.shown import Shown
from cogs.messages.transport import Blocked
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError

log = logging.getLogger(__name__)

_NONCE_LENGTH = 25
_POSTING = "posting"
_POST_ANEW = (failures.UNKNOWN_MESSAGE, failures.OLD_MESSAGE_EDITS_USED_UP, failures.THREAD_ARCHIVED)


class ChannelTransport:
    has_own_rights = True

    def __init__(
        self,
        delivery: Delivery,
        owner: Owner,
        slot: str,
        destination: Destination,
        occasion: Callable[[], object] | None = None,
    ) -> None:
        """`occasion` tells a post from the slot's others. By default that is the message it replaces."""
        self._delivery = delivery
        self._owner = owner
        self.slot = slot
        self.destination = destination
        self._occasion = occasion or (lambda: self.message_id)
        self.message_id: int | None = None
        self.page: int | None = None
        """The page that the message was posted for."""
        self.messages_below = 0
        self.move_down = False
        """The next write is to be a new message, at the foot of the channel."""
        self.deleted = False
        self._reactions: set[str] = set()
        self._may_have_posted = owner.restored
        """A post may have reached Discord without our hearing of it."""
        self._posting = False
        """A post has begun, and is repeated until Discord says which message it made."""
        self._replaced = ReplacedMessages(delivery, self._channel, self._old_ones_deleted)

    @property
    def can_write(self) -> bool:
        return not self.destination.closed

    @property
    def is_posted(self) -> bool:
        return self.message_id is not None

    @property
    def owes_write(self) -> bool:
        return self._posting or self.move_down

    @property
    def is_busy(self) -> bool:
        return bool(self._replaced.left) and self.can_write

    def restore(self, row: MessageRow) -> None:
        self.destination.restore(row)
        self.message_id, self.page = row.message_id, row.page
        unfinished = (row.draft or "").split()
        self._posting = _POSTING in unfinished
        self._replaced.left += [word for word in unfinished if word != _POSTING]

    async def write(self, screen: Screen | None, shown: Shown) -> None:
        try:
            await (self._delete() if screen is None else self._edit_or_post(screen, shown))
        except discord.HTTPException as error:
            shown.needs_write |= await self.destination.note_refusal(error, screen)
            if self.destination.closed:
                self.message_id = None
                await self._remember()
        finally:
            self._replaced.delete_soon()

    def is_complete(self, screen: Screen) -> bool:
        return self._reactions.issuperset(screen.reactions)

    async def complete(self, screen: Screen, shown: Shown) -> None:
        assert self.message_id is not None
        message = self._channel().get_partial_message(self.message_id)
        try:
            for emoji in screen.reactions:
                if emoji not in self._reactions:
                    self._delivery.outbox.note_call()
                    await message.add_reaction(emoji)
                    self._reactions.add(emoji)
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
            if error.code == failures.UNKNOWN_MESSAGE:
                self.deleted = True
                shown.forget()
            else:
                self.destination.note_reactions_refused(error)

    async def answer_in_place(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        clicked, turns_page = reply.interaction.message, self._turns_page(screen)
        # A DM shows the next page at once, though a new message is about to take over.
        if clicked is None or clicked.id != self.message_id or (turns_page and self.destination.is_public):
            return False
        answered = await shown.send(screen, reply.update)
        shown.needs_write |= turns_page
        return answered is not None

    async def answer_anew(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        message_id = None
        if not self._posting:
            # An answer has no nonce. If its id never comes back, only its token can delete it again.
            await self._remember(reply.interaction.token)
            # Anybody may ask for a message anew, so it pings nobody.
            message_id = await shown.send(replace(screen, ping=()), reply.public, new_message=True)
            if message_id is None and not reply.answered:
                self._replaced.left.append(reply.interaction.token)
        if message_id is None:
            self.move_down = True
            return False
        await self._take_over(message_id, screen)
        return True

    def _turns_page(self, screen: Screen) -> bool:
        """In public a screen with no page turns it too: a result or a pause must not keep the reactions."""
        return screen.page != self.page and (screen.page is not None or self.destination.is_public)

    async def _delete(self) -> None:
        self._posting = self.move_down = False
        if self.message_id:
            await delete_if_possible(self._channel().get_partial_message(self.message_id).delete())
            self.message_id = None
            await self._delivery.store.forget_messages(self._owner.id, self.slot)

    async def _edit_or_post(self, screen: Screen, shown: Shown) -> None:
        destination = self.destination
        await destination.open()
        wants_new = destination.can_post and (self.owes_write or self._turns_page(screen))
        self._posting &= destination.can_post
        self.move_down = False
        if not wants_new and destination.can_edit and await self._edit(screen, shown):
            self.page = screen.page if destination.is_public else self.page
        elif destination.can_post:
            await self._post(screen, shown)
        else:
            raise Blocked

    async def _edit(self, screen: Screen, shown: Shown) -> bool:
        """Gives `False` if it takes a new message."""
        if self.message_id is None or self.deleted:
            return False
        message = self._channel().get_partial_message(self.message_id)
        try:
            await shown.send(screen, lambda content: message.edit(**content.to_edit()))
        except discord.HTTPException as error:
            if error.code not in _POST_ANEW:
                raise
            self.deleted = error.code == failures.UNKNOWN_MESSAGE
            return False
        return True

    async def _post(self, screen: Screen, shown: Shown) -> None:
        repeated, self._may_have_posted = self._may_have_posted, True
        occasion = f"{self._owner.id}/{self.slot}/{self._occasion()}"
        nonce = hashlib.sha256(occasion.encode()).hexdigest()[:_NONCE_LENGTH]

        async def send(content: Payload) -> discord.Message:
            message: discord.Message = await self._channel().send(**content.to_send(), nonce=nonce)
            return message

        if self.message_id:
            # Stored first. Otherwise a restart would edit the old message, and leave the new one behind.
            self._posting = True
            await self._remember()
        # For a repeated nonce Discord gives back the first message, with what that one showed.
        # So such a post confirms nothing, and an edit follows it.
        try:
            sent = replace(screen, awaited=None) if repeated else screen
            message = await shown.send(sent, send, new_message=True)
        except failures.CALL_FAILED as error:
            self._posting = failures.may_pass(error)
            raise
        self._may_have_posted = False
        if repeated:
            shown.forget()
        await self._take_over(message.id, screen)

    async def _take_over(self, message_id: int, screen: Screen) -> None:
        if self.message_id not in (None, message_id) and not self.deleted:
            self._replaced.left.append(str(self.message_id))
        self.message_id, self.page, self.messages_below = message_id, screen.page, 0
        self.deleted = self._posting = self.move_down = False
        self._reactions = set()
        await self._remember()
        self._replaced.delete_soon()

    async def _old_ones_deleted(self) -> None:
        if self.message_id:
            await self._remember()
        self._owner.on_up_to_date()

    async def _remember(self, *answer_under_way: str) -> None:
        unfinished = " ".join([*[_POSTING] * self._posting, *self._replaced.left, *answer_under_way]) or None
        row = MessageRow(
            self._owner.id,
            self.slot,
            self.destination.channel_id,
            self.message_id,
            self.page,
            draft=unfinished,
        )
        try:
            await self._delivery.store.save_message(row)
        except StoreError as error:
            log.warning("Could not store a message's id, so a restart will post it again: %s", error)

    def _channel(self) -> discord.PartialMessageable:
        assert self.destination.channel_id is not None
        return self._delivery.client.get_partial_messageable(self.destination.channel_id)
