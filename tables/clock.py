"""Time and background work, in one class that tests replace."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any, Protocol, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

# Every time in Parlour is a whole number of milliseconds.
SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_MOST_DRIFT = SECOND
"""Between `now` and the system clock."""
_WATCH_INTERVAL = SECOND // 2
_LONGEST_STALL = 3 * SECOND
"""Discord fails a click that has no answer by then."""


def as_datetime(moment: int, zone: tzinfo = UTC) -> datetime:
    return datetime.fromtimestamp(moment / SECOND, zone)


def date_of(day: int) -> date:
    """Days are counted from 1 January 1970, in UTC."""
    return date(1970, 1, 1) + timedelta(day)


class Timer(Protocol):
    def cancel(self) -> None: ...


@dataclass(frozen=True)
class Skip:
    """`Clock.now` went from one moment to another, perhaps an earlier one, with no time to play between."""

    since: int
    until: int
    frozen: bool
    """The process stood still. Otherwise the system clock was set, or the machine slept: they look alike."""


class Clock:
    def __init__(
        self, utcnow: Callable[[], datetime], monotonic: Callable[[], float] = time.monotonic
    ) -> None:
        self._utcnow = utcnow
        self._monotonic = monotonic
        self._last_read = self.steady()
        self._offset = self._system_time() - self._last_read
        self._is_watching = False
        self.skips = 0
        self.on_skip: list[Callable[[Skip], None]] = []
        """Each is told before `now` gives the first moment after the skip."""
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def steady(self) -> int:
        """For durations that are not stored. Setting the system clock does not move it."""
        return round(self._monotonic() * SECOND)

    def now(self) -> int:
        """Since 1970. It runs with `steady`, and follows the system clock only by a `Skip`."""
        steady = self.steady()
        frozen = self._is_watching and steady - self._last_read > _LONGEST_STALL
        since = (self._last_read if frozen else steady) + self._offset
        self._last_read, system_time = steady, self._system_time()
        if frozen or abs(system_time - since) > _MOST_DRIFT:
            self._offset = system_time - steady
            self._tell_of(Skip(since, system_time, frozen))
        return steady + self._offset

    def watch(self) -> None:
        """Keep reading the time, so that a long gap between two readings is a freeze."""
        self.now()
        self._is_watching = True
        if not self._stopped:
            self._call_later(_WATCH_INTERVAL, self.watch)

    def later(self, delay: int, work: Callable[[], Coroutine[Any, Any, object]]) -> Timer:
        """Start `work` after a delay. Cancelling does not touch work that has begun."""
        return self._call_later(delay, lambda: None if self._stopped else self.spawn(work()))

    async def within(self, limit: int, answer: Awaitable[T]) -> T | None:
        """`None` if the answer has not come in time. It is not cancelled."""
        pending, time_up = asyncio.ensure_future(answer), asyncio.get_running_loop().create_future()
        timer = self._call_later(limit, lambda: time_up.set_result(None))
        await asyncio.wait([pending, time_up], return_when=asyncio.FIRST_COMPLETED)
        timer.cancel()
        return pending.result() if pending.done() else None

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def stop(self) -> None:
        """End all background work, and start no more."""
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _system_time(self) -> int:
        return round(self._utcnow().timestamp() * SECOND)

    def _tell_of(self, skip: Skip) -> None:
        cause = "Parlour was frozen" if skip.frozen else "The system clock has jumped"
        log.warning("%s (%+.1f s). No game is charged for it.", cause, (skip.until - skip.since) / SECOND)
        self.skips += 1
        for listener in self.on_skip:
            listener(skip)

    def _call_later(self, delay: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(delay, 0) / SECOND, callback)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
