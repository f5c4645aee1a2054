"""All the messages of one table: its board, DMs, private views and notices."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeAlias

from cogs.messages import payload, permissions
from cogs.messages.avatars import load_avatars
from cogs.messages.channel_transport import ChannelTransport
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.destinations import ChannelDestination, Destination, DmDestination
from cogs.messages.drafts import DRAFT_SLOT, Drafts, HeldDraft
from cogs.messages.outbox import Urgency
from cogs.messages.reply import Reply
from cogs.messages.reposting import move_down_if_due
from cogs.messages.synced import SyncedMessage
from cogs.messages.token_board import TokenBoard
from cogs.messages.token_transport import TokenTransport
from cogs.messages.transport import Transport
from cogs.screens import notices
from cogs.screens.game import board_screen, dm_screen, get_ready_screen, private_screen, words_at
from cogs.screens.places import thread_line_screen
from cogs.screens.presenter import AnyPresenter, Extras, RefusedReaction
from cogs.screens.screen import Screen
from cogs.screens.text import channel_mention
from cogs.screens.watching import watched_screen
from db.people import Flag
from db.store import MessageRow
from engines.contract import Seat
from tables import text_races, timers
from tables.clock import SECOND, Timer
from tables.model import AnyTable, Ending
from tables.pace import computers_in_a_row
from tables.places import ServerChannel
from tables.players import Person
from tables.preferences import Preferences

_LONGEST_WAIT_FOR_SUMMARY = 3 * SECOND
"""If a computer thinks for longer, the moves of those before it are shown."""
_TALLY_GAP = 2 * SECOND
"""Between updates for a team's votes. Otherwise each vote would edit the view of each member."""

# These are stored with each message's id.
BOARD_SLOT, DM_SLOT, GREETING_SLOT, PRIVATE_SLOT = "board", "dm ", "greeting ", "private "
_TURN_DM_SLOT = "turn dm "

Posted: TypeAlias = SyncedMessage[ChannelTransport]


