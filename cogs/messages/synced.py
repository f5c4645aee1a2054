"""One message that is kept up to date."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

import discord

from cogs.messages import failures, payload, receipts
from cogs.messages.outbox import Outbox, Urgency
from cogs.messages.payload import Payload
from cogs.messages.reply import Reply, TokenMessage
from cogs.screens.screen import Screen
from db.store import Store, StoreError
from render.picture import Picture
from tables import play
from tables.clock import MINUTE, SECOND, Clock, Timer
from tables.live_tables import LiveTables
from tables.refusals import TableClosed

log = logging.getLogger(__name__)

T = TypeVar("T")

_LONGEST_RETRY_WAIT = MINUTE


def retry_wait(earlier_failures: int) -> int:
    return min(SECOND << earlier_failures, _LONGEST_RETRY_WAIT)


@dataclass
class Wiring:
    client: discord.Client
    store: Store
    clock: Clock
    tables: LiveTables
    outbox: Outbox
    keeps_pictures: bool = True
    """Until Discord refuses an edit that leaves its picture out."""


class Owner(Protocol):
    """What a message belongs to: a table's stage, or a game night's."""

    wiring: Wiring
    restored: bool

    @property
    def id(self) -> str: ...

    def surface_settled(self) -> None: ...

    async def pause_unseen(self) -> None: ...


OwnerT = TypeVar("OwnerT", bound=Owner)


class SyncedMessage(ABC, Generic[OwnerT]):
    """One write is in flight at most, and each sends the newest screen, so an old one never wins."""

    def __init__(self, stage: OwnerT, slot: str) -> None:
        self.slot = slot
        self._stage = stage
        self._wiring = stage.wiring
        self._writing = asyncio.Lock()
        self._attempted: Screen | None = None
        self._delivered: Screen | None = None
        self._delivered_at = 0
        self._uploaded: tuple[Picture, ...] = ()
        self._must_write = False
        """Whatever was attempted last: it may not have arrived, or the message has to move."""
        self.draft = (-1, "")
        """A half-made move, and the prompt until whose end it is shown."""
        self._holds = 0
        self._drawing = False
        self._scheduled = False
        self._failures = 0
        self._retry: Timer | None = None

    @abstractmethod
    def compose(self) -> Screen | None:
        """What the message should show now; `None` if there should be none."""

    @abstractmethod
    async def _write(self, screen: Screen | None) -> None: ...

    @abstractmethod
    def _schedule(self, urgency: Urgency | None) -> None:
        """Have `flush` run."""

    @property
    def settled(self) -> bool:
        return not (self._holds or self._writing.locked() or self._drawing or self._outdated())

    def doubt(self) -> None:
        """Another process has written to the message, so what it shows is not known."""
        self._must_write, self._delivered, self._uploaded = True, None, ()
        self.refresh()

    def refresh(self, urgency: Urgency | None = None) -> None:
        """Bring the message up to date in the background."""
        if self._holds or self._writing.locked() or self._retry or self._drawing:
            return  # Each of these ends in a refresh.
        if self._scheduled or self._outdated():  # A screen that has to wait anyway is not composed yet.
            self._scheduled = True
            self._schedule(urgency)
        else:
            self._stage.surface_settled()

    @contextmanager
    def held(self) -> Iterator[None]:
        """Keep background writes away while a click's own answer is about to update the message."""
        self._holds += 1
        try:
            yield
        finally:
            self._holds -= 1
            self.refresh()

    async def answer(self, reply: Reply) -> TokenMessage | None:
        """Update the message as the answer to a click on it, unless it is busy. Call while `held`."""
        screen = self.compose()
        if screen is None or self._writing.locked():
            return None
        async with self._writing:
            return await self._answer_with(screen, reply.update)

    async def flush(self) -> None:
        self._scheduled = False
        if self._holds or self._writing.locked() or self._drawing:
            return
        await self._draw_in_turn()
        if self._holds or self._writing.locked():
            return
        async with self._writing:
            if self._outdated():
                await self._write_newest()
        self.refresh()

    async def _answer_with(
        self, screen: Screen, call: Callable[[Payload], Awaitable[T | None]], new_message: bool = False
    ) -> T | None:
        self._attempted, self._must_write, self._scheduled = screen, False, False
        answered = await self._send(screen, call, new_message)
        self._must_write |= answered is None
        return answered

    async def _send(
        self, screen: Screen, call: Callable[[Payload], Awaitable[T]], new_message: bool = False
    ) -> T:
        """Every write goes through here. `call` fails by raising or by giving `None`."""
        content = await payload.build(
            screen, self._uploaded if self._wiring.keeps_pictures and not new_message else ()
        )
        self._delivered, self._uploaded = None, ()

        async def deliver(on_shown: Callable[[], None] = lambda: None) -> T:
            confirmed: list[int] = []

            def confirm() -> None:
                confirmed.append(self._wiring.clock.now())
                on_shown()

            with receipts.told_to(confirm):
                result = await call(content)
            if result:
                confirm()
                self._delivered, self._uploaded, self._delivered_at = screen, content.pictures, confirmed[0]
            return result

        try:
            if screen.race and screen.awaited is not None:
                return await self._wiring.tables.start_race(self._stage.id, screen.awaited, deliver)
            return await deliver()
        except discord.HTTPException as error:
            content.note_failure(error)
            raise
        finally:
            if content.needs_files:
                self._wiring.keeps_pictures, self._must_write = False, True

    async def _write_newest(self) -> None:
        screen = self.compose()
        changed = self._must_write or screen != self._attempted
        self._attempted, self._must_write = screen, False
        try:
            if changed:
                await self._write(screen)
            if screen is not None and self._owes_follow_up(screen):
                await self._follow_up(screen)
        except (*failures.CALL_FAILED, StoreError) as error:
            log.warning("A %s could not be written: %s", type(self).__name__, failures.describe(error))
            # Anything else would fail again, so it waits until there is something new to show.
            if failures.may_pass(error):
                self._must_write |= screen is None or self._delivered != screen
                self._retry = self._wiring.clock.later(retry_wait(self._failures), self._try_again)
                self._failures += 1
        else:
            self._failures = 0
        if screen and screen.awaited is not None and not (self._delivered or self._must_write):
            await self._stage.pause_unseen()  # Nothing new would ever come to be shown.

    async def _draw_in_turn(self) -> None:
        """Into the pictures' cache, while the message is still free to be a click's answer."""
        screen = self.compose()
        if screen is None or screen.race or screen.pictures in ((), self._uploaded):
            return
        self._drawing = True
        try:
            async with self._wiring.outbox.easel():
                for picture in newest.pictures if (newest := self.compose()) else ():
                    with suppress(Exception):  # The write finds that out too, and sends words.
                        await picture.draw()
        finally:
            self._drawing = False

    def _owes_follow_up(self, screen: Screen) -> bool:
        return screen.awaited is not None and self._delivered == screen

    async def _follow_up(self, screen: Screen) -> None:
        """What is left to do once a screen has arrived."""
        if screen.awaited is not None:
            with suppress(TableClosed):
                await self._wiring.tables.change(
                    self._stage.id, play.confirm_shown, screen.awaited, self._delivered_at
                )

    async def _try_again(self) -> None:
        self._retry = None
        self.refresh()

    def _outdated(self) -> bool:
        if self._must_write:
            return True  # Without composing, which would double the time of a start.
        screen = self.compose()
        return screen != self._attempted or bool(screen and self._owes_follow_up(screen))
