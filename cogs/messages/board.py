"""The table's main message in its channel."""

from typing import TYPE_CHECKING

import discord

from cogs.messages import failures, permissions
from cogs.messages.outbox import Urgency
from cogs.messages.posted import Posted
from cogs.messages.reply import Reply
from cogs.screens.game import board_screen
from cogs.screens.screen import Screen
from tables.clock import SECOND, Timer
from tables.model import Ending

if TYPE_CHECKING:
    from cogs.messages.table import TableMessages

BURIED_UNDER = 6
"""About a phone's screen of chat."""
RACE_EDIT_GAP = 2 * SECOND
"""Leaves room for the reveal and the result within about 5 edits in 5 s."""


class Board(Posted["TableMessages"]):
    def __init__(self, stage: "TableMessages") -> None:
        super().__init__(stage, "board", stage.table.place.channel_id)
        self.false_starts: set[tuple[int, int, str]] = set()
        """Message, person and emoji of each reaction that came too early and is still on."""
        self._reactions_added: set[str] = set()
        self._messages_below = 0
        self._move_down = False
        self._pace: Timer | None = None

    def compose(self) -> Screen | None:
        stage, table = self._stage, self._stage.table
        if table.place.private or not table.revision:  # Stored before shown.
            return None
        return stage.for_channel(board_screen(table, stage.presenter, stage.extras(self.draft)))

    def note_chat(self) -> None:
        self._messages_below += 1

    def note_change(self) -> None:
        """A buried board moves down with the next change that shows, not while people only chat."""
        if self._messages_below >= BURIED_UNDER and (screen := self.compose()) and screen != self._attempted:
            self._move_down |= screen.page is None and not screen.race

    def _turns_page(self, screen: Screen) -> bool:
        return screen.page != self.page  # Also to no page: a result or a pause must not keep the reactions.

    async def post_as_answer(self, reply: Reply) -> None:
        """Put the board at the foot of the channel. Call while `held`."""
        async with self._writing:
            screen = self.compose()
            assert screen is not None
            if screen.race and screen.reactions and self.message_id:
                await reply.note(
                    "A card is up. The next one comes at the foot of the channel.", fleeting=True
                )
            elif message_id := await self._answer_in_public(screen, reply):
                await self._replace_with(message_id, screen)
            else:
                self._move_down = True
                await reply.note("The board is on its way to the foot of the channel.", fleeting=True)

    async def _answer_in_public(self, screen: Screen, reply: Reply) -> int | None:
        """An answer has no nonce. If its id never comes back, only its token can take it away again."""
        if self._posting:
            return None
        token = self._leftovers.answer_under_way = reply.interaction.token
        try:
            await self._remember()
            message_id = await self._answer_with(screen, reply.public, new_message=True)
        finally:
            self._leftovers.answer_under_way = None
        if message_id is None and not reply.answered:
            self._leftovers.add(token)
        return message_id

    async def _post(self, screen: Screen) -> None:
        # Stored first: after a crash an edit would do for the old board, and the new one would be left over.
        self._posting = True
        await self._remember()
        await super()._post(screen)

    @property
    def _urgency(self) -> Urgency:
        screen = self.compose()
        return Urgency.REVEAL if screen and screen.race and not _is_open_race(screen) else Urgency.BOARD

    def _schedule(self, urgency: Urgency | None) -> None:
        if self._pace:
            self._pace.cancel()
        clock, screen = self._wiring.clock, self.compose()
        wait = self._delivered_at + RACE_EDIT_GAP - clock.now()
        if screen and _is_open_race(screen) and screen != self._attempted and wait > 0:
            self._pace = clock.later(wait, self.flush)
        else:
            super()._schedule(urgency)

    def _holds_up_play(self) -> bool:
        screen = self.compose()
        return bool(screen and screen.awaited is not None) or super()._holds_up_play()

    def _outdated(self) -> bool:
        self._must_write |= self._move_down
        return super()._outdated()

    async def _replace_with(self, message_id: int, screen: Screen) -> None:
        self._messages_below, self._move_down = 0, False
        self._reactions_added = set()
        self.false_starts = {tap for tap in self.false_starts if tap[0] == message_id}
        await super()._replace_with(message_id, screen)

    async def _write(self, screen: Screen | None) -> None:
        stage = self._stage
        move_down, self._move_down = self._move_down, False
        self._posting &= screen is not None and stage.table.ending is not Ending.PLACE_GONE and stage.can_post
        if screen is None or stage.table.ending is Ending.PLACE_GONE:
            return
        try:
            moving = (move_down or self._posting or self._turns_page(screen)) and stage.can_post
            if permissions.VIEW not in stage.missing and not moving and await self._edit(screen):
                self.page = screen.page
            elif stage.can_post:
                await self._post(screen)
            else:
                await stage.pause_unseen()
        except discord.HTTPException as error:
            if error.code == failures.UNKNOWN_CHANNEL:
                await stage.close_homeless()
            elif error.status == 403 or error.code == failures.THREAD_LOCKED:
                self._must_write = stage.note_refused(self._refused_permission(error, screen))
            else:
                raise

    def _owes_follow_up(self, screen: Screen) -> bool:
        lacks_reactions = self._delivered == screen and not self._reactions_added.issuperset(screen.reactions)
        return lacks_reactions or super()._owes_follow_up(screen)

    async def _follow_up(self, screen: Screen) -> None:
        assert self.message_id is not None
        message = self._channel().get_partial_message(self.message_id)
        for emoji in screen.reactions:
            if emoji in self._reactions_added:
                continue
            self._wiring.outbox.note_call()
            try:
                await message.add_reaction(emoji)
            except discord.HTTPException as error:
                if failures.may_pass(error):
                    raise
                if error.code == failures.UNKNOWN_MESSAGE:
                    self.lose()
                elif error.code in (failures.MISSING_PERMISSIONS, failures.MISSING_ACCESS):
                    self._stage.note_refused(permissions.REACT)
                else:  # Say, the message is full of other people's reactions.
                    self._stage.turn_without_reactions = self._stage.table.prompt.turn
                return
            self._reactions_added.add(emoji)
        await super()._follow_up(screen)

    def _refused_permission(self, error: discord.HTTPException, screen: Screen) -> str:
        """Discord does not say which one, so try the mildest first."""
        if error.code == failures.MISSING_PERMISSIONS and screen.pictures:
            return permissions.ATTACH
        if error.code == failures.THREAD_LOCKED:
            return permissions.SEND_IN_THREADS
        if error.code == failures.MISSING_ACCESS or not self._stage.can_post:
            return permissions.VIEW
        return permissions.to_send(self._stage.channel)


def _is_open_race(screen: Screen) -> bool:
    return screen.race and screen.awaited is None
