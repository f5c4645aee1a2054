"""Answering one interaction: in one call if that is quick, and in time if it is not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from types import TracebackType
from typing import Self, TypeVar

import discord

from cogs.messages import failures, payload
from cogs.messages.payload import Payload
from cogs.messages.token_message import TokenMessage
from cogs.messages.uploads import UploadBans
from cogs.screens import refusals
from cogs.screens.permissions import UPLOADS_LIMITED, permission_warning
from cogs.screens.screen import Screen, Upload, screen
from cogs.screens.text import small
from db.store import StoreError
from engines.contract import IllegalAction, Refusal
from tables.clock import MINUTE, SECOND, Clock
from tables.refusals import StalePrompt
from words import Words, words_for
from workers.pool import WorkerFailed

log = logging.getLogger(__name__)

T = TypeVar("T")

# Discord allows 3 s, counted from before the click reached us.
ACKNOWLEDGE_AFTER = 1500
TOKEN_LIFE = 15 * MINUTE - MINUTE // 2
_FLEETING_NOTE_LIFE = 8 * SECOND
_MISTAKEN_TAPS = (IllegalAction, StalePrompt, refusals.Explained)
"""Refusals whose notes delete themselves."""
_LANGUAGE = "language"


def language_of(interaction: discord.Interaction) -> str:
    """The one that the person has chosen, once their `Reply` is made, or else their Discord's."""
    return interaction.extras.get(_LANGUAGE) or interaction.locale.value


