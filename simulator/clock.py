"""The simulated Discord's time: the real one, or one that moves only when a test moves it."""

import asyncio
import concurrent.futures
import contextvars
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from types import FrameType
from typing import Any, ClassVar, TypeVar
from unittest.mock import patch

from simcord._clock import Clock as SimcordClock

_T = TypeVar("_T")

_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_FIRST_MOMENT = round(datetime(2026, 1, 1, tzinfo=UTC).timestamp() * 1000)
_WAITS_FOR_DISCORD = ("discord.http", "discord.webhook.async_", "discord.client", "discord.state")
"""The modules of discord.py that sleep: for a rate limit, before a retry, and while connecting."""
_REAL_SECONDS_TO_REST = 60
_TEST_MILLISECONDS_TO_REST = 600_000


class Clock(SimcordClock):
    """The real time."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def seconds(self) -> float:
        """For intervals."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        if seconds > 0:
            await asyncio.sleep(seconds)


@dataclass(eq=False)
class Timer:
    at: int
    fire: Callable[[], object] | None
    is_wait_for_discord: bool
    _source_traceback = None
    """asyncio's `call_later` reads this of the timer that it is given."""

    def cancel(self) -> None:
        self.fire = None  # Lets go of the callback, as asyncio's timers do.


class ManualClock(Clock):
    """While it is `installed`, Discord's delays and discord.py's sleeps take its time and no real time."""

    current: ClassVar["ManualClock | None"] = None
    """The one that is installed."""

    def __init__(self) -> None:
        super().__init__()
        self.milliseconds = _FIRST_MOMENT
        """Since 1970."""
        self.waits_for_threads = True
        """The loop stands still while a thread or process works for it, so that no run differs from the last
        by which of them was quicker. A test that holds up a thread turns this off."""
        self._timers: list[Timer] = []
        self._callbacks_scheduled = 0
        self._work_on_threads: set[asyncio.Future[Any]] = set()
        self._watching = asyncio.Lock()

    def now(self) -> datetime:
        return _UNIX_EPOCH + timedelta(milliseconds=self.milliseconds)

    def seconds(self) -> float:
        return (self.milliseconds - _FIRST_MOMENT) / 1000

    def advance(self, seconds: float) -> None:
        self.move_to(self.milliseconds + round(seconds * 1000))

    async def sleep(self, seconds: float) -> None:
        if round(seconds * 1000) > 0:
            woken = asyncio.Event()
            timer = self.call_later(round(seconds * 1000), woken.set, is_wait_for_discord=True)
            try:
                await woken.wait()
            finally:
                timer.cancel()

    def call_later(
        self, milliseconds: int, callback: Callable[[], object], is_wait_for_discord: bool = False
    ) -> Timer:
        fire = partial(contextvars.copy_context().run, callback)
        self._timers.append(Timer(self.milliseconds + max(milliseconds, 0), fire, is_wait_for_discord))
        return self._timers[-1]

    def next_due(self) -> int | None:
        self._timers = [timer for timer in self._timers if timer.fire]
        return min((timer.at for timer in self._timers), default=None)

    def move_to(self, moment: int) -> None:
        """Set the time and start what has fallen due, without waiting for it."""
        self.milliseconds = max(self.milliseconds, moment)
        for timer in sorted(self._timers, key=lambda timer: timer.at):
            if timer.at <= self.milliseconds and (fire := timer.fire):
                timer.cancel()
                fire()

    async def run_to(self, moment: int) -> None:
        """Let time pass, with each timer firing at its moment. Calls may still be under way at the end."""
        await self._until_idle()
        while (due := self.next_due()) is not None and due <= moment:
            self.move_to(due)
            await self._until_idle()
        self.move_to(moment)

    async def settle(self) -> None:
        """Return once nothing runs and no call or event is under way. Time moves as far as that takes."""
        limit = self.milliseconds + _TEST_MILLISECONDS_TO_REST
        await self._until_idle()
        while self._step():
            if self.milliseconds > limit:
                raise TimeoutError("The bot is still calling Discord after ten minutes on the test clock.")
            await self._until_idle()

    async def until(self, condition: Callable[[], _T]) -> _T:
        """Like `settle`, but only until the condition holds, and though a test may be holding up a thread."""
        async with asyncio.timeout(_REAL_SECONDS_TO_REST):
            while not (result := condition()):
                if await self._loop_ran():
                    continue
                if self._work_on_threads and await self._thread_finished(within=0.5):
                    continue
                if not condition() and not self._step():
                    await asyncio.sleep(0.002)
        return result

    async def run(self, work: Awaitable[_T]) -> _T:
        """Await something that calls Discord. Awaited directly, it would wait for this clock for ever."""
        task = asyncio.ensure_future(work)
        await self.until(task.done)
        return task.result()

    def _step(self) -> bool:
        """If something waits for Discord, move to the next timer of any kind."""
        due = self.next_due()
        if due is None or not any(timer.is_wait_for_discord for timer in self._timers):
            return False
        self.move_to(due)
        return True

    async def _until_idle(self) -> None:
        deadline = time.monotonic() + _REAL_SECONDS_TO_REST
        while await self._loop_ran() or self._work_on_threads:
            if time.monotonic() > deadline:
                raise TimeoutError("The bot is still busy, or a thread is held up.")
            if self._work_on_threads:
                await self._thread_finished(within=1)

    async def _loop_ran(self) -> bool:
        """Give the event loop one turn, and say whether that scheduled anything but our own next step."""
        async with self._watching:
            before = self._callbacks_scheduled
            await asyncio.sleep(0)
            return self._callbacks_scheduled > before + 1

    async def _thread_finished(self, within: float) -> bool:
        done, _ = await asyncio.wait(self._work_on_threads, timeout=within, return_when="FIRST_COMPLETED")
        return bool(done)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Hooks the running event loop. Timers that discord.py does not set stay on the real clock."""
        loop = asyncio.get_running_loop()
        real_time, real_call_at, real_call_soon = loop.time, loop.call_at, loop.call_soon
        threads = concurrent.futures.ThreadPoolExecutor()

        def loop_time() -> float:
            return self.seconds() if _is_discord_py(sys._getframe(1)) else real_time()

        def call_at(when: float, callback: Callable[..., object], *arguments: object, **context: Any) -> Any:
            if not _is_discord_py(sys._getframe(1)):
                return real_call_at(when, callback, *arguments, **context)
            delay = round((when - self.seconds()) * 1000)
            return self.call_later(delay, partial(callback, *arguments), is_wait_for_discord=True)

        def call_soon(*arguments: Any, **context: Any) -> asyncio.Handle:
            self._callbacks_scheduled += 1
            return real_call_soon(*arguments, **context)

        def run_in_executor(executor: concurrent.futures.Executor | None, *call: Any) -> asyncio.Future[Any]:
            job = (executor or threads).submit(*call)
            if self.waits_for_threads:
                concurrent.futures.wait([job], timeout=_REAL_SECONDS_TO_REST)
            work = asyncio.wrap_future(job)
            self._work_on_threads.add(work)
            work.add_done_callback(self._work_on_threads.discard)
            return work

        with (
            threads,
            patch.multiple(
                loop, time=loop_time, call_at=call_at, call_soon=call_soon, run_in_executor=run_in_executor
            ),
            patch("discord.utils.utcnow", self.now),
            patch.object(ManualClock, "current", self),
        ):
            yield


def _is_discord_py(frame: FrameType) -> bool:
    """Whether the nearest caller outside asyncio is a part of discord.py that waits for Discord."""
    while frame.f_globals["__name__"].startswith("asyncio.") and frame.f_back:
        frame = frame.f_back
    return frame.f_globals["__name__"] in _WAITS_FOR_DISCORD
