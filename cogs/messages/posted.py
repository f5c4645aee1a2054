"""A message in a channel or DM, whose id is stored so that it outlives the process."""

import hashlib
import logging
from abc import abstractmethod
from dataclasses import replace

import discord

from cogs.messages import failures
from cogs.messages.leftovers import Leftovers, delete_message
from cogs.messages.outbox import Urgency
from cogs.messages.payload import Payload
from cogs.messages.reply import Reply, TokenMessage
from cogs.messages.synced import OwnerT, SyncedMessage
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError

log = logging.getLogger(__name__)

_NONCE_LENGTH = 25
_POSTING = "posting"
_POST_ANEW = (failures.UNKNOWN_MESSAGE, failures.OLD_MESSAGE_EDITS_USED_UP, failures.THREAD_ARCHIVED)


class Posted(SyncedMessage[OwnerT]):
    _previews_next_page = False
    """Whether a click is answered in place even though a new message is about to take over."""

    def __init__(self, stage: OwnerT, slot: str, channel_id: int | None) -> None:
        super().__init__(stage, slot)
        self._channel_id = channel_id
        self.message_id: int | None = None
        self.page: int | None = None
        """The page that the message was posted for."""
        self._deleted = False
        self._may_have_posted = stage.restored
        """A send may have reached Discord without our hearing of it."""
        self._owed_to_a_click = False
        """Somebody has clicked it and waits, so its next write does not queue behind others."""
        self._posting = False
        """A send has begun, and is repeated until Discord says which message it made."""
        self._leftovers = Leftovers(self._wiring, self._channel, self._leftovers_gone)

    @property
    @abstractmethod
    def _urgency(self) -> Urgency: ...

    def restore(self, row: MessageRow) -> None:
        self._channel_id, self.message_id, self._must_write = row.channel_id, row.message_id, True
        self.page = row.page
        unfinished = (row.draft or "").split()
        self._posting = _POSTING in unfinished
        self._leftovers.add(*(word for word in unfinished if word != _POSTING))

    @property
    def settled(self) -> bool:
        return not self._leftovers and super().settled

    async def answer(self, reply: Reply) -> TokenMessage | None:
        screen, clicked = self.compose(), reply.interaction.message
        answered = None
        if screen and clicked and clicked.id == self.message_id:
            turns_page = self._turns_page(screen)
            if self._previews_next_page or not turns_page:
                answered = await super().answer(reply)
                self._must_write |= turns_page
        self._owed_to_a_click = answered is None
        return answered

    async def flush(self) -> None:
        await super().flush()
        self._leftovers.sweep()

    def _outdated(self) -> bool:
        self._must_write |= self._posting and not self._writing.locked()
        return super()._outdated()

    def _turns_page(self, screen: Screen) -> bool:
        return screen.page not in (None, self.page)

    def lose(self) -> None:
        """The message was deleted."""
        self._deleted = self._must_write = True
        self.refresh()

    def _schedule(self, urgency: Urgency | None) -> None:
        if self._owed_to_a_click:
            urgency, self._owed_to_a_click = min(self._urgency, Urgency.CLICKED), False
        elif urgency is Urgency.CATCH_UP and self._holds_up_play():
            urgency = None
        self._wiring.outbox.submit(self.flush, urgency or self._urgency)

    def _holds_up_play(self) -> bool:
        """Then it cannot wait for the trickle after an outage."""
        return self.message_id is None and self._urgency <= Urgency.BOARD  # Its channel has nothing to click.

    async def _write(self, screen: Screen | None) -> None:
        if screen is None:
            self._posting = False
            if self.message_id:
                await delete_message(self._channel(), self.message_id)
                self.message_id = None
                await self._wiring.store.forget_messages(self._stage.id, self.slot)
        elif self._posting or self._turns_page(screen) or not await self._edit(screen):
            await self._post(screen)

    async def _edit(self, screen: Screen) -> bool:
        """Gives `False` if it takes a new message."""
        if self.message_id is None or self._deleted:
            return False
        message = self._channel().get_partial_message(self.message_id)
        try:
            await self._send(screen, lambda content: message.edit(**content.to_edit()))
        except discord.HTTPException as error:
            if error.code not in _POST_ANEW:
                raise
            self._deleted = error.code == failures.UNKNOWN_MESSAGE
            return False
        return True

    async def _post(self, screen: Screen) -> None:
        repeated, self._may_have_posted = self._may_have_posted, True
        occasion = f"{self._stage.id}/{self.slot}/{self._occasion()}"
        nonce = hashlib.sha256(occasion.encode()).hexdigest()[:_NONCE_LENGTH]

        async def send(content: Payload) -> discord.Message:
            message: discord.Message = await self._channel().send(**content.to_send(), nonce=nonce)
            return message

        # For a repeated nonce Discord gives back the first message, with what that one showed.
        # So such a send confirms nothing, and an edit follows it.
        try:
            message = await self._send(
                replace(screen, awaited=None) if repeated else screen, send, new_message=True
            )
        except failures.CALL_FAILED as error:
            self._posting = failures.may_pass(error)
            raise
        self._may_have_posted = False
        if repeated:
            self._must_write, self._delivered, self._uploaded = True, None, ()
        await self._replace_with(message.id, screen)

    def _occasion(self) -> object:
        """What tells this send from the slot's others, the same after a restart."""
        return self.message_id

    async def _replace_with(self, message_id: int, screen: Screen) -> None:
        old = None if self._deleted else self.message_id
        self.message_id, self._deleted, self.page = message_id, False, screen.page
        self._posting = False
        if old and old != message_id:
            self._leftovers.add(str(old))
        await self._remember()
        self._leftovers.sweep()

    async def _leftovers_gone(self) -> None:
        if self.message_id:
            await self._remember()
        self.refresh()

    async def _remember(self) -> None:
        unfinished = " ".join([_POSTING] * self._posting + self._leftovers.to_store()) or None
        row = MessageRow(
            self._stage.id, self.slot, self._channel_id, self.message_id, self.page, draft=unfinished
        )
        try:
            await self._wiring.store.save_message(row)
        except StoreError as error:
            log.warning("Could not store a message's id, so a restart will post it again: %s", error)

    def _channel(self) -> discord.PartialMessageable:
        assert self._channel_id is not None
        return self._wiring.client.get_partial_messageable(self._channel_id)
