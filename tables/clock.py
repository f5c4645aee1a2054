"""Time and background work, in one class that tests replace."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime
from typing import Any, Protocol, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")

# Every time in Parlour is a whole number of milliseconds.
SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def __init__(self, utcnow: Callable[[], datetime]) -> None:
        self._utcnow = utcnow
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def now(self) -> int:
        return round(self._utcnow().timestamp() * SECOND)

    def later(self, delay: int, work: Callable[[], Coroutine[Any, Any, object]]) -> Timer:
        """Start `work` after a delay. Cancelling does not touch work that has begun."""
        return self._call_later(delay, lambda: self.spawn(work()))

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

    def _call_later(self, delay: int, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(max(delay, 0) / SECOND, callback)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed", exc_info=error)
