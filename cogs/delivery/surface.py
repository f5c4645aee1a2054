"""One message that is kept up to date."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import discord

from cogs.delivery import failures
from cogs.delivery.outbox import Outbox, Urgency
from cogs.delivery.reply import Reply, TokenMessage
from cogs.screens.screen import Screen
from db.store import Store, StoreError
from tables.clock import MINUTE, SECOND, Clock, Timer

log = logging.getLogger(__name__)

_LONGEST_RETRY_WAIT = MINUTE


@dataclass(frozen=True)
class Wiring:
    client: discord.Client
    store: Store
    clock: Clock
    outbox: Outbox


class Surface(ABC):
    """One write is in flight at most, and each sends the newest screen, so an old one never wins."""

    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._writing = asyncio.Lock()
        self._shown: Screen | None = None
        self._unsure = False
        """What Discord shows is not known, so the next write is made whatever `_shown` says."""
        self._holds = 0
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

    @abstractmethod
    def _on_current(self) -> None:
        """The message is up to date."""

    @property
    def settled(self) -> bool:
        return not (self._holds or self._writing.locked() or self._outdated())

    def refresh(self, urgency: Urgency | None = None) -> None:
        """Bring the message up to date in the background."""
        if self._holds or self._writing.locked() or self._retry:
            return  # Each of these ends in a refresh.
        if self._outdated():
            self._schedule(urgency)
        else:
            self._on_current()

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
        """Update the message as the answer to a click on it. Call while `held`."""
        screen = self.compose()
        if screen is None or self._writing.locked():
            return None
        async with self._writing:
            updated = await reply.update(screen)
            self._shown, self._unsure = screen, updated is None
        return updated

    async def flush(self) -> None:
        if self._holds or self._writing.locked():
            return
        async with self._writing:
            if self._outdated():
                await self._write_newest()
        self.refresh()

    async def _write_newest(self) -> None:
        screen = self.compose()
        self._shown, self._unsure = screen, False
        try:
            await self._write(screen)
        except (*failures.CALL_FAILED, StoreError) as error:
            log.warning("A %s could not be written: %s", type(self).__name__, failures.describe(error))
            # Anything else would fail again, so it waits until there is something new to show.
            if failures.may_pass(error):
                self._unsure = True
                wait = min(2**self._failures * SECOND, _LONGEST_RETRY_WAIT)
                self._failures += 1
                self._retry = self._wiring.clock.later(wait, self._try_again)
        else:
            self._failures = 0

    async def _try_again(self) -> None:
        self._retry = None
        self.refresh()

    def _outdated(self) -> bool:
        return self._unsure or self.compose() != self._shown
