"""Messages by DM: a player's own view, and the greeting that tells a lobby whether DMs are open."""

from typing import TYPE_CHECKING

import discord

from cogs.messages.outbox import Urgency
from cogs.messages.posted import Posted
from cogs.screens.game import dm_screen
from cogs.screens.notices import greeting_screen
from cogs.screens.screen import Screen
from db.store import MessageRow
from engines.contract import Seat
from tables.players import Person

if TYPE_CHECKING:
    from cogs.messages.table import TableMessages

DM_SLOT = "dm "
GREETING_SLOT = "greeting "
_CANNOT_DM = (50007, 50278)


class _ToPerson(Posted["TableMessages"]):
    def __init__(self, stage: "TableMessages", slot: str, user_id: int) -> None:
        super().__init__(stage, slot, None)
        self.user_id = user_id
        self.closed = False

    def restore(self, row: MessageRow) -> None:
        super().restore(row)
        self.closed = row.message_id is None

    async def _write(self, screen: Screen | None) -> None:
        try:
            if screen is not None:
                self._channel_id = self._channel_id or await self._open()
            await super()._write(screen)
        except discord.HTTPException as error:
            if error.status != 403 and error.code not in _CANNOT_DM:
                raise
            # Stored, because Discord bans a host whose calls are refused too often.
            self.closed, self.message_id = True, None
            await self._remember()
            self._stage.refresh()

    async def _open(self) -> int:
        people = self._wiring.store.people
        channel_id = await people.dm_channel(self.user_id)
        if channel_id is None:
            channel_id = (await self._wiring.client.create_dm(discord.Object(self.user_id))).id
            await people.save_dm_channel(self.user_id, channel_id)
        return channel_id


class DirectMessage(_ToPerson):
    _previews_next_page = True

    def __init__(self, stage: "TableMessages", seat: Seat) -> None:
        super().__init__(stage, f"{DM_SLOT}{seat}", stage.table.players[seat].id)
        self._seat = seat

    @property
    def _urgency(self) -> Urgency:
        return Urgency.MOVERS_DM if self._seat in self._stage.table.prompt.waiting else Urgency.OTHER

    def compose(self) -> Screen | None:
        stage = self._stage
        if self.closed or not isinstance(stage.table.players[self._seat], Person):
            return None
        return dm_screen(stage.table, stage.presenter, self._seat, stage.extras(self.draft))


class Greeting(_ToPerson):
    """Discord tells that DMs are closed only by refusing one. This one is deleted at the deal."""

    _urgency = Urgency.OTHER

    def __init__(self, stage: "TableMessages", user_id: int) -> None:
        super().__init__(stage, f"{GREETING_SLOT}{user_id}", user_id)

    def compose(self) -> Screen | None:
        return (
            None if self.closed else greeting_screen(self._stage.table, self._stage.presenter, self.user_id)
        )

    def _occasion(self) -> object:
        return self._stage.table.touched_at  # Somebody who leaves and comes back is greeted again.
