"""A game night's messages: its scoreboard, and the ping that calls the guests to it."""

from collections.abc import Mapping
from dataclasses import replace

from cogs.messages import payload
from cogs.messages.channel_transport import ChannelTransport
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.destinations import ChannelDestination
from cogs.messages.group import MessageGroup
from cogs.messages.outbox import Urgency
from cogs.messages.reply import Reply
from cogs.messages.reposting import move_down_if_due
from cogs.messages.synced import SyncedMessage
from cogs.screens.calls import parts_for
from cogs.screens.night import guests_ping_screen, night_screen
from cogs.screens.permissions import UPLOADS_LIMITED, permission_warning
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import Screen
from cogs.screens.text import small
from tables import timers
from tables.model import AnyTable
from tables.night.model import MOST_GUESTS, Night
from words import words_for


class NightMessages(MessageGroup):
    def __init__(
        self,
        delivery: Delivery,
        owner: Owner,
        night: Night,
        presenters: Mapping[str, AnyPresenter],
    ) -> None:
        self.night = night
        self._clock = delivery.clock
        self._presenters = presenters
        self.ends: dict[str, int | None] = {}
        """When each table that has opened meets its time cap; `None` while it is paused."""
        self.channel = ChannelDestination(delivery, night.id, night.place)
        transport = ChannelTransport(delivery, owner, "scoreboard", self.channel)
        self.board = SyncedMessage(delivery, owner, self._screen, transport, lambda: Urgency.WAITED_FOR)
        self._pings = [self._ping(delivery, owner, part) for part in parts_for(MOST_GUESTS)]

    def show(self, night: Night) -> None:
        self.night = night
        move_down_if_due(self.board, self._clock.now())
        self.refresh()

    def refresh(self, redraw: bool = False) -> None:
        for message in self.posted():
            message.refresh(redraw)

    def posted(self) -> list[SyncedMessage[ChannelTransport]]:
        """The pings come first, so that the scoreboard ends up below them."""
        return [*self._pings, self.board]

    def note_table(self, table: AnyTable) -> bool:
        """Gives whether the scoreboard has something new to say of this table of the night."""
        before, ends = self.ends.get(table.id, 0), timers.cap_ends(table)
        if table.live:
            self.ends[table.id] = ends
        return table.live and ends != before

    async def bring_down(self, reply: Reply) -> None:
        if reply.as_text and (shown := self._screen()):
            # Its controls stay on the scoreboard itself, which is the message that they change.
            await reply.private(replace(shown, blocks=shown.content, ping=()))
        elif not await self.board.answer_anew(reply):
            note = reply.words("The scoreboard is on its way to the foot of the channel.")
            await reply.note(note, fleeting=True)

    def _ping(self, delivery: Delivery, owner: Owner, part: int) -> SyncedMessage[ChannelTransport]:
        def compose() -> Screen | None:
            return guests_ping_screen(self.night, part) if self.channel.can_post else None

        slot = f"ping {part}" if part else "ping"
        transport = ChannelTransport(
            delivery, owner, slot, self.channel, lambda: (len(self.night.rounds), self.night.phase.value)
        )
        return SyncedMessage(delivery, owner, compose, transport, lambda: Urgency.WAITED_FOR)

    def _screen(self) -> Screen | None:
        if not self.night.revision:  # A night is stored before it is shown.
            return None
        pictured = self.channel.can_attach
        shown = night_screen(self.night, self._presenters, self.ends, pictured)
        if pictured:
            return shown
        warning = small(
            permission_warning(
                sorted(self.channel.missing & {UPLOADS_LIMITED}), words_for(self.night.language)
            )
        )
        return payload.without_pictures(replace(shown, blocks=(*shown.blocks, warning)) if warning else shown)
