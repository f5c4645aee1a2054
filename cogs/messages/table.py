"""All the messages of one table."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import discord

from cogs.messages import failures, payload, permissions
from cogs.messages.board import Board
from cogs.messages.direct import GREETING_SLOT, DirectMessage, Greeting
from cogs.messages.notice import Notice
from cogs.messages.outbox import Urgency
from cogs.messages.own_view import PRIVATE_SLOT, PrivateView
from cogs.messages.posted import Posted
from cogs.messages.reply import Reply
from cogs.messages.synced import SyncedMessage, Wiring
from cogs.screens.game import board_screen, private_screen
from cogs.screens.notices import closed_dm_screen, reminder_screen, summons_screen
from cogs.screens.presenter import AnyPresenter, Extras
from cogs.screens.screen import Screen
from db.store import MessageRow
from engines.contract import Seat
from render.picture import Picture
from tables import play, timers
from tables.model import AnyTable
from tables.pings import Pings
from tables.players import Person
from tables.refusals import TableClosed


class TableMessages:
    def __init__(
        self,
        wiring: Wiring,
        table: AnyTable,
        presenter: AnyPresenter,
        pings: Pings,
        on_finished: Callable[["TableMessages"], None],
        restored: bool = False,
    ) -> None:
        self.wiring = wiring
        self.table = table
        self.presenter = presenter
        self.restored = restored
        self._avatars: tuple[bytes | None, ...] = ()
        self._avatars_asked = False
        self.turn_without_reactions: int | None = None
        self._on_finished = on_finished
        self._refused: set[str] = set()
        self.board = Board(self)
        self._notices = [
            Notice(self, "reminder", lambda: reminder_screen(self.table, presenter, pings.quiet)),
            Notice(self, "summons", lambda: summons_screen(self.table, presenter)),
            Notice(self, "closed dms", lambda: closed_dm_screen(self.table, presenter, self._closed_dms())),
        ]
        self.dms: dict[Seat, DirectMessage] = {}
        self._greetings: dict[int, Greeting] = {}
        self._private_views: dict[Seat, PrivateView] = {}
        self._add_dms()

    @property
    def id(self) -> str:
        return self.table.id

    def restore(self, rows: Iterable[MessageRow]) -> None:
        slots = {posted.slot: posted for posted in self._posted()}
        for row in rows:
            if row.slot.startswith(PRIVATE_SLOT):
                self.private_view(int(row.slot.removeprefix(PRIVATE_SLOT))).restore(row)
            elif row.slot.startswith(GREETING_SLOT):
                self._greeting(int(row.slot.removeprefix(GREETING_SLOT))).restore(row)
            elif row.slot in slots:
                slots[row.slot].restore(row)

    def note_visit(self, slot: str, draft: tuple[int, str]) -> None:
        """Another process has answered a click on a DM."""
        for dm in self.dms.values():
            if dm.slot == slot:
                dm.draft = draft
                dm.doubt()

    def show(self, table: AnyTable, urgency: Urgency | None = None) -> None:
        self.table = table
        self._add_dms()
        self.board.note_change()
        self.refresh(urgency)
        self._draw_ahead()
        wants_avatars = table.game and self.presenter.uses_avatars and urgency is not Urgency.CATCH_UP
        if wants_avatars and not self._avatars_asked:
            self._avatars_asked = True
            self.wiring.clock.spawn(self._load_avatars())

    def refresh(self, urgency: Urgency | None = None) -> None:
        for surface in self._surfaces():
            surface.refresh(urgency)

    async def bring_down(self, reply: Reply) -> None:
        """Show the table's main message anew, as the answer to a command or a click."""
        if self.table.place.private:
            await self.private_view(0).open(reply)
        else:
            with self.board.held():
                await self.board.post_as_answer(reply)

    def private_view(self, seat: Seat) -> PrivateView:
        if seat not in self._private_views:
            self._private_views[seat] = PrivateView(self, seat)
        return self._private_views[seat]

    def surface_settled(self) -> None:
        if not self.table.live and all(surface.settled for surface in self._surfaces()):
            self._on_finished(self)

    @property
    def channel(self) -> discord.abc.GuildChannel | discord.Thread | None:
        """From discord.py's cache, which lacks archived threads."""
        guild = self.wiring.client.get_guild(self.table.place.guild_id or 0)
        return guild.get_channel_or_thread(self.table.place.channel_id) if guild else None

    @property
    def missing(self) -> tuple[str, ...]:
        """Permissions that the bot lacks here, known without a call that would be refused."""
        lacking = {*permissions.missing_in(self.channel), *self._refused}
        if self.table.place.private:
            lacking &= {permissions.ATTACH}
        if not self.presenter.wants_reactions(self.table.options):
            lacking -= permissions.TO_REACT
        return tuple(sorted(lacking))

    @property
    def can_post(self) -> bool:
        return permissions.TO_POST.isdisjoint(self.missing)

    def extras(self, draft: tuple[int, str] = (-1, "")) -> Extras:
        missing, (prompt, text) = self.missing, draft
        failed = self.table.game is not None and self.table.prompt.turn == self.turn_without_reactions
        return Extras(
            missing,
            text if text and self.table.live and prompt == self.table.prompt.number else "",
            permissions.TO_REACT.isdisjoint(missing) and not failed,
            self._avatars,
        )

    def for_channel(self, screen: Screen) -> Screen:
        return payload.without_pictures(screen) if permissions.ATTACH in self.missing else screen

    def note_refused(self, permission: str) -> bool:
        """Remember a refusal that the cache did not foresee. Gives whether it is news."""
        news = permission not in self._refused
        self._refused.add(permission)
        return news

    def recheck_permissions(self) -> None:
        self._refused.clear()

    async def pause_unseen(self) -> None:
        """A table that cannot be shown must not cost anybody their turn."""
        with suppress(TableClosed):
            await self.wiring.tables.change(self.table.id, play.freeze)

    async def close_homeless(self) -> None:
        with suppress(TableClosed):
            await self.wiring.tables.change(self.table.id, play.lose_place)

    def _draw_ahead(self) -> None:
        """Have the picture that a countdown ends on ready when it does."""
        if coming := timers.upcoming(self.table, self.wiring.clock.now()):
            extras, private = self.extras(), coming.place.private
            screen = (
                private_screen(coming, self.presenter, 0, extras)
                if private
                else board_screen(coming, self.presenter, extras)
            )
            for picture in self.for_channel(screen).pictures:
                self.wiring.clock.spawn(self._draw_behind_clicks(picture))

    async def _draw_behind_clicks(self, picture: Picture) -> None:
        async with self.wiring.outbox.easel():
            await picture.draw()

    async def _load_avatars(self) -> None:
        async def load(url: str | None) -> bytes | None:
            with suppress(*failures.CALL_FAILED):
                return await self.wiring.client.http.get_from_cdn(url) if url else None
            return None

        self._avatars = tuple(
            [
                await load(player.avatar_url if isinstance(player, Person) else None)
                for player in self.table.players
            ]
        )
        self.refresh()

    def _add_dms(self) -> None:
        table = self.table
        if not self.presenter.secret or table.place.private or self.dms:
            return
        if table.game:
            self.dms = {
                seat: self._new_dm(seat) for seat, one in enumerate(table.players) if isinstance(one, Person)
            }
        else:
            for player in table.people:
                self._greeting(player.id)

    def _new_dm(self, seat: Seat) -> DirectMessage:
        return DirectMessage(self, seat)

    def _greeting(self, user_id: int) -> Greeting:
        if user_id not in self._greetings:
            self._greetings[user_id] = Greeting(self, user_id)
        return self._greetings[user_id]

    def _closed_dms(self) -> set[int]:
        """What the lobby found holds until a DM gets through, so that nobody is told twice."""
        reached = {dm.user_id for dm in self.dms.values() if dm.message_id}
        closed = {dm.user_id for dm in (*self._greetings.values(), *self.dms.values()) if dm.closed}
        return {player.id for player in self.table.people} & closed - reached

    def _posted(self) -> list[Posted["TableMessages"]]:
        return [self.board, *self.dms.values(), *self._notices, *self._greetings.values()]

    def _surfaces(self) -> list[SyncedMessage["TableMessages"]]:
        return [*self._posted(), *self._private_views.values()]