class TableMessages:
    def __init__(
        self,
        delivery: Delivery,
        owner: Owner,
        table: AnyTable,
        presenter: AnyPresenter,
        preferences: Preferences,
    ) -> None:
        self._delivery = delivery
        self._owner = owner
        self._preferences = preferences
        self.table = table
        self.presenter = presenter
        self.channel = ChannelDestination(delivery, table.id, table.place)
        self.drafts = Drafts(delivery, table.id)
        self.refused_reactions: dict[tuple[int, Seat, str], RefusedReaction] = {}
        """Those that are still on, by message, seat and emoji."""
        self._avatars: tuple[bytes | None, ...] = ()
        self._avatars_asked = False
        self._summary_due: Timer | None = None
        self._posted: dict[str, Posted] = {}
        self._private_views: dict[tuple[Seat, int | None], SyncedMessage[TokenTransport]] = {}
        """By seat and, in a team, the member's id."""
        self._tally_due: Timer | None = None
        self._dm_channels: dict[str, DmDestination] = {}
        self.channel_board = self._add(BOARD_SLOT, self._board_screen, self.channel, self._board_urgency)
        """Never posted where the bot is not. There the board is the `token_board`."""
        self.token_board: TokenBoard | None = None
        if table.place.has_board and not table.place.has_bot:
            self.token_board = TokenBoard(delivery, owner, BOARD_SLOT, lambda: self.table, self._board_screen)
        self._add_notice(
            "reminder", lambda: notices.reminder_screen(self.table, presenter, preferences.quiet)
        )
        self._add_notice("summons", lambda: notices.summons_screen(self.table, presenter))
        self._add_notice("begun", lambda: notices.begun_screen(self.table, presenter, preferences.quiet))
        self.thread_line = self._add_thread_line()
        self._add_notice(
            "closed dms", lambda: notices.closed_dm_screen(self.table, presenter, self._no_dms())
        )
        self._add_dms()
        self._add_turn_dms()

    @property
    def up_to_date(self) -> bool:
        return all(message.up_to_date for message in self._all())

    @property
    def board(self) -> Posted | SyncedMessage[TokenTransport]:
        return self.token_board.message if self.token_board else self.channel_board

    @property
    def main(self) -> Posted | SyncedMessage[TokenTransport]:
        """The message that the game is played on."""
        table = self.table
        return self.private_view(table.find_seat(table.host_id) or 0) if table.place.private else self.board

    @property
    def missing(self) -> tuple[str, ...]:
        """The permissions that this table needs, and that the bot lacks."""
        lacking = self.channel.missing
        if self.table.place.private:
            lacking &= permissions.TO_ATTACH
        if not self.presenter.wants_reactions(self.table.options):
            lacking -= permissions.TO_REACT
        return tuple(sorted(lacking))

    def dm(self, seat: Seat) -> Posted | None:
        return self._posted.get(f"{DM_SLOT}{seat}")

    def view_of(self, user_id: int) -> SyncedMessage[TokenTransport]:
        return self.private_view(
            self.table.seat_of(user_id), user_id if self.table.team_of(user_id) else None
        )

    def private_view(self, seat: Seat, member_id: int | None = None) -> SyncedMessage[TokenTransport]:
        slot, latest = f"{PRIVATE_SLOT}{seat}" + (f" {member_id}" if member_id else ""), None

        def compose() -> Screen:
            nonlocal latest
            if member_id and self.table.find_seat(member_id) != seat:  # Their data was erased.
                return Screen((words_at(self.table, None)("You have left this game."),))
            shown = self._private_screen(self.table, seat, slot, member_id)
            # A race begins when the board shows it, so until then the view stays as it was.
            if shown.race and self.table.awaited_prompt is not None and not self.table.place.private:
                return latest or get_ready_screen(self.table, seat)
            latest = shown
            return shown

        def urgency() -> Urgency:
            return self._board_urgency() if self.table.place.private else Urgency.OTHER

        if (seat, member_id) not in self._private_views:
            transport = TokenTransport(self._delivery, self._owner, slot, self.table.place.guild_id)
            self._private_views[seat, member_id] = SyncedMessage(
                self._delivery, self._owner, compose, transport, urgency
            )
        return self._private_views[seat, member_id]

    def has_private_view(self, seat: Seat) -> bool:
        """Whether one is open that the bot can still edit."""
        return (seat, None) in self._private_views and self._private_views[seat, None].transport.can_write

    def extras(self, slot: str = "") -> Extras:
        missing, draft = self.missing, self.drafts[slot]
        has_draft = draft.text and self.table.live and draft.prompt == self.table.prompt.number
        return Extras(
            missing=missing,
            draft=draft.text if has_draft else "",
            offers_text=any(player.id in self._preferences.text_readers for player in self.table.players),
            may_react=permissions.TO_REACT.isdisjoint(missing)
            and self._bot_takes_part
            and not self.channel.reactions_failed,
            avatars=self._avatars,
            refused_reactions=tuple(
                reaction
                for (message_id, _, _), reaction in self.refused_reactions.items()
                if message_id == self.board.transport.message_id
            ),
        )

    def restore(self, rows: Iterable[MessageRow]) -> None:
        for row in rows:
            if row.slot.startswith(GREETING_SLOT):
                self._add_greeting(int(row.slot.removeprefix(GREETING_SLOT)))
            if row.slot.startswith(PRIVATE_SLOT):
                seat_and_member = map(int, row.slot.removeprefix(PRIVATE_SLOT).split())
                self.private_view(*seat_and_member).transport.restore(row)
                self.drafts.restore(row)
            elif row.slot.startswith(DRAFT_SLOT):
                self.drafts.restore(row)
            elif self.token_board:
                self.token_board.restore(row)
            elif message := self._posted.get(row.slot):
                message.transport.restore(row)
                message.forget_content()

    def show(self, table: AnyTable, redraw: bool = False) -> None:
        before, self.table = self.table, table
        if self._owner.remote:
            return
        self.channel.gone |= table.ending is Ending.PLACE_GONE
        if self.channel.reactions_failed and before.prompt.turn != table.prompt.turn:
            self.channel.reactions_failed = False
        self._add_dms()
        self._add_turn_dms()
        if self.token_board:
            self.token_board.watch_token()
        if table.teams and table.running and table.game is before.game and not redraw:
            self._show_tally()
            return
        if self._summary_due:
            self._summary_due.cancel()
        if computers_in_a_row(table) and not redraw:
            self._summary_due = self._delivery.clock.later(_LONGEST_WAIT_FOR_SUMMARY, self._show_so_far)
            return
        # A table that has closed with no result has nothing worth a new message.
        may_move = not redraw and (table.live or table.ranks is not None)
        for slot, message in self._posted.items():
            if may_move and (slot == BOARD_SLOT or slot.startswith(DM_SLOT)):
                move_down_if_due(message, self._delivery.clock.now())
        self.refresh(redraw)
        self._draw_ahead()
        if table.game and self.presenter.uses_avatars and not (redraw or self._avatars_asked):
            self._avatars_asked = True
            self._delivery.clock.spawn(self._load_avatars())

    def refresh(self, redraw: bool = False) -> None:
        for message in self._all():
            message.refresh(redraw)

    def posted(self) -> list[Posted]:
        return list(self._posted.values())

    def note_written_elsewhere(self, slot: str, draft: HeldDraft) -> None:
        """Another process has answered a click on a DM."""
        if message := self._posted.get(slot):
            self.drafts[slot] = draft
            message.forget_content()
            message.refresh()

    async def bring_down(self, reply: Reply) -> None:
        """Show the main message anew, as the answer to a command or a click."""
        screen, words = self.main.compose(), reply.words
        if screen and screen.race and screen.reactions and self.board.transport.is_posted:
            await reply.note(
                words("A card is up. The next one comes at the foot of the channel."), fleeting=True
            )
        elif not await self.main.answer_anew(reply) and not self.table.place.private:
            await reply.note(words("The board is on its way to the foot of the channel."), fleeting=True)
            if self.token_board:  # The note has ended a private deferral, so a public follow-up can come.
                await self.board.answer_anew(reply)

    async def show_opened(self, reply: Reply) -> None:
        """Answer the command or click that has opened the table."""
        if self.thread_line is None:
            await self.bring_down(reply)
        elif not await self.thread_line.answer_anew(reply):
            thread = channel_mention(self.table.place.channel_id)
            await reply.note(reply.words("Your table is in {thread}.", thread=thread))

    def _all(self) -> list[SyncedMessage[Transport]]:
        by_token = self.token_board.messages if self.token_board else []
        return [*self._posted.values(), *by_token, *self._private_views.values()]

    @property
    def _bot_takes_part(self) -> bool:
        """Whether the bot's own user plays a part, by reactions and DMs."""
        return self.table.place.has_bot and not self.table.place.private

    def _add(
        self,
        slot: str,
        compose: Callable[[], Screen | None],
        destination: Destination,
        urgency: Callable[[], Urgency] = lambda: Urgency.OTHER,
        occasion: Callable[[], object] | None = None,
    ) -> Posted:
        transport = ChannelTransport(self._delivery, self._owner, slot, destination, occasion)
        message = self._posted[slot] = SyncedMessage(self._delivery, self._owner, compose, transport, urgency)
        return message

    def _board_screen(self) -> Screen | None:
        if not (self.table.place.has_board and self.table.revision):  # A table is stored before it is shown.
            return None
        if self.table.place.private:
            # The game does not need this board, so a channel that is shut costs nothing.
            shown = watched_screen(self.table, self.presenter, self.extras(BOARD_SLOT))
            return self._for_channel(shown) if self.channel.can_post else None
        return self._for_channel(board_screen(self.table, self.presenter, self.extras(BOARD_SLOT)))

    def _private_screen(self, table: AnyTable, seat: Seat, slot: str, member_id: int | None = None) -> Screen:
        extras = self._own_extras(seat, slot)
        if member_id:
            language, vote = table.person(member_id).language, table.team(seat).vote_of(member_id)
            as_text = member_id in self._preferences.text_readers
            extras = replace(extras, language=language, vote=vote, as_text=as_text)
        shown = private_screen(table, self.presenter, seat, extras)
        return payload.without_pictures(shown) if extras.as_text else self._for_channel(shown)

    def _own_extras(self, seat: Seat, slot: str) -> Extras:
        """For a message that only one seat reads."""
        wants_text = self.table.players[seat].id in self._preferences.text_readers
        as_text = wants_text and text_races.may_read_text(self.table, seat)
        return replace(self.extras(slot), as_text=as_text, may_react=False)

    def _board_urgency(self) -> Urgency:
        return Urgency.WAITED_FOR if self.table.awaited_prompt is None else Urgency.RACE

    def _for_channel(self, screen: Screen) -> Screen:
        return screen if self.channel.can_attach else payload.without_pictures(screen)

    def _add_notice(self, slot: str, compose: Callable[[], Screen | None]) -> None:
        """A short message beside the board, which is there only while it is true."""

        def where_allowed() -> Screen | None:
            screen = compose()
            return screen if screen and self.channel.can_post else None

        def occasion() -> object:
            table = self.table
            return (table.prompt.number, table.game.asked_at) if table.game else table.touched_at

        if self.token_board:
            self.token_board.add_notice(slot, compose)
        else:
            self._add(slot, where_allowed, self.channel, occasion=occasion)

    def _add_thread_line(self) -> Posted | None:
        if (opened_from := self.table.place.opened_from) is None:
            return None
        there = ServerChannel(self.table.channel.guild_id, opened_from, self.table.channel.server_name)
        # It reports under an id of its own, since the table goes on if that channel is deleted.
        destination = ChannelDestination(self._delivery, f"line to {self.table.id}", there)

        def compose() -> Screen | None:
            return thread_line_screen(self.table, self.presenter) if destination.can_post else None

        return self._add("thread line", compose, destination)

    def _add_dms(self) -> None:
        if self.presenter.secret and self._bot_takes_part:
            for seat, player in enumerate(self.table.players):
                if isinstance(player, Person) and self.table.game:
                    self._add_dm(seat, player.id)
                elif isinstance(player, Person):
                    self._add_greeting(player.id)

    def _add_dm(self, seat: Seat, user_id: int) -> None:
        slot = f"{DM_SLOT}{seat}"

        def compose() -> Screen | None:
            if not isinstance(self.table.players[seat], Person):  # Their data was erased.
                return None
            extras = self._own_extras(seat, slot)
            shown = dm_screen(self.table, self.presenter, seat, extras)
            return payload.without_pictures(shown) if extras.as_text else shown

        def urgency() -> Urgency:
            return Urgency.WAITED_FOR if seat in self.table.prompt.waiting else Urgency.OTHER

        def plays_in_the_channel() -> bool:
            return self.table.running and self.table.players[seat].moves > 0 and self.has_private_view(seat)

        if slot not in self._posted:
            dm = self._add(slot, compose, self._dm_channel(slot, user_id), urgency)
            dm.is_unwatched = plays_in_the_channel

    def _add_turn_dms(self) -> None:
        if self.table.game and timers.is_slow(self.table) and self._bot_takes_part:
            for seat, player in enumerate(self.table.players):
                if isinstance(player, Person) and f"{_TURN_DM_SLOT}{seat}" not in self._posted:
                    self._add_turn_dm(seat, player.id)

    def _add_turn_dm(self, seat: Seat, user_id: int) -> None:
        def compose() -> Screen | None:
            if not self._preferences.has(user_id, Flag.TOLD_BY_DM):
                return None
            return notices.turn_dm_screen(self.table, self.presenter, seat, self.board.transport.message_id)

        def occasion() -> object:
            return self.table.prompt.number, self.table.started.asked_at, self.table.started.reminded_again

        slot = f"{_TURN_DM_SLOT}{seat}"
        self._add(slot, compose, self._dm_channel(slot, user_id), occasion=occasion)

    def _add_greeting(self, user_id: int) -> None:
        """It finds out in the lobby whether the person's DMs are open, and is deleted at the deal."""
        if (slot := f"{GREETING_SLOT}{user_id}") not in self._posted:
            self._add(
                slot,
                lambda: notices.greeting_screen(self.table, self.presenter, user_id),
                self._dm_channel(slot, user_id),
                occasion=lambda: self.table.touched_at,  # Whoever leaves and comes back is greeted again.
            )

    def _dm_channel(self, slot: str, user_id: int) -> DmDestination:
        destination = self._dm_channels[slot] = DmDestination(self._delivery, user_id, self.refresh)
        return destination

    def _no_dms(self) -> set[int]:
        """Whose DMs are closed. What the lobby found holds until a DM arrives, so nobody is told twice."""
        closed = set()
        for seat, player in enumerate(self.table.players):
            dm = self._dm_channels.get(f"{DM_SLOT}{seat}")
            greeting = self._dm_channels.get(f"{GREETING_SLOT}{player.id}")
            known = dm if dm and (dm.closed or dm.was_open) else greeting
            if known and known.closed and isinstance(player, Person):
                closed.add(player.id)
        return closed

    def _draw_ahead(self) -> None:
        """Have the picture that a countdown ends on ready when it does."""
        if coming := timers.upcoming(self.table, self._delivery.clock.now()):
            if coming.place.private:
                screen = self._private_screen(coming, 0, "")
            else:
                screen = board_screen(coming, self.presenter, self.extras())
            for picture in self._for_channel(screen).pictures:
                self._delivery.clock.spawn(picture.draw())

    def _show_tally(self) -> None:
        """At once, unless it was shown a moment ago."""
        shown = self.table

        async def show_the_rest() -> None:
            self._tally_due = None
            if self.table is not shown and self.table.live:
                self._show_tally()

        if self._tally_due is None:
            self._tally_due = self._delivery.clock.later(_TALLY_GAP, show_the_rest)
            self.refresh()

    async def _show_so_far(self) -> None:
        self.refresh()

    async def _load_avatars(self) -> None:
        self._avatars = await load_avatars(self._delivery, self.table)
        self.refresh()
