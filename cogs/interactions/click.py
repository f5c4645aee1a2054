"""One click, and the way to answer it with the message that it was on."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

import discord

from cogs.messages.own_view import PrivateView
from cogs.messages.reply import Reply
from cogs.messages.synced import SyncedMessage
from cogs.messages.table import TableMessages
from cogs.screens.game import scene_of
from cogs.screens.ids import ControlId, Verb
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import Screen, screen
from cogs.services import Services
from engines.contract import IllegalAction, Refusal
from tables.model import AnyTable

Step: TypeAlias = Callable[..., AnyTable]


@dataclass(frozen=True)
class Click:
    services: Services
    reply: Reply
    control: ControlId
    value: str
    """What was picked in a menu."""

    @property
    def interaction(self) -> discord.Interaction:
        return self.reply.interaction

    @property
    def user_id(self) -> int:
        return self.reply.user_id

    @property
    def choice(self) -> str:
        return self.control.choice + self.value

    @property
    def named_game(self) -> AnyPresenter:
        """The game whose name the choice begins with."""
        if presenter := self.services.presenters.get(self.choice.partition(" ")[0]):
            return presenter
        raise UnknownControl

    @property
    def is_private(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def show(self, shown: Screen) -> None:
        """In private: in place of the clicked message if that is private too."""
        await (self.reply.update if self.is_private else self.reply.private)(shown)

    @property
    def stage(self) -> TableMessages:
        return self.services.messages.stage(self.control.table)

    @property
    def surface(self) -> SyncedMessage[TableMessages] | None:
        """`None` for a leftover copy, such as an old board that could not be deleted."""
        stage, message = self.stage, self.interaction.message
        assert message is not None
        if stage.table.game is None and (message.flags.ephemeral or not self.interaction.guild_id):
            raise UnknownControl  # A lobby has no private view and no DM to click on.
        if message.flags.ephemeral:
            return stage.private_view(stage.table.seat_of(self.user_id))
        posted = stage.board if self.interaction.guild_id else stage.dms[stage.table.seat_of(self.user_id)]
        # A message newer than the known one is the new board, clicked before its id came back.
        return posted if message.id >= (posted.message_id or 0) else None

    async def change(self, step: Step, *args: object) -> None:
        """Change the table, and answer with the clicked message."""
        await self.in_place(lambda: self.services.tables.change(self.control.table, step, *args))

    async def in_place(self, request: Callable[[], Awaitable[object]]) -> None:
        """Make a request whose answer is the clicked message, brought up to date."""
        stage, surface = self.stage, self.surface
        if surface is None:
            await request()
            await self.reply.update(screen("-# This board has been replaced by a newer message."))
            return
        with surface.held():
            try:
                await request()
            except Refusal as refusal:
                # Only a click on it can revive a private view whose token is gone.
                if isinstance(surface, PrivateView):
                    await surface.answer(self.reply)
                if isinstance(refusal, IllegalAction):
                    scene = scene_of(stage.table, stage.table.find_seat(self.user_id))
                    if words := stage.presenter.explain(scene, refusal):
                        raise Explained(words) from refusal
                raise
            if not await surface.answer(self.reply):
                await self.reply.acknowledge()


Handlers: TypeAlias = dict[Verb, Callable[[Click], Awaitable[None]]]
