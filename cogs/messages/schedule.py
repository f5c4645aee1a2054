"""A scheduled night's messages: its announcement, and the notices that ping people."""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from cogs.messages.channel_transport import ChannelTransport
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.destinations import ChannelDestination
from cogs.messages.group import MessageGroup
from cogs.messages.reply import Reply
from cogs.messages.synced import SyncedMessage
from cogs.screens.calls import parts_for
from cogs.screens.presenter import AnyPresenter
from cogs.screens.schedule import announcement_screen, notice_screen
from cogs.screens.screen import Screen
from db.store import StoreError
from tables.clock import HOUR
from tables.night.model import MOST_GUESTS
from tables.schedule.model import MOST_WAITING, Notice, Schedule

log = logging.getLogger(__name__)

_STALE_AFTER = HOUR


class ScheduleMessages(MessageGroup):
    def __init__(
        self, delivery: Delivery, owner: Owner, schedule: Schedule, presenters: Mapping[str, AnyPresenter]
    ) -> None:
        self.schedule = schedule
        self._delivery = delivery
        self._notices_owner = replace(owner, on_up_to_date=self._refresh_board)
        self._presenters = presenters
        self.channel = ChannelDestination(delivery, schedule.id, schedule.place)
        transport = ChannelTransport(
            delivery,
            owner,
            "announcement",
            self.channel,
            lambda: (self.schedule.page, self.board.transport.message_id),
        )
        self.board: SyncedMessage[ChannelTransport] = SyncedMessage(delivery, owner, self._screen, transport)
        self._notices = [
            *(
                self._notice("notice", lambda: self.schedule.notice, part)
                for part in parts_for(MOST_GUESTS + MOST_WAITING)
            ),
            self._notice("promotion", lambda: self.schedule.promotion, 0),
        ]

    def show(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.refresh()

    def refresh(self, redraw: bool = False) -> None:
        """Each notice that is up to date leads on to the announcement."""
        for message in self._notices:
            message.refresh(redraw)

    def posted(self) -> list[SyncedMessage[ChannelTransport]]:
        return [*self._notices, self.board]

    async def bring_down(self, reply: Reply) -> None:
        if not await self.board.answer_anew(reply):
            await reply.note(
                reply.words("The announcement is on its way to the foot of the channel."), fleeting=True
            )

    def _refresh_board(self) -> None:
        """After the notices, so that the announcement's buttons end up below them."""
        if all(message.up_to_date for message in self._notices):
            self.board.refresh()

    def _screen(self) -> Screen | None:
        is_stored = self.schedule.revision > 0
        return announcement_screen(self.schedule, self._presenters) if is_stored else None

    def _notice(
        self, slot: str, notice: Callable[[], Notice | None], part: int
    ) -> SyncedMessage[ChannelTransport]:
        def compose() -> Screen | None:
            """One that is stale or that somebody has deleted is not posted, since that would ping."""
            if (one := notice()) is None or not self.schedule.revision:
                return None
            if transport.page == one.number:
                is_wanted = not transport.deleted
            else:
                is_wanted = self.channel.can_post and self._delivery.clock.now() - one.made_at < _STALE_AFTER
            return notice_screen(one, self.schedule.language, part) if is_wanted else None

        transport = ChannelTransport(
            self._delivery,
            self._notices_owner,
            f"{slot} {part}",
            self.channel,
            lambda: (one := notice()) and one.number,
        )
        return SyncedMessage(self._delivery, self._notices_owner, compose, transport)


class AllScheduleMessages:
    """Keeps each schedule's messages until the last is written. Then nothing of it stays in the store."""

    def __init__(self, delivery: Delivery, presenters: Mapping[str, AnyPresenter]) -> None:
        self._delivery = delivery
        self._presenters = presenters
        self.by_id: dict[str, ScheduleMessages] = {}

    def in_server(self, guild_id: int | None) -> list[ScheduleMessages]:
        return [one for one in self.by_id.values() if one.schedule.place.guild_id == guild_id]

    async def restore(self, schedules: Iterable[Schedule]) -> None:
        for schedule in schedules:
            self._add(schedule, restored=True).restore(await self._delivery.store.messages(schedule.id))

    @contextmanager
    def opening(self, schedule: Schedule) -> Iterator[ScheduleMessages]:
        """Holds the announcement back while the schedule is stored, so that it can answer the command."""
        messages = self._add(schedule, restored=False)
        with messages.board.held():
            try:
                yield messages
            finally:
                if not messages.schedule.revision:
                    del self.by_id[schedule.id]

    def show(self, schedule: Schedule) -> None:
        (self.by_id.get(schedule.id) or self._add(schedule, restored=True)).show(schedule)

    async def redraw(self) -> None:
        for messages in list(self.by_id.values()):
            messages.refresh(redraw=True)

    def _add(self, schedule: Schedule, restored: bool) -> ScheduleMessages:
        def let_go_if_done() -> None:
            messages = self.by_id.get(key)
            if messages and not messages.schedule.live and messages.up_to_date:
                del self.by_id[key]
                self._delivery.clock.spawn(self._forget(key))

        key = schedule.id
        owner = Owner(key, let_go_if_done, restored)
        self.by_id[key] = ScheduleMessages(self._delivery, owner, schedule, self._presenters)
        return self.by_id[key]

    async def _forget(self, key: str) -> None:
        try:
            await self._delivery.store.schedules.delete(key)
        except StoreError as error:
            log.warning("Schedule %s has ended, and is deleted at the next start: %s", key, error)
