"""Calls that count against Discord's global limit: merged, and sent by urgency."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from enum import IntEnum
from itertools import count
from typing import Any, TypeAlias

from render.painter import PAINTER
from tables.clock import SECOND, Clock, Timer

Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

# Discord allows 50. The rest is for a job's second call: opening a DM, deleting an old board.
JOBS_A_SECOND = 40
CATCH_UP_A_SECOND = 5
_LONGEST_LINE_AT_EASEL = 4
# Or a bot that stays at the limit would never send some messages, and never let go of their ended tables.
_OVERDUE_AFTER = 30 * SECOND
_OVERDUE_EVERY = 4


class Urgency(IntEnum):
    REVEAL = 0
    CLICKED = 1
    """The click could only be acknowledged, and its player waits."""
    BOARD = 2
    MOVERS_DM = 3
    OTHER = 4
    CATCH_UP = 5
    """Redrawing after an outage: a trickle."""


_ROUTINE = (Urgency.BOARD, Urgency.MOVERS_DM, Urgency.OTHER)


class Outbox:
    def __init__(self, clock: Clock, processes: int = 1) -> None:
        self._clock = clock
        self._jobs_a_second = max(1, JOBS_A_SECOND // processes)  # The limit is the whole bot's.
        self._queues: dict[Urgency, dict[Job, int]] = {urgency: {} for urgency in Urgency}
        """Each job, and since when it waits. One that waits already is not queued twice."""
        self._turns = count()
        self._started: deque[int] = deque()
        self._caught_up: deque[int] = deque()
        self._timer: Timer | None = None
        self._easel = asyncio.Lock()
        self._at_easel = 0

    def submit(self, job: Job, urgency: Urgency) -> None:
        for level, queue in self._queues.items():
            if level <= urgency and job in queue:
                return
            queue.pop(job, None)
        self._queues[urgency][job] = self._clock.now()
        self._pump()

    def note_call(self) -> None:
        """Count a further call of a job that makes many."""
        self._started.append(self._clock.now())

    @asynccontextmanager
    async def easel(self) -> AsyncIterator[None]:
        """Jobs draw in turn and between clicks, so a click's picture waits behind one of theirs at most.

        While drawing lags, further jobs stay in their queues, where they are merged and keep their urgency.
        """
        self._at_easel += 1
        try:
            async with self._easel:
                await PAINTER.lull()
                yield
        finally:
            self._at_easel -= 1
            self._pump()

    def _pump(self) -> None:
        now = self._clock.now()
        for window in (self._started, self._caught_up):
            while window and not 0 <= now - window[0] < SECOND:
                window.popleft()
        while len(self._started) < self._jobs_a_second and (urgency := self._next_up(now)) is not None:
            if urgency is Urgency.CATCH_UP:
                self._caught_up.append(now)
            job = next(iter(self._queues[urgency]))
            del self._queues[urgency][job]
            self._started.append(now)
            self._clock.spawn(job())
        if self._timer is None and self._started and any(self._queues.values()):
            self._timer = self._clock.later(self._started[0] + SECOND - now, self._resume)

    def _next_up(self, now: int) -> Urgency | None:
        queues = self._queues
        for urgency in (Urgency.REVEAL, Urgency.CLICKED):
            if queues[urgency]:
                return urgency
        if self._at_easel >= _LONGEST_LINE_AT_EASEL:
            return None
        # The trickle is small, and on a busy bot it would never get a turn at the end of the line.
        if queues[Urgency.CATCH_UP] and len(self._caught_up) < CATCH_UP_A_SECOND:
            return Urgency.CATCH_UP
        since = {urgency: next(iter(queues[urgency].values())) for urgency in _ROUTINE if queues[urgency]}
        if not since:
            return None
        oldest = min(since, key=since.__getitem__)
        if now - since[oldest] >= _OVERDUE_AFTER and next(self._turns) % _OVERDUE_EVERY == 0:
            return oldest
        return min(since)

    async def _resume(self) -> None:
        self._timer = None
        self._pump()
