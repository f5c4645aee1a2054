"""Keeps the messages of every table, night and crowd, from its opening until the last is written."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from cogs.messages.crowd import CrowdMessages
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.night import NightMessages
from cogs.messages.open_tables import OpenTablesMessage, OpenTablesMessages
from cogs.messages.reports import AllWritten
from cogs.messages.schedule import AllScheduleMessages, ScheduleMessages
from cogs.messages.table import TableMessages
from cogs.screens.presenter import AnyPresenter
from db.servers import owner_id_of
from db.store import MessageRow
from tables.crowd.model import Crowd
from tables.model import AnyTable
from tables.night.model import Night
from tables.preferences import Preferences
from tables.refusals import NightOver, TableClosed
from tables.server_settings import ServerSettings


class MessageSync:
    def __init__(
        self, delivery: Delivery, presenters: Mapping[str, AnyPresenter], preferences: Preferences
    ) -> None:
        self._delivery = delivery
        self._presenters = presenters
        self._preferences = preferences
        self.tables: dict[str, TableMessages] = {}
        self.nights: dict[str, NightMessages] = {}
        self.schedules = AllScheduleMessages(delivery, presenters)
        self.crowds: dict[str, CrowdMessages] = {}
        self.lists = OpenTablesMessages(delivery, presenters)
        self._by_channel: dict[int, dict[str, TableMessages]] = {}
        """Those of the live tables that have a board, by the table's id."""

    def of_table(self, table_id: str) -> TableMessages:
        if table_id not in self.tables:
            raise TableClosed
        return self.tables[table_id]

    def of_night(self, night_id: str) -> NightMessages:
        if night_id not in self.nights:
            raise NightOver
        return self.nights[night_id]

    def of_tables_in(self, channel_id: int) -> list[TableMessages]:
        return list(self._by_channel.get(channel_id, {}).values())

    def board_id(self, table_id: str) -> int | None:
        """If this process has posted that table's board."""
        messages = self.tables.get(table_id)
        return messages.board.transport.message_id if messages else None

    def in_server(
        self, guild_id: int
    ) -> list[TableMessages | CrowdMessages | NightMessages | ScheduleMessages | OpenTablesMessage]:
        crowds = [one for one in self.crowds.values() if one.crowd.place.guild_id == guild_id]
        nights = [one for one in self.nights.values() if one.night.place.guild_id == guild_id]
        return [
            *self._tables_of_server(guild_id),
            *nights,
            *crowds,
            *self.schedules.in_server(guild_id),
            *self.lists.in_server(guild_id),
        ]

    async def of_remote_table(self, table: AnyTable) -> TableMessages:
        """For answering one click on a table that another process owns."""
        messages = self._for_table(table, Owner(table.id, lambda: None, remote=True))
        messages.restore(await self._delivery.store.messages(table.id))
        return messages

    @contextmanager
    def opening_table(self, table: AnyTable) -> Iterator[TableMessages]:
        """Holds a message back while the table is stored, so that `show_opened` can answer with it."""
        messages = self._add_table(table, restored=False)
        with (messages.thread_line or messages.main).held():
            try:
                yield messages
            finally:
                if not messages.table.revision:
                    del self.tables[table.id]

    @contextmanager
    def opening_night(self, night: Night) -> Iterator[NightMessages]:
        messages = self._add_night(night, restored=False)
        with messages.board.held():
            try:
                yield messages
            finally:
                if not messages.night.revision:
                    del self.nights[night.id]

    @contextmanager
    def opening_crowd(self, crowd: Crowd) -> Iterator[CrowdMessages]:
        messages = self._add_crowd(crowd, restored=False)
        with messages.board.held():
            try:
                yield messages
            finally:
                if not messages.crowd.revision:
                    del self.crowds[crowd.id]

    async def restore(
        self,
        tables: Iterable[AnyTable],
        nights: Iterable[Night],
        crowds: Iterable[Crowd],
        servers: Mapping[int, ServerSettings],
    ) -> None:
        rows: defaultdict[str, list[MessageRow]] = defaultdict(list)
        for row in await self._delivery.store.messages():
            rows[row.owner_id].append(row)
        for night in nights:
            self._add_night(night, restored=True).restore(rows[night.id])
        for crowd in crowds:
            self._add_crowd(crowd, restored=True).restore(rows[crowd.id])
        for table in tables:
            messages = self._add_table(table, restored=True)
            messages.restore(rows[table.id])
            self._note_table(table, messages)
        for guild_id, settings in servers.items():
            self.lists.restore(guild_id, rows[owner_id_of(guild_id)])
            if settings.list_channel:
                self._follow_settings(guild_id, settings)

    async def show_settings(self, guild_id: int, settings: ServerSettings) -> None:
        self._follow_settings(guild_id, settings)
        for message in self.lists.in_server(guild_id):
            message.refresh()

    def show_table(self, table: AnyTable, redraw: bool) -> None:
        messages = self.tables.get(table.id) or self._add_table(table, restored=table.revision > 1)
        night = self._note_table(table, messages)
        messages.show(table, redraw)
        self.lists.show_table(table, redraw)
        if night:
            night.board.refresh(redraw)

    def show_night(self, night: Night) -> None:
        (self.nights.get(night.id) or self._add_night(night, restored=True)).show(night)

    def show_crowd(self, crowd: Crowd) -> None:
        unshown = replace(crowd, revision=0)
        (self.crowds.get(crowd.id) or self._add_crowd(unshown, restored=crowd.revision > 1)).show(crowd)

    async def redraw_the_rest(self) -> None:
        """After an outage, whose end has shown each live table again."""
        for table in list(self.tables.values()):
            if not table.table.live:
                table.refresh(redraw=True)
        for night in list(self.nights.values()):
            night.refresh(redraw=True)
        for crowd in list(self.crowds.values()):
            crowd.refresh(redraw=True)
        self.lists.redraw()

    def _tables_of_server(self, guild_id: int) -> list[TableMessages]:
        return [one for one in self.tables.values() if one.table.place.guild_id == guild_id]

    def _follow_settings(self, guild_id: int, settings: ServerSettings) -> None:
        tables = (one.table for one in self._tables_of_server(guild_id) if one.table.revision)
        self.lists.follow_settings(guild_id, settings, tables)

    def _note_table(self, table: AnyTable, messages: TableMessages) -> NightMessages | None:
        """Gives the night whose scoreboard changes with this table, if one does."""
        channel_id = table.place.channel_id
        if table.live and table.place.has_board:
            self._by_channel.setdefault(channel_id, {})[table.id] = messages
        elif (here := self._by_channel.get(channel_id, {})).pop(table.id, None) and not here:
            del self._by_channel[channel_id]
        night = self.nights.get(table.night.night_id) if table.night else None
        return night if night and night.note_table(table) else None

    def _for_table(self, table: AnyTable, owner: Owner) -> TableMessages:
        presenter = self._presenters[table.engine.key]
        return TableMessages(self._delivery, owner, table, presenter, self._preferences)

    def _add_table(self, table: AnyTable, restored: bool) -> TableMessages:
        def let_go_if_done() -> None:
            messages = self.tables.get(table_id)
            if messages and not messages.table.live and messages.up_to_date:
                del self.tables[table_id]
                self._report_written(table_id, messages.table.worth_keeping)

        table_id = table.id
        self.tables[table_id] = self._for_table(table, Owner(table_id, let_go_if_done, restored))
        return self.tables[table_id]

    def _add_night(self, night: Night, restored: bool) -> NightMessages:
        def let_go_if_done() -> None:
            messages = self.nights.get(night.id)
            if messages and not messages.night.live and messages.up_to_date:
                del self.nights[night.id]
                self._report_written(night.id, worth_keeping=True)

        owner = Owner(night.id, let_go_if_done, restored)
        self.nights[night.id] = NightMessages(self._delivery, owner, night, self._presenters)
        return self.nights[night.id]

    def _add_crowd(self, crowd: Crowd, restored: bool) -> CrowdMessages:
        def let_go_if_done() -> None:
            if (messages := self.crowds.get(crowd.id)) and messages.is_finished:
                del self.crowds[crowd.id]
                self._report_written(crowd.id, worth_keeping=True)

        owner, presenter = Owner(crowd.id, let_go_if_done, restored), self._presenters[crowd.game]
        self.crowds[crowd.id] = CrowdMessages(self._delivery, owner, crowd, presenter, self._preferences)
        return self.crowds[crowd.id]

    def _report_written(self, owner_id: str, worth_keeping: bool) -> None:
        self._delivery.clock.spawn(self._delivery.report(AllWritten(owner_id, worth_keeping)))
