"""Messages that a newer one has replaced. They are deleted in the background, also after a restart."""

import logging
from collections.abc import Awaitable, Callable

import discord

from cogs.messages import failures
from cogs.messages.delivery import Delivery
from cogs.messages.token_message import delete_original

log = logging.getLogger(__name__)


class ReplacedMessages:
    def __init__(
        self,
        delivery: Delivery,
        channel: Callable[[], discord.PartialMessageable],
        on_all_deleted: Callable[[], Awaitable[None]],
    ) -> None:
        self._delivery = delivery
        self._channel = channel
        self._on_all_deleted = on_all_deleted
        self.left: list[str] = []
        """Each is a message's id, or the token of an interaction that may have been answered with one."""
        self._deleting = False

    def delete_soon(self) -> None:
        if self.left and not self._deleting:
            self._deleting = True
            self._delivery.clock.spawn(self._delete_all())

    async def _delete_all(self, failed: int = 0) -> None:
        try:
            while self.left:
                await delete_if_possible(self._deletion(self.left[0]))
                del self.left[0]
        except failures.CALL_FAILED as error:
            log.info("An old message stays for now: %s", failures.describe(error))
            self._delivery.clock.later(failures.retry_wait(failed), lambda: self._delete_all(failed + 1))
            return
        self._deleting = False
        await self._on_all_deleted()

    def _deletion(self, message: str) -> Awaitable[None]:
        if message.isdecimal():
            return self._channel().get_partial_message(int(message)).delete()
        return delete_original(self._delivery.client, message)


async def delete_if_possible(deletion: Awaitable[None]) -> None:
    """Raises only if another try could work."""
    try:
        await deletion
    except discord.HTTPException as error:
        if failures.may_pass(error):
            raise
        log.debug("An old message is gone, or cannot be deleted: %s", failures.describe(error))
