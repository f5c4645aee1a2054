"""Messages that a newer one has replaced. They are deleted in the background, also after a restart."""

import logging
from collections.abc import Awaitable, Callable

import discord
from discord.webhook.async_ import async_context

from cogs.messages import failures
from cogs.messages.synced import Wiring, retry_wait

log = logging.getLogger(__name__)


class Leftovers:
    def __init__(
        self,
        wiring: Wiring,
        channel: Callable[[], discord.PartialMessageable],
        on_gone: Callable[[], Awaitable[None]],
    ) -> None:
        self._wiring = wiring
        self._channel = channel
        self._on_gone = on_gone
        self._left: list[str] = []
        self._sweeping = False
        self.answer_under_way: str | None = None
        """The token of an answer that is left over if the bot dies now."""

    def __bool__(self) -> bool:
        return bool(self._left)

    def add(self, *leftovers: str) -> None:
        """Each is a message's id, or the token of an interaction that may have been answered with one."""
        self._left += leftovers

    def to_store(self) -> list[str]:
        return [*self._left, self.answer_under_way] if self.answer_under_way else self._left

    def sweep(self) -> None:
        if self._left and not self._sweeping:
            self._sweeping = True
            self._wiring.clock.spawn(self._delete_all())

    async def _delete_all(self, failed: int = 0) -> None:
        try:
            while self._left:
                await self._delete(self._left[0])
                del self._left[0]
        except failures.CALL_FAILED as error:
            log.info("An old message stays for now: %s", failures.describe(error))
            self._wiring.clock.later(retry_wait(failed), lambda: self._delete_all(failed + 1))
            return
        self._sweeping = False
        await self._on_gone()

    async def _delete(self, leftover: str) -> None:
        client = self._wiring.client
        if leftover.isdecimal():
            await delete_message(self._channel(), int(leftover))
        elif client.application_id:
            webhook = discord.Webhook.partial(client.application_id, leftover, client=client)
            # discord.py has no public way to this route without the interaction itself.
            delete = async_context.get().delete_original_interaction_response
            await _unless_hopeless(delete(webhook.id, leftover, session=webhook.session))


async def delete_message(channel: discord.PartialMessageable, message_id: int) -> None:
    """Raises only if another try could work."""
    await _unless_hopeless(channel.get_partial_message(message_id).delete())


async def _unless_hopeless(deletion: Awaitable[None]) -> None:
    try:
        await deletion
    except discord.HTTPException as error:
        if failures.may_pass(error):
            raise
        log.debug("An old message is gone, or cannot be deleted: %s", failures.describe(error))
