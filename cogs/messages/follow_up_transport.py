"""Writes a notice beside a token board, as a follow-up to the board's newest tap."""

from contextlib import suppress
from functools import partial

from cogs.messages import failures
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.replaced import delete_if_possible
from cogs.messages.reply import Reply
from cogs.messages.shown import Shown
from cogs.messages.token_message import TokenMessage
from cogs.messages.token_transport import TokenTransport
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError


class FollowUpTransport:
    """A post is tried once. It has no nonce, so a second try could ping twice."""

    needs_token = counts_against_limit = owes_write = is_busy = deleted = False
    can_write = is_posted = True

    def __init__(self, delivery: Delivery, owner: Owner, slot: str, board: TokenTransport) -> None:
        self._delivery = delivery
        self._owner = owner
        self.slot = slot
        self._board = board
        self._message: TokenMessage | None = None
        self._page: int | None = None

    def restore(self, row: MessageRow) -> None:
        if row.token and row.expires and row.message_id:
            self._message = TokenMessage(row.token, row.expires, row.message_id, is_original=False)
            self._page = row.page

    async def write(self, screen: Screen | None, shown: Shown) -> None:
        delivery, old = self._delivery, self._message
        is_in_reach = old is not None and delivery.clock.now() < old.expires
        if old and screen and screen.page == self._page:
            if is_in_reach:
                await shown.send(screen, partial(old.edit, delivery.client))
            return
        if old:
            if is_in_reach:
                await delete_if_possible(old.delete(delivery.client))
            self._message = None
            await delivery.store.forget_messages(self._owner.id, self.slot)
        if screen and (token := self._board.spend_follow_up()):
            with suppress(*failures.CALL_FAILED, StoreError):
                new = await shown.send(screen, partial(token.follow_up, delivery.client), new_message=True)
                self._message, self._page = new, screen.page
                row = MessageRow(self._owner.id, self.slot, None, new.id, screen.page, new.token, new.expires)
                await delivery.store.save_message(row)

    def is_complete(self, screen: Screen) -> bool:
        return True

    async def complete(self, screen: Screen, shown: Shown) -> None:
        """A token puts on no reactions."""

    async def answer_in_place(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        return False

    def note_click(self, reply: Reply) -> None:
        """A notice keeps the token that posted it."""

    async def answer_anew(self, screen: Screen, reply: Reply, shown: Shown) -> bool:
        return False
