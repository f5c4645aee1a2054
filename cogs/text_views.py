"""Brings a person's own messages at a table in line with their choice of text or pictures."""

from contextlib import suppress

from cogs.messages.sync import MessageSync
from db.standings import Standings
from db.store import StoreError
from engines.contract import Seat
from tables import text_races
from tables.live_tables import LiveTables
from tables.model import AnyTable
from tables.preferences import Preferences
from tables.refusals import TableClosed


class TextViews:
    def __init__(
        self, preferences: Preferences, tables: LiveTables, messages: MessageSync, standings: Standings
    ) -> None:
        self._preferences = preferences
        self._tables = tables
        self._messages = messages
        self._standings = standings

    async def prepare_new(self, table: AnyTable, now: int) -> AnyTable:
        """For a private table that is about to open."""
        if not self._begins_reading(table, 0):
            return table
        return text_races.begin_reading(table, now, 0, await self._best_by_text(table, 0))

    async def prepare_view(self, table: AnyTable, seat: Seat) -> None:
        """Call before a seat's private view is shown."""
        if self._begins_reading(table, seat):
            best = await self._best_by_text(table, seat)
            with suppress(TableClosed):
                await self._tables.change(table.id, text_races.begin_reading, seat, best)

    async def follow_switch(self, user_id: int) -> None:
        for messages in list(self._messages.tables.values()):
            if (seat := messages.table.find_seat(user_id)) is not None:
                if messages.table.place.private or messages.has_private_view(seat):
                    with suppress(StoreError):  # Then the race keeps its pictures.
                        await self.prepare_view(messages.table, seat)
                messages.refresh()

    def _begins_reading(self, table: AnyTable, seat: Seat) -> bool:
        wants_text = table.players[seat].id in self._preferences.text_readers
        return wants_text and table.game is not None and not text_races.may_read_text(table, seat)

    async def _best_by_text(self, table: AnyTable, seat: Seat) -> int | None:
        key = text_races.best_times_key(table.engine.key, by_text=True)
        return await self._standings.personal_best(key, table.players[seat].id)
