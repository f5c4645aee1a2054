"""The message in which a server lists its open tables."""

from collections.abc import Iterable, Mapping

from cogs.messages import permissions
from cogs.messages.channel_transport import ChannelTransport
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.destinations import ChannelDestination
from cogs.messages.synced import SyncedMessage
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import Screen
from cogs.screens.table_lists import open_tables_screen
from db.servers import owner_id_of
from db.store import MessageRow
from tables.model import AnyTable
from tables.places import ServerChannel
from tables.server_settings import ServerSettings
from words import words_for


class OpenTablesMessage:
    """A server's list in one channel. A list that has moved elsewhere stays until its message is deleted."""

    def __init__(
        self, delivery: Delivery, owner: Owner, place: ServerChannel, presenters: Mapping[str, AnyPresenter]
    ) -> None:
        self._client = delivery.client
        self.place = place
        self._presenters = presenters
        self.language: str | None = None
        """`None` while the server wants no list here."""
        self._tables: dict[str, AnyTable] = {}
        self.channel = ChannelDestination(delivery, owner.id, place)
        transport = ChannelTransport(delivery, owner, f"open tables {place.channel_id}", self.channel)
        self.board = SyncedMessage(delivery, owner, self._screen, transport)

    def note_table(self, table: AnyTable) -> bool:
        """Gives whether the list may have changed. A move never changes it."""
        before = self._tables.get(table.id)
        if table.live and table.crowds_channel:
            self._tables[table.id] = table
            return before is None or before.game is None
        return self._tables.pop(table.id, None) is not None

    def refresh(self, redraw: bool = False) -> None:
        self.board.refresh(redraw)

    def posted(self) -> list[SyncedMessage[ChannelTransport]]:
        return [self.board]

    def _screen(self) -> Screen | None:
        if self.language is None:
            return None
        tables = [
            table
            for table in self._tables.values()
            if permissions.is_open_to_readers(self._client, table.place, self.place)
        ]
        lobbies = [table for table in tables if table.has_free_seat]
        games = sum(table.game is not None for table in tables)
        return open_tables_screen(lobbies, games, self._presenters, words_for(self.language))


class OpenTablesMessages:
    """Those of all the servers that this process serves."""

    def __init__(self, delivery: Delivery, presenters: Mapping[str, AnyPresenter]) -> None:
        self._delivery = delivery
        self._presenters = presenters
        self._by_server: dict[int | None, dict[int, OpenTablesMessage]] = {}
        """Then by channel."""

    def in_server(self, guild_id: int | None) -> list[OpenTablesMessage]:
        return list(self._by_server.get(guild_id, {}).values())

    def restore(self, guild_id: int, rows: Iterable[MessageRow]) -> None:
        for row in rows:
            assert row.channel_id is not None
            board = self._in_channel(guild_id, row.channel_id).board
            board.transport.restore(row)
            board.forget_content()

    def follow_settings(self, guild_id: int, settings: ServerSettings, tables: Iterable[AnyTable]) -> None:
        """Writes nothing by itself. `tables` are the server's."""
        for message in self.in_server(guild_id):
            message.language = None
        if settings.list_channel:
            message = self._in_channel(guild_id, settings.list_channel)
            message.language = settings.language or settings.list_language
            for table in tables:
                message.note_table(table)

    def show_table(self, table: AnyTable, redraw: bool) -> None:
        for message in self.in_server(table.place.guild_id):
            if message.note_table(table):
                message.refresh(redraw)

    def redraw(self) -> None:
        for guild_id in self._by_server:
            for message in self.in_server(guild_id):
                message.refresh(redraw=True)

    def _in_channel(self, guild_id: int, channel_id: int) -> OpenTablesMessage:
        def let_go_if_done() -> None:
            if channel_id in here and here[channel_id].language is None and here[channel_id].board.up_to_date:
                del here[channel_id]

        here = self._by_server.setdefault(guild_id, {})
        if channel_id not in here:
            # As if restored, since its nonce may be that of a post whose id was never stored.
            owner = Owner(owner_id_of(guild_id), let_go_if_done, restored=True)
            place = ServerChannel(guild_id, channel_id, server_name="")
            here[channel_id] = OpenTablesMessage(self._delivery, owner, place, self._presenters)
        return here[channel_id]
