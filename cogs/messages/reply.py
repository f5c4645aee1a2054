"""Answering one interaction: in one call if that is quick, and in time if it is not."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from types import TracebackType
from typing import Self, TypeVar

import discord

from cogs.messages import failures, payload
from cogs.messages.payload import Payload
from cogs.screens import refusals
from cogs.screens.screen import Screen, screen
from db.store import StoreError
from engines.contract import IllegalAction, Refusal
from tables.clock import MINUTE, SECOND, Clock
from tables.refusals import StalePrompt

log = logging.getLogger(__name__)

T = TypeVar("T")

# Discord allows 3 s, counted from before the click reached us.
ACKNOWLEDGE_AFTER = 1500
TOKEN_LIFE = 15 * MINUTE - MINUTE // 2
_FLEETING_NOTE_LIFE = 8 * SECOND
_SLIPS = (IllegalAction, StalePrompt, refusals.Explained)


@dataclass(frozen=True)
class TokenMessage:
    """A private message, which only an interaction's token can edit."""

    webhook: discord.Webhook
    expires: int
    id: int
    answer_to: discord.Interaction | None = None
    """Set if the message is that interaction's own answer, which has a route of its own."""

    async def edit(self, content: Payload) -> discord.Message:
        if self.answer_to:
            return await self.answer_to.edit_original_response(**content.to_edit())
        return await self.webhook.edit_message(self.id, **content.to_edit())

    async def delete(self) -> None:
        with suppress(*failures.CALL_FAILED):  # It may have been dismissed.
            if self.answer_to:
                await self.answer_to.delete_original_response()
            else:
                await self.webhook.delete_message(self.id)


class Reply:
    """Use as `async with`: a refusal raised inside becomes a private note, and no click goes unanswered.

    A call that fails gives `None` and raises nothing, since by then the move is stored.
    """

    def __init__(self, interaction: discord.Interaction, clock: Clock) -> None:
        self.interaction = interaction
        self._response = interaction.response
        # The two refer to each other, which would keep every clicked message until a full collection.
        del interaction._cs_response  # type: ignore[attr-defined]
        self._clock = clock
        self._expires = clock.now() + TOKEN_LIFE
        self._turn = asyncio.Lock()
        self._thinking = False
        self._watchdog = clock.later(ACKNOWLEDGE_AFTER, self.acknowledge)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        if isinstance(error, Refusal):
            await self.note(refusals.word(error), fleeting=isinstance(error, _SLIPS))
        elif isinstance(error, StoreError):
            log.error("The database refused a change: %s", error)
            await self.note(refusals.NOT_SAVED)
        elif isinstance(error, Exception):
            await self.note(refusals.UNEXPECTED)
        elif error is None:
            await self.acknowledge()
        self._watchdog.cancel()
        return isinstance(error, Refusal | StoreError)

    @property
    def user_id(self) -> int:
        return self.interaction.user.id

    @property
    def answered(self) -> bool:
        return self._response.is_done()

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
            self._clock.later(_FLEETING_NOTE_LIFE, message.delete)

    async def update(self, new: Screen | Payload) -> TokenMessage | None:
        """Replace the message that was clicked."""
        content = await self._built(new)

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

    async def private(self, new: Screen | Payload) -> TokenMessage | None:
        """Send a message that only this person sees."""
        content = await self._built(new)

        async def call() -> TokenMessage:
            if not self.answered:
                sent = await self._response.send_message(**content.to_send(), ephemeral=True)
                return self._own_answer(sent.message_id)
            if self._thinking:
                edited = await self.interaction.edit_original_response(**content.to_edit())
                self._thinking = False
                return self._own_answer(edited.id)
            followup = await self.interaction.followup.send(**content.to_send(), ephemeral=True, wait=True)
            return TokenMessage(self.interaction.followup, self._expires, followup.id)

        return await self._call(call)

    async def public(self, content: Payload) -> int | None:
        """Send a message to the channel and give its id, unless it is too late for a public answer."""

        async def call() -> int | None:
            if self.answered:
                return None
            return (await self._response.send_message(**content.to_send())).message_id

        return await self._call(call)

    async def _built(self, new: Screen | Payload) -> Payload:
        if isinstance(new, Payload):
            return new
        may_attach = self.interaction.guild_id is None or self.interaction.app_permissions.attach_files
        return await payload.build(new if may_attach else payload.without_pictures(new))

    def _own_answer(self, message_id: int | None) -> TokenMessage:
        assert message_id is not None
        return TokenMessage(self.interaction.followup, self._expires, message_id, self.interaction)

    async def _call(self, call: Callable[[], Awaitable[T]]) -> T | None:
        async with self._turn:
            try:
                return await call()
            except failures.CALL_FAILED as error:
                log.warning("An answer to an interaction failed: %s", failures.describe(error))
                return None
