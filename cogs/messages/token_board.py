"""The board of a table in a chat that lacks the bot. Only the token of a recent interaction can write it."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from cogs.messages.delivery import Delivery, Owner
from cogs.messages.follow_up_transport import FollowUpTransport
from cogs.messages.reply import TOKEN_LIFE, Reply
from cogs.messages.reports import OutOfReach
from cogs.messages.synced import SyncedMessage
from cogs.messages.token_transport import TokenTransport
from cogs.messages.transport import Transport
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError
from tables.clock import SECOND, Timer
from tables.model import AnyTable

_RENEWED_WITHIN = TOKEN_LIFE // 2
"""Of its token's end. Only a living token can delete the board that a new one replaces."""
_LAST_WRITE = 10 * SECOND
"""Before its token's end, the clocks stop, so that the board can still say so."""


class TokenBoard:
    def __init__(
        self,
        delivery: Delivery,
        owner: Owner,
        slot: str,
        table: Callable[[], AnyTable],
        compose: Callable[[], Screen | None],
    ) -> None:
        self._delivery = delivery
        self._owner = owner
        self._table = table
        self.transport = TokenTransport(
            delivery, owner, slot, table().place.guild_id, is_public=True, on_change=self.watch_token
        )
        self.message = SyncedMessage(delivery, owner, compose, self.transport)
        self.notices: dict[str, SyncedMessage[FollowUpTransport]] = {}
        """By slot."""
        self._alarm: Timer | None = None
        self._renewals = 0

    @property
    def messages(self) -> list[SyncedMessage[Transport]]:
        return [self.message, *self.notices.values()]

    def add_notice(self, slot: str, compose: Callable[[], Screen | None]) -> None:
        transport = FollowUpTransport(self._delivery, self._owner, slot, self.transport)
        self.notices[slot] = SyncedMessage(self._delivery, self._owner, compose, transport)

    def restore(self, row: MessageRow) -> None:
        message = self.notices.get(row.slot, self.message)
        if message.transport.slot == row.slot:
            message.transport.restore(row)
            message.forget_content()

    @asynccontextmanager
    async def renewed_by(self, reply: Reply) -> AsyncIterator[None]:
        """Around the handling of a tap or command at the table, whose token replaces one that is old.

        A tap on the board lends its token. Any other can only post the board anew.
        """
        if not self._is_old() or reply.interaction.channel_id != self._table().place.channel_id:
            yield
            return
        self._renewals += 1
        with self.message.held():
            try:
                if self._is_tapped(reply):
                    await reply.acknowledge()
                    if await self.transport.take_clicked(reply):
                        self.message.forget_content()
                yield
            finally:
                self._renewals -= 1
                if self._is_old() and not self._renewals:
                    await self.message.answer_anew(reply)
                self.watch_token()

    def watch_token(self) -> None:
        """Stop the table's clocks when the board can no longer show what they do."""
        if self._alarm:
            self._alarm.cancel()
        if self._table().runs_against_time:
            self._alarm = self._delivery.clock.later(max(0, self._time_left() - _LAST_WRITE), self._ran_out)

    async def _ran_out(self) -> None:
        if self._time_left() > _LAST_WRITE:
            self.watch_token()
        elif not self._renewals:
            with suppress(StoreError):  # Its clocks stand until a save works, which leads here again.
                await self._delivery.report(OutOfReach(self._table().id))

    def is_replaced_copy(self, reply: Reply) -> bool:
        """Whether the tap is on an older board, which could not be deleted."""
        return 0 < _public_tap(reply) < (self.transport.message_id or 0)

    def _is_tapped(self, reply: Reply) -> bool:
        """A message newer than the known one is a board whose id never came back."""
        return _public_tap(reply) >= (self.transport.message_id or 1)

    def _is_old(self) -> bool:
        return self._time_left() < _RENEWED_WITHIN

    def _time_left(self) -> int:
        return self.transport.expires - self._delivery.clock.now()


def _public_tap(reply: Reply) -> int:
    """The id of the public message that was tapped, if the person may have it changed. Otherwise 0."""
    clicked = reply.interaction.message
    return clicked.id if clicked and not clicked.flags.ephemeral and reply.may_answer_publicly else 0