class Reply:
    """Use as `async with`: a refusal raised inside becomes a private note, and no click goes unanswered.

    A call that fails gives `None` and raises nothing, since by then the move is stored.
    """

    def __init__(
        self,
        interaction: discord.Interaction,
        clock: Clock,
        upload_bans: UploadBans,
        as_text: bool,
        chosen_language: str | None,
    ) -> None:
        self.interaction = interaction
        self.as_text = as_text
        """The person wants words in place of pictures, in all that they alone read."""
        self._response = interaction.response
        self.choose_language(chosen_language)
        self._clock = clock
        self._upload_bans = upload_bans
        self._expires = clock.now() + TOKEN_LIFE
        self._one_call = asyncio.Lock()
        self._thinking = False
        self._unsaid = False
        """The last thing that the person was to be shown has not reached them."""
        self._deadline = clock.later(ACKNOWLEDGE_AFTER, self.acknowledge)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if isinstance(error, Refusal):
            await self.note(refusals.word(error, self.words), fleeting=isinstance(error, _MISTAKEN_TAPS))
        elif isinstance(error, StoreError):
            log.error("The database refused a change: %s", error)
            await self.note(self.words(refusals.NOT_SAVED))
        elif isinstance(error, WorkerFailed):
            log.warning("A request could not be worked out: %s", error)
            await self.note(self.words("I couldn't work that out just now. Try again in a minute."))
        elif isinstance(error, Exception):
            await self.note(self.words(refusals.UNEXPECTED))
        if error is None and (self._unsaid or self._thinking):
            await self.note(self.words("Discord did not take my answer. Please try again."))
        if error is None or isinstance(error, Exception):
            await self.acknowledge()
        self._deadline.cancel()
        return isinstance(error, Refusal | StoreError | WorkerFailed)

    def choose_language(self, chosen: str | None) -> None:
        self.interaction.extras[_LANGUAGE] = chosen
        self.language = language_of(self.interaction)
        self.words = words_for(self.language)

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def answered(self) -> bool:
        return self._response.is_done()

    @property
    def may_attach(self) -> bool:
        guild_id = self.interaction.guild_id
        allowed = guild_id is None or self.interaction.app_permissions.attach_files
        return allowed and not self._upload_bans.holds_in(guild_id)

    @property
    def may_answer_publicly(self) -> bool:
        """A server that has not installed the app lets it speak only for those who may use outside apps."""
        interaction, granted = self.interaction, self.interaction.permissions
        if interaction.guild_id is None or interaction.is_guild_integration():
            return True
        in_thread = isinstance(interaction.channel, discord.Thread)
        may_post = granted.send_messages_in_threads if in_thread else granted.send_messages
        has_bot = interaction.client.get_guild(interaction.guild_id) is not None
        return has_bot or (may_post and granted.use_external_apps)

    @property
    def clicked_message(self) -> TokenMessage | None:
        """Once a click is acknowledged or answered in place, its token can edit the clicked message."""
        kinds = discord.InteractionResponseType
        if self.interaction.message and self._response.type in (
            kinds.deferred_message_update,
            kinds.message_update,
        ):
            return self._own_answer(self.interaction.message.id)
        return None

    async def acknowledge(self) -> None:
        async def call() -> None:
            if not self.answered:
                # A deferral fixes who sees a command's answer, and private is the safe guess.
                await self._response.defer(ephemeral=True)
                self._thinking = self.interaction.type is discord.InteractionType.application_command

        await self._call(call)

    async def note(self, text: str, fleeting: bool = False) -> None:
        """A fleeting note deletes itself: on a phone, a few would push the board off the screen."""
        message = await self.private(screen(text))
        if message and fleeting:
            client = self.interaction.client
            self._clock.later(_FLEETING_NOTE_LIFE, lambda: failures.ignoring(lambda: message.delete(client)))

    async def update(self, new: Screen) -> TokenMessage | None:
        """Replace the message that was clicked."""
        message = self.interaction.message
        is_own = self.interaction.context.dm_channel or (message is not None and message.flags.ephemeral)
        return await self._show(self._for_reader(new) if is_own else new, self.update_with)

    async def private(self, new: Screen) -> TokenMessage | None:
        """Send a message that only this person sees."""
        return await self._show(self._for_reader(new), self.private_with)

    async def revise(self, message: TokenMessage, new: Screen) -> None:
        """Replace a private message that this reply has shown."""

        async def edit(content: Payload) -> TokenMessage | None:
            edited = await self._call(lambda: message.edit(self.interaction.client, content))
            return message if edited else None

        await self._show(self._for_reader(new), edit)

    async def publish(self, new: Callable[[Words], Screen], language: str, late: bool = False) -> None:
        """Answer the whole channel in its `language`; or in private, if it is too late or they read text.

        What is known to be `late` may follow an earlier answer.
        """
        send = partial(self.public_with, may_follow_up=late)
        if self.as_text or not await self._show(new(words_for(language)), send):
            await self.private(new(self.words))

    async def update_with(self, content: Payload) -> TokenMessage | None:
        async def call() -> TokenMessage:
            try:
                if self.answered:
                    await self.interaction.edit_original_response(**content.to_edit())
                else:
                    await self._response.edit_message(**content.to_edit())
            except discord.HTTPException as error:
                content.note_failure(error)
                raise
            return self._own_answer(self.interaction.message.id if self.interaction.message else None)

        return await self._call(call)

    async def private_with(self, content: Payload) -> TokenMessage | None:
        async def call() -> TokenMessage:
            if not self.answered:
                sent = await self._response.send_message(**content.to_send(), ephemeral=True)
                return self._own_answer(sent.message_id)
            if self._thinking:
                edited = await self.interaction.edit_original_response(**content.to_edit())
                self._thinking = False
                return self._own_answer(edited.id)
            followup = await self.interaction.followup.send(**content.to_send(), ephemeral=True, wait=True)
            return TokenMessage(self.interaction.token, self._expires, followup.id, is_original=False)

        message = await self._call(call)
        self._unsaid = message is None
        return message

    async def public_with(self, content: Payload, may_follow_up: bool = False) -> TokenMessage | None:
        """Send a message to the channel, unless that is banned or it is too late for a public answer."""

        async def call() -> TokenMessage | None:
            if not self.may_answer_publicly:
                return None
            if self.answered and may_follow_up and not self._thinking:  # Else it would be the private answer.
                followup = await self.interaction.followup.send(**content.to_send(), wait=True)
                return TokenMessage(self.interaction.token, self._expires, followup.id, is_original=False)
            if self.answered:
                return None
            return self._own_answer((await self._response.send_message(**content.to_send())).message_id)

        return await self._call(call)

    async def _show(
        self, new: Screen, call: Callable[[Payload], Awaitable[TokenMessage | None]]
    ) -> TokenMessage | None:
        could_attach = self.may_attach
        message = await call(await payload.build(new if could_attach else self._without_files(new)))
        if message is None and could_attach and not self.may_attach:  # The refusal has taught us why.
            message = await call(await payload.build(self._without_files(new)))
        self._unsaid = message is None
        return message

    def _for_reader(self, new: Screen) -> Screen:
        return payload.without_pictures(new) if self.as_text else new

    def _without_files(self, new: Screen) -> Screen:
        blocks = tuple(block for block in new.blocks if not isinstance(block, Upload))
        has_files = bool(new.pictures) or blocks != new.blocks
        if has_files and self._upload_bans.holds_in(self.interaction.guild_id):
            blocks += (small(permission_warning([UPLOADS_LIMITED], self.words)),)
        return payload.without_pictures(replace(new, blocks=blocks))

    def _own_answer(self, message_id: int | None) -> TokenMessage:
        assert message_id is not None
        return TokenMessage(self.interaction.token, self._expires, message_id)

    async def _call(self, call: Callable[[], Awaitable[T]]) -> T | None:
        async with self._one_call:
            try:
                return await call()
            except failures.CALL_FAILED as error:
                log.warning("An answer to an interaction failed: %s", failures.describe(error))
                self._upload_bans.note(error, self.interaction.guild_id)
                return None
