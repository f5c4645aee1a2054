"""The table's messages in its channel: the board, and the notices beside it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import discord

from cogs.delivery import failures, permissions
from cogs.delivery.outbox import Urgency
from cogs.delivery.posted import Posted
from cogs.delivery.reply import Reply
from cogs.screens.game import board_screen
from cogs.screens.screen import Screen
from render.picture import Picture
from tables.model import Ending

if TYPE_CHECKING:
    from cogs.delivery.stage import Stage

BURIED_UNDER = 6
"""About a phone's screen of chat."""


class Board(Posted):
    _urgency = Urgency.BOARD

    def __init__(self, stage: "Stage") -> None:
        super().__init__(stage, "board", stage.table.place.channel_id)
        self._messages_below = 0
        self._move_down = False

    def compose(self) -> Screen | None:
        stage = self._stage
        if not stage.table.revision:
            return None  # Stored before shown.
        return stage.for_channel(board_screen(stage.table, stage.face, stage.warning))

    def note_chat(self) -> None:
        self._messages_below += 1

    def note_change(self) -> None:
        """A buried board moves down with the next change, not while people only chat."""
        self._move_down |= self._messages_below >= BURIED_UNDER

    async def post_as_answer(self, reply: Reply) -> None:
        """Put the board at the foot of the channel. Call while `held`."""
        async with self._writing:
            screen = self.compose()
            assert screen is not None
            message_id = await reply.public(screen)
            if message_id is None:
                self._move_down = self._unsure = True
                await reply.note("The board is on its way to the foot of the channel.")
            else:
                self._shown, self._unsure = screen, False
                await self._replace_with(message_id)

    def _outdated(self) -> bool:
        return self._move_down or super()._outdated()

    async def _replace_with(self, message_id: int) -> None:
        self._messages_below, self._move_down = 0, False
        await super()._replace_with(message_id)

    async def _write(self, screen: Screen | None) -> None:
        stage = self._stage
        move_down, self._move_down = self._move_down, False
        if screen is None or stage.table.ending is Ending.PLACE_GONE:
            return
        try:
            may_edit = permissions.VIEW not in stage.missing and not (move_down and stage.can_post)
            if may_edit and await self._edit(screen):
                return
            if stage.can_post:
                await self._post(screen)
            else:
                await stage.pause_unseen()
        except discord.HTTPException as error:
            if error.code == failures.UNKNOWN_CHANNEL:
                await stage.close_homeless()
            elif error.status == 403 or error.code == failures.THREAD_LOCKED:
                self._unsure = stage.note_refused(self._refused_permission(error, screen))
            else:
                raise

    def _refused_permission(self, error: discord.HTTPException, screen: Screen) -> str:
        """Discord does not say which one, so try the mildest first."""
        has_picture = any(isinstance(block, Picture) for block in screen.blocks)
        if error.code == failures.MISSING_PERMISSIONS and has_picture:
            return permissions.ATTACH
        if error.code == failures.THREAD_LOCKED:
            return permissions.SEND_IN_THREADS
        if error.code == failures.MISSING_ACCESS or not self._stage.can_post:
            return permissions.VIEW
        return permissions.to_send(self._stage.channel)


class Notice(Posted):
    """A short message that is there only while it is true."""

    _urgency = Urgency.OTHER

    def __init__(self, stage: "Stage", slot: str, compose: Callable[[], Screen | None]) -> None:
        super().__init__(stage, slot, stage.table.place.channel_id)
        self._compose = compose

    def compose(self) -> Screen | None:
        return self._compose() if self._stage.can_post else None

    def _occasion(self) -> int:
        return self._stage.table.prompt.number
