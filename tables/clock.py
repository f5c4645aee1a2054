"""Time and background work, behind one seam that tests replace."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from datetime import datetime
from typing import Any, Protocol

log = logging.getLogger(__name__)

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
