"""What goes wrong on the host's machine, and the check that no table pays for it."""

import asyncio
import os
import signal
import sys
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
from random import Random

from bench.bot_process import BotProcess
from bench.chaos import inside
from bench.chaos.promises import BrokenPromise, Promise
from db.connection import connect
from db.database import StoreError
from db.sqlite import DATABASE_FILE
from tables.clock import SECOND
from tables.shard import ALONE

_JUMP_SECONDS = range(120, 600)
_STANDSTILL_SECONDS = 6
_MOST_CHARGED_SECONDS = 1
_MOST_GIVEN_SECONDS = 90
"""A restart or a dropped connection at the same time moves the clocks on too."""


class Trouble(StrEnum):
    CLOCK_BACK = "clock set back"
    CLOCK_FORWARD = "clock set forward"
    FREEZE = "freeze"
    REFUSED_WRITES = "refused writes"
    HUNG_WORKERS = "hung workers"


def deal(count: int, chance: Random) -> list[Trouble]:
    """From shuffled decks, so that a short run meets each. Windows cannot stop a process."""
    by_signal = (Trouble.FREEZE, Trouble.HUNG_WORKERS)
    deck = [trouble for trouble in Trouble if sys.platform != "win32" or trouble not in by_signal]
    return [trouble for _ in range(count) for trouble in chance.sample(deck, len(deck))][:count]


class Troubles:
    def __init__(self, bot: BotProcess, chance: Random, patience: float, counts: Counter[str]) -> None:
        self._bot = bot
        self._chance = chance
        self._patience = patience
        self._counts = counts
        self._clock_wrong_by = 0
        self._workers_replaced = 0
        self.holds_up_play = False
        inside.set_clock(bot.folder, 0)
        bot.on_log_line.append(self._read_log)

    async def cause(self, trouble: Trouble) -> None:
        """Returns once it is over. Raises `BrokenPromise`."""
        self._counts[trouble] += 1
        match trouble:
            case Trouble.CLOCK_BACK:
                await self._set_clock(trouble, -self._chance.choice(_JUMP_SECONDS))
            case Trouble.CLOCK_FORWARD:
                await self._set_clock(trouble, self._chance.choice(_JUMP_SECONDS))
            case Trouble.FREEZE:
                await self._freeze()
            case Trouble.REFUSED_WRITES:
                await self._refuse_writes()
            case Trouble.HUNG_WORKERS:
                await self._hang_workers()

    def _read_log(self, line: str) -> None:
        self._workers_replaced += "has died or hung" in line
        self._counts["refusals in the bot's log"] += " ERROR " in line and "The database " in line

    async def _set_clock(self, trouble: Trouble, seconds: int) -> None:
        before = await self._origins()
        self._clock_wrong_by += seconds
        inside.set_clock(self._bot.folder, self._clock_wrong_by)
        await self._require_clocks_moved(trouble, before, seconds)

    async def _freeze(self) -> None:
        assert sys.platform != "win32"
        before = await self._origins()
        self.holds_up_play = True
        os.kill(self._bot.pid, signal.SIGSTOP)
        await asyncio.sleep(_STANDSTILL_SECONDS)
        os.kill(self._bot.pid, signal.SIGCONT)
        self.holds_up_play = False
        await self._require_clocks_moved(Trouble.FREEZE, before, _STANDSTILL_SECONDS)

    async def _refuse_writes(self) -> None:
        """Another program holds the database's write lock."""
        is_healthy = (self._bot.folder / "alive-0").exists
        await self._require(is_healthy, Promise.TRUE_HEALTH, "it fails, though nothing is wrong")
        async with connect(self._bot.folder / DATABASE_FILE) as connection:
            while not self.holds_up_play:
                with suppress(StoreError):
                    await connection.run(lambda it: it.execute("BEGIN IMMEDIATE").close())
                    self.holds_up_play = True
            try:
                if not (before := await self._origins()):
                    return  # A bot with no game may have nothing to write.
                await self._require(lambda: not is_healthy(), Promise.TRUE_HEALTH, "it passes with no writes")
                await asyncio.sleep(_STANDSTILL_SECONDS)
            finally:
                self.holds_up_play = False
        await self._require_clocks_moved(Trouble.REFUSED_WRITES, before, _STANDSTILL_SECONDS)
        await self._require(is_healthy, Promise.TRUE_HEALTH, "it still fails when writes work again")

    async def _hang_workers(self) -> None:
        """A worker is replaced only once it has a job, and each move brings the painter one."""
        assert sys.platform != "win32"
        replaced = self._workers_replaced
        os.kill(self._bot.pid, signal.SIGUSR1)
        try:
            await self._require(lambda: self._workers_replaced > replaced, Promise.REPLACED, "none was")
        except BrokenPromise:
            if await self._origins():  # Otherwise the last game ended before the painter was needed.
                raise
        finally:
            os.kill(self._bot.pid, signal.SIGUSR2)

    async def _origins(self) -> dict[str, int]:
        """For each running game, the moment at which its clock read 0."""
        return {one.id: one.started.origin for one in await self._bot.storage.live(ALONE) if one.running}

    async def _require_clocks_moved(self, trouble: Trouble, before: dict[str, int], seconds: int) -> None:
        until = time.monotonic() + self._patience
        for table_id, origin in before.items():
            while (table := await self._bot.storage.load(table_id)) and table.running:
                moved = (table.started.origin - origin) / SECOND
                if -_MOST_CHARGED_SECONDS <= moved - seconds <= _MOST_GIVEN_SECONDS:
                    self._counts["clocks checked"] += 1
                    break
                if time.monotonic() > until:
                    details = f"{trouble} ({seconds} s) moved the clock of table {table_id} by {moved:.0f} s."
                    raise BrokenPromise(Promise.NOT_CHARGED, details)
                await asyncio.sleep(0.1)

    async def _require(self, condition: Callable[[], bool], promise: Promise, details: str) -> None:
        until = time.monotonic() + self._patience
        await self._bot.until(lambda: condition() or time.monotonic() > until)
        if not condition():
            raise BrokenPromise(promise, f"{details}, after {self._patience:.0f} s.")
