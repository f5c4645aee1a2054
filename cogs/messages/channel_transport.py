"""Writes a message in a channel or DM. Its id is stored, so that it outlives the process.

An edit uses the token of the message's newest click while that lasts, since such a call does not count
against Discord's global limit. All else uses the bot's own rights.
"""

import hashlib
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from cogs.messages import failures
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.destinations import Destination
from cogs.messages.payload import Payload
from cogs.messages.replaced import ReplacedMessages, delete_if_possible
from cogs.messages.reply import Reply
from cogs.messages.shown import Shown
from cogs.messages.token_message import TokenMessage
from cogs.messages.transport import Blocked
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError
from tables.clock import SECOND

log = logging.getLogger(__name__)

_NONCE_LENGTH = 25
_NONCES_TRIED_AT_ONCE = 20
_POSTING = "posting"
_EMOJI_STYLE = "\ufe0f"
_POST_ANEW = (failures.UNKNOWN_MESSAGE, failures.OLD_MESSAGE_EDITS_USED_UP, failures.THREAD_ARCHIVED)


def nonce_for(occasion: str) -> str:
    return hashlib.sha256(occasion.encode()).hexdigest()[:_NONCE_LENGTH]


class ChannelTransport:
    needs_token = False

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
        self.posted_at = 0
        """By our own clock where that is known. If it is ahead of Discord's, every id looks old."""
        self.messages_below = 0
        self.move_down = False
        """The next write is to be a new message, at the foot of the channel."""
        self.deleted = False
        self._token: TokenMessage | None = None
        self._reactions: set[str] = set()
        self._used_nonces = 0
        """Those of this post that belong to messages which have been deleted since."""
        self._may_have_posted = owner.restored
        """A post may have reached Discord without our hearing of it."""
        self._posting = False
        """A post has begun, and is repeated until Discord says which message it made."""
        self._unanswered_nonce: str | None = None
        """That of a post which failed, and which Discord may have carried out all the same."""
        self._replaced = ReplacedMessages(delivery, self._channel, self._old_ones_deleted)

    @property
    def can_write(self) -> bool:
        return self.destination.worth_trying

    @property
    def counts_against_limit(self) -> bool:
        return self._live_token() is None or self.owes_write

    @property
    def has_reactions(self) -> bool:
        return bool(self._reactions)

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
        self.posted_at = round(discord.utils.snowflake_time(row.message_id or 0).timestamp() * SECOND)
        unfinished = (row.draft or "").split()
        self._posting = _POSTING in unfinished
        self._replaced.left += [word for word in unfinished if word != _POSTING]

    def forget_token(self) -> None:
        self._token = None

    def note_reactions_removed(self, emoji: str | None) -> None:
        """Somebody has taken the bot's reaction off, or with no emoji, all of them."""
        self._reactions = {
            one for one in self._reactions if emoji and one.strip(_EMOJI_STYLE) != emoji.strip(_EMOJI_STYLE)
        }

    async def write(self, screen: Screen | None, shown: Shown) -> None:
        try:
            await (self._delete() if screen is None else self._edit_or_post(screen, shown))
            self.destination.note_success()
        except discord.HTTPException as error:
            shown.needs_write |= await self.destination.note_refusal(error, screen)
            if not self.can_write and self.message_id is None:
                await self._remember()  # A row with no message says that the DM is closed.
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
        # A race or a new page must appear once, on the new message. Only a DM shows its next page early.
        waits_for_new = (turns_page and self.destination.is_public) or (self.move_down and screen.race)
        if clicked is None or clicked.id != self.message_id or waits_for_new:
            return False
        self._token = await shown.send(screen, reply.update_with)
        shown.needs_write |= turns_page
        if self._token:
            self.destination.note_success()
        return self._token is not None

    def note_click(self, reply: Reply) -> None:
        if (clicked := reply.clicked_message) and clicked.id == self.message_id:
            self._token = clicked

    async def answer_anew(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        answer, could_attach = None, reply.may_attach
        if not self._posting:
            # An answer has no nonce. If its id never comes back, only its token can delete it again.
            await self._remember(reply.interaction.token)
            # Anybody may ask for a message anew, so that pings nobody.
            sent = screen if screen.pings_once and not self.is_posted else replace(screen, ping=())
            answer = await shown.send(sent, reply.public_with, new_message=True)
            was_refused = could_attach and not reply.may_attach  # Then its token is used for a second try.
            if answer is None and not (reply.answered or was_refused):
                self._replaced.left.append(reply.interaction.token)
        if answer is None:
            self.move_down = True
            return False
        await self._take_over(answer.id, screen, answer)
        return True

    def _turns_page(self, screen: Screen) -> bool:
        """In public a screen with no page turns it too: a result or a pause must not keep the reactions."""
        return screen.page != self.page and (screen.page is not None or self.destination.is_public)

    async def _delete(self) -> None:
        self._posting = self.move_down = False
        await self._take_back_unanswered()
        if self.message_id:
            await delete_if_possible(self._channel().get_partial_message(self.message_id).delete())
            self.message_id = self._token = None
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
        if await self._edit_by_token(screen, shown):
            return True
        message = self._channel().get_partial_message(self.message_id)
        try:
            await shown.send(screen, lambda content: message.edit(**content.to_edit()))
        except discord.HTTPException as error:
            if error.code not in _POST_ANEW:
                raise
            self.deleted = error.code == failures.UNKNOWN_MESSAGE
            return False
        return True

    async def _edit_by_token(self, screen: Screen, shown: Shown) -> bool:
        if (token := self._live_token()) is None:
            return False
        try:
            await shown.send(screen, partial(token.edit, self._delivery.client))
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
            # The edit by the channel finds out why, since a token's errors say little about the channel.
            self._token = None
            self._delivery.outbox.note_call()
            return False
        return True

    def _live_token(self) -> TokenMessage | None:
        return self._token if self._token and self._delivery.clock.now() < self._token.expires else None

    async def _post(self, screen: Screen, shown: Shown) -> None:
        repeated, self._may_have_posted = self._may_have_posted, True
        occasion = f"{self._owner.id}/{self.slot}/{self._occasion()}" + "+" * self._used_nonces
        nonce = nonce_for(occasion)
        if nonce != self._unanswered_nonce:
            await self._take_back_unanswered()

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
            sent = replace(sent, ping=()) if screen.pings_once and self.is_posted else sent
            message = await shown.send(sent, send, new_message=True)
        except failures.CALL_FAILED as error:
            if isinstance(error, discord.HTTPException) and error.code == failures.UNKNOWN_MESSAGE:
                # The nonce is that of a message which has been deleted, so the post needs another.
                self._used_nonces += 1
                if self._used_nonces % _NONCES_TRIED_AT_ONCE:
                    self._may_have_posted = repeated
                    return await self._post(screen, shown)
            self._posting = failures.may_pass(error)
            self._unanswered_nonce = nonce if self._posting else None
            raise
        self._may_have_posted, self._unanswered_nonce = False, None
        if repeated:
            shown.forget()
        return await self._take_over(message.id, screen)

    async def _take_back_unanswered(self) -> None:
        """Only a repeat of its nonce gives its id. If it never arrived, the repeat is what gets deleted."""
        if self._unanswered_nonce is None:
            return
        self._delivery.outbox.note_call()
        try:
            message = await self._channel().send("…", nonce=self._unanswered_nonce, silent=True)
            self._replaced.left.append(str(message.id))
        except discord.HTTPException as error:
            if failures.may_pass(error):
                raise
        self._unanswered_nonce = None

    async def _take_over(self, message_id: int, screen: Screen, token: TokenMessage | None = None) -> None:
        if self.message_id not in (None, message_id) and not self.deleted:
            self._replaced.left.append(str(self.message_id))
        self.message_id, self.page, self.messages_below = message_id, screen.page, 0
        self.posted_at = self._delivery.clock.now()
        self.deleted = self._posting = self.move_down = False
        self._token, self._reactions, self._used_nonces = token, set(), 0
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
