"""One message that is kept equal to its screen."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeAlias, TypeVar

from cogs.messages import failures
from cogs.messages.delivery import Delivery, Owner
from cogs.messages.outbox import Urgency
from cogs.messages.reply import Reply
from cogs.messages.reports import CannotShow, PromptShown
from cogs.messages.shown import Shown
from cogs.messages.transport import Blocked, Transport
from cogs.screens.screen import Screen
from db.store import StoreError
from tables.clock import SECOND, Timer

log = logging.getLogger(__name__)

TransportT = TypeVar("TransportT", bound=Transport, covariant=True)
_Answer: TypeAlias = Callable[[Screen, Reply, Shown], Awaitable[bool]]

RACE_EDIT_GAP = 2 * SECOND
"""Between edits while a race is open. It leaves room for the reveal and the result within 5 edits in 5 s."""
UNWATCHED_EDIT_GAP = 60 * SECOND
"""Between edits of a message that nobody looks at, if each would count against the global limit."""


class SyncedMessage(Generic[TransportT]):
    """One write is in flight at most, and each sends the newest screen, so an old one never wins."""

    def __init__(
        self,
        delivery: Delivery,
        owner: Owner,
        compose: Callable[[], Screen | None],
        transport: TransportT,
        urgency: Callable[[], Urgency] = lambda: Urgency.OTHER,
    ) -> None:
        self._delivery = delivery
        self._owner = owner
        self.compose = compose
        """Gives what the message should show now, or `None` if there should be no message."""
        self.transport = transport
        self._urgency = urgency
        self.is_unwatched: Callable[[], bool] = lambda: False
        """Whether its reader follows the game on another message, so that it may lag."""
        self._shown = Shown(delivery, owner.id)
        self._attempted: Screen | None = None
        self._writing = asyncio.Lock()
        self._holds = 0
        self._clicked = False
        """Somebody has clicked it without getting its newest screen, and waits for the next write."""
        self._failures = 0
        self._retry: Timer | None = None
        self._delay: Timer | None = None

    @property
    def up_to_date(self) -> bool:
        return not (self._holds or self._writing.locked() or self.transport.is_busy or self._outdated())

    @property
    def was_written(self) -> bool:
        return self._attempted is not None

    def shows_since(self, custom_id: str) -> int | None:
        """When a control came onto the message, if that is known."""
        return self._shown.controls_since.get(custom_id)

    def changed_screen(self) -> Screen | None:
        """The screen, if it differs from the one that was written last."""
        screen = self.compose()
        return screen if screen != self._attempted else None

    def forget_content(self) -> None:
        """Somebody else has written to the message or deleted it, so the next refresh writes it."""
        self._shown.forget()

    def refresh(self, redraw: bool = False) -> None:
        """Bring the message up to date in the background; as a `redraw`, without a burst of calls."""
        if redraw and self._retry:  # The outage that is over may be why the last write failed.
            self._retry.cancel()
            self._retry, self._failures = None, 0
        if self._owner.remote or self._holds or self._writing.locked() or self._retry:
            return  # A hold, a write and a retry each end in a refresh.
        if self._outdated():
            self._schedule(redraw)
        else:
            self._owner.on_up_to_date()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep background writes away while an interaction's own answer is about to write the message."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self._clicked = self._writing.locked() or self._outdated()
            self.refresh()

    async def answer_in_place(self, reply: Reply) -> bool:
        """Update the message as the answer to a click on it. Call while `held`.

        If the message is being written, the click is only acknowledged, unless the message needs its token.
        """
        skip = self._writing.locked() and not self.transport.needs_token
        answered = not skip and await self._answer(reply, self.transport.answer_in_place)
        if not answered:
            await reply.acknowledge()
            self.transport.note_click(reply)
        return answered

    async def answer_anew(self, reply: Reply) -> bool:
        """Show the screen in a new message at the foot of the channel, as the interaction's answer."""
        with self.held():
            return await self._answer(reply, self.transport.answer_anew)

    async def _answer(self, reply: Reply, answer: _Answer) -> bool:
        async with self._writing:
            could_attach = reply.may_attach
            answered = await self._answer_once(reply, answer)
            if not answered and could_attach and not reply.may_attach:  # The screen is text from now on.
                answered = await self._answer_once(reply, answer)
            return answered

    async def _answer_once(self, reply: Reply, answer: _Answer) -> bool:
        if (screen := self.compose()) is None:
            return False
        self._attempted, self._shown.needs_write = screen, False
        answered = await answer(screen, reply, self._shown)
        self._shown.needs_write |= not answered
        return answered

    def _outdated(self) -> bool:
        if not self.transport.can_write:
            return False
        if self._shown.needs_write or self.transport.owes_write:
            return True  # Known without composing, which would double the time of a start.
        screen = self.compose()
        return screen != self._attempted or (screen is not None and self._owes_follow_up(screen))

    def _owes_follow_up(self, screen: Screen) -> bool:
        is_done = screen.awaited is None and self.transport.is_complete(screen)
        return not is_done and self._shown.screen == screen

    def _schedule(self, redraw: bool) -> None:
        clock, urgency = self._delivery.clock, self._urgency()
        may_lag = not self._clicked and self.is_unwatched()
        if self._clicked:
            urgency, redraw, self._clicked = min(urgency, Urgency.WAITED_FOR), False, False
        if self._delay:
            self._delay.cancel()
        holds_up_play = urgency is Urgency.RACE or (urgency < Urgency.OTHER and not self.transport.is_posted)
        if redraw and not holds_up_play:
            self._delivery.outbox.submit(self._flush, Urgency.REDRAW)
        elif not self.transport.counts_against_limit:
            clock.spawn(self._flush())
        elif may_lag and (wait := self._shown.since + UNWATCHED_EDIT_GAP - clock.now()) > 0:
            self._delay = clock.later(min(wait, UNWATCHED_EDIT_GAP), self._refresh_later)
        elif (wait := self._shown.since + RACE_EDIT_GAP - clock.now()) > 0 and self._edits_open_race():
            self._delay = clock.later(min(wait, RACE_EDIT_GAP), self._flush)  # The clock may be set back.
        else:
            self._delivery.outbox.submit(self._flush, urgency)

    def _edits_open_race(self) -> bool:
        """A board that has been deleted must not wait, since the race runs on without it."""
        screen = None if self.transport.deleted else self.changed_screen()
        return screen is not None and screen.race and screen.awaited is None

    async def _flush(self) -> None:
        if self._holds or self._writing.locked():
            return
        async with self._writing:
            if self._outdated():
                await self._write_newest()
        self.refresh()

    async def _write_newest(self) -> None:
        screen, shown = self.compose(), self._shown
        changed = shown.needs_write or self.transport.owes_write or screen != self._attempted
        self._attempted, shown.needs_write = screen, False
        blocked = False
        try:
            if changed:
                await self.transport.write(screen, shown)
            if screen is not None and self._owes_follow_up(screen):
                await self._follow_up(screen)
            self._failures = 0
        except Blocked:
            blocked = True
        except (*failures.CALL_FAILED, StoreError) as error:
            log.warning("A message of %s could not be written: %s", self._owner.id, failures.describe(error))
            # Any other failure would repeat itself, so the message waits until there is something new.
            if failures.may_pass(error):
                shown.needs_write |= screen is None or shown.screen != screen
                self._retry = self._delivery.clock.later(failures.retry_wait(self._failures), self._try_again)
                self._failures += 1
        # A game that waits for this screen will never give a new one.
        stuck = screen is not None and screen.awaited is not None and not (shown.screen or shown.needs_write)
        if blocked or stuck:
            await self._delivery.report(CannotShow(self._owner.id))

    async def _follow_up(self, screen: Screen) -> None:
        """What is left to do once a screen has arrived."""
        await self.transport.complete(screen, self._shown)
        if screen.awaited is not None and self.transport.is_complete(screen):
            await self._delivery.report(PromptShown(self._owner.id, screen.awaited, self._shown.since))

    async def _try_again(self) -> None:
        self._retry = None
        self.refresh()

    async def _refresh_later(self) -> None:
        self.refresh()
