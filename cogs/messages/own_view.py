"""A player's own view, in a message in the channel that only they see."""

from contextlib import suppress
from typing import TYPE_CHECKING

import discord

from cogs.messages import failures
from cogs.messages.outbox import Urgency
from cogs.messages.reply import Reply, TokenMessage
from cogs.messages.synced import SyncedMessage
from cogs.screens.game import private_screen
from cogs.screens.screen import Screen
from db.store import MessageRow, StoreError
from engines.contract import Seat

if TYPE_CHECKING:
    from cogs.messages.table import TableMessages

PRIVATE_SLOT = "private "


class PrivateView(SyncedMessage["TableMessages"]):
    """Stays current for as long as the token of its newest click lasts."""

    def __init__(self, stage: "TableMessages", seat: Seat) -> None:
        super().__init__(stage, f"{PRIVATE_SLOT}{seat}")
        self._seat = seat
        self._message: TokenMessage | None = None

    def restore(self, row: MessageRow) -> None:
        client = self._wiring.client
        if client.application_id and row.token and row.expires and row.message_id:
            webhook = discord.Webhook.partial(client.application_id, row.token, client=client)
            self._message = TokenMessage(webhook, row.expires, row.message_id)
        if row.draft:
            prompt, _, text = row.draft.partition(" ")
            self.draft = (int(prompt), text)

    def compose(self) -> Screen | None:
        stage = self._stage
        return stage.for_channel(
            private_screen(stage.table, stage.presenter, self._seat, stage.extras(self.draft))
        )

    async def open(self, reply: Reply) -> None:
        """Show the view in a new private message."""
        with self.held():
            async with self._writing:
                screen = self.compose()
                assert screen is not None
                if message := await self._answer_with(screen, reply.private, new_message=True):
                    await self._adopt(message)

    async def answer(self, reply: Reply) -> TokenMessage | None:
        async with self._writing:
            pass  # The click's token is wanted, so wait for a write in flight and do not skip.
        clicked = reply.interaction.message
        if not (self._message and clicked and clicked.id == self._message.id):
            self._uploaded = ()  # An older copy, with older pictures.
        message = await super().answer(reply)
        if message:
            await self._adopt(message)
        return message

    @property
    def _editable(self) -> bool:
        return self._message is not None and self._wiring.clock.now() < self._message.expires

    async def _adopt(self, message: TokenMessage) -> None:
        # A second copy would go stale without showing it.
        if self._message and self._editable and self._message.id != message.id:
            self._wiring.clock.spawn(self._message.delete())
        self._message = message
        row = MessageRow(
            self._stage.table.id,
            self.slot,
            None,
            message.id,
            None,
            message.webhook.token,
            message.expires,
            "{} {}".format(*self.draft),
        )
        with suppress(StoreError):  # Then the view needs a tap on Refresh after a restart.
            await self._wiring.store.save_message(row)

    def _outdated(self) -> bool:
        return self._editable and super()._outdated()

    def _schedule(self, urgency: Urgency | None) -> None:
        if urgency is Urgency.CATCH_UP and not self._stage.table.place.private:
            self._wiring.outbox.submit(self.flush, urgency)
        else:
            self._wiring.clock.spawn(self.flush())  # A token's calls do not count against the global limit.

    async def _write(self, screen: Screen | None) -> None:
        assert screen is not None
        assert self._message is not None
        try:
            await self._send(screen, self._message.edit)
        except discord.HTTPException as error:
            if failures.may_pass(error) or self._must_write:
                raise
            self._message = None  # Dismissed, or its token is dead.
