"""One click, and the way to answer it with the message that it was on."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeAlias, cast

import discord

from cogs.interactions.asker import place_of
from cogs.interactions.repeats import TIME_TO_SEE
from cogs.interactions.token_chats import require_public_answers
from cogs.messages.reply import Reply
from cogs.messages.synced import SyncedMessage
from cogs.messages.table import TableMessages
from cogs.messages.transport import Transport
from cogs.screens.game import scene_of
from cogs.screens.ids import ControlId, Verb
from cogs.screens.presenter import AnyPresenter, Extras
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import Screen, screen
from cogs.screens.text import small
from cogs.services import Services
from engines.contract import Refusal
from tables.model import AnyTable
from words import Words, words_for

Step: TypeAlias = Callable[..., AnyTable]


@dataclass(frozen=True)
class Click:
    services: Services
    reply: Reply
    control: ControlId
    value: str
    """What was picked in a menu."""
    arrived: int
    """Before any wait for the person's roles or for another process's table."""
    remote: TableMessages | None = None
    """Set if another process owns the control's table."""

    @property
    def interaction(self) -> discord.Interaction:
        return self.reply.interaction

    @property
    def user_id(self) -> int:
        return self.reply.user_id

    @property
    def words(self) -> Words:
        return self.reply.words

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

    @property
    def is_on_token_board(self) -> bool:
        """Or on another public message of a chat that lacks the bot, which the person may have changed."""
        is_public = not self.is_private and self.reply.may_answer_publicly
        return is_public and not place_of(self.interaction).has_bot

    @property
    def is_in_bots_dm(self) -> bool:
        return self.interaction.guild_id is None and not self.interaction.context.private_channel

    @property
    def messages(self) -> TableMessages:
        """Those of the control's table."""
        return self.remote or self.services.messages.of_table(self.control.table)

    @property
    def clicked(self) -> SyncedMessage[Transport] | None:
        """`None` for a copy that has been replaced, such as an old board that could not be deleted."""
        messages, message, in_dm = self.messages, self.interaction.message, self.is_in_bots_dm
        assert message is not None
        if messages.table.game is None and (self.is_private or in_dm):
            raise UnknownControl  # A lobby has no private view and no DM to click on.
        if self.is_private:
            return messages.view_of(self.user_id)
        posted = messages.dm(messages.table.seat_of(self.user_id)) if in_dm else messages.board
        # A message newer than the known one is the new board, clicked before its id came back.
        return posted if posted and message.id >= (posted.transport.message_id or 0) else None

    @property
    def is_too_soon(self) -> bool:
        """Whether the control came onto its message too recently for the person to have seen that."""
        clicked, custom_id = self.clicked, cast(dict[str, Any], self.interaction.data)["custom_id"]
        since = clicked.shows_since(custom_id) if clicked else None
        return since is not None and 0 <= self.arrived - since < TIME_TO_SEE

    async def show(self, shown: Screen) -> None:
        """In private: in place of the clicked message if that is private too."""
        await (self.reply.update if self.is_private else self.reply.private)(shown)

    async def change(self, step: Step, *args: object) -> None:
        """Change the table, and answer with the clicked message."""
        await self.in_place(lambda: self.services.tables.change(self.control.table, step, *args))

    async def in_place(self, request: Callable[[], Awaitable[object]]) -> None:
        """Make a request whose answer is the clicked message, brought up to date."""
        messages, clicked = self.messages, self.clicked
        if messages.token_board:
            require_public_answers(self.reply)
        if clicked is None:
            await request()
            words = self.words if self.is_private else words_for(messages.table.language)
            note = words("This board has been replaced by a newer message.")
            await self.reply.update(screen(small(note)))
            return
        with clicked.held():
            try:
                await request()
            except Refusal as refusal:
                if self.is_private:  # Only a click on it can revive a private view whose token is gone.
                    await clicked.answer_in_place(self.reply)
                raise self._in_the_games_words(messages, refusal) from None
            await clicked.answer_in_place(self.reply)

    async def in_own_view(self, request: Callable[[], Awaitable[object]]) -> None:
        """Make a request whose answer is the person's private view, shown anew."""
        messages = self.messages
        view = messages.view_of(self.user_id)
        with view.held():
            try:
                await request()
            except Refusal as refusal:
                raise self._in_the_games_words(messages, refusal) from None
            await view.answer_anew(self.reply)

    def _in_the_games_words(self, messages: TableMessages, refusal: Refusal) -> Refusal:
        table = messages.table
        if table.game is None:
            return refusal
        reader = Extras(language=self.reply.language if table.team_of(self.user_id) else "")
        text = messages.presenter.explain(scene_of(table, table.find_seat(self.user_id), reader), refusal)
        return Explained(text) if text else refusal


Handlers: TypeAlias = dict[Verb, Callable[[Click], Awaitable[None]]]
