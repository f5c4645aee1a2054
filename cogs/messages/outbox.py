"""Calls that count against Discord's global limit: merged, and sent by urgency."""

from collections import deque
from collections.abc import Callable, Coroutine
from enum import IntEnum
from itertools import count
from typing import Any, TypeAlias

from tables.clock import SECOND, Clock, Timer

Job: TypeAlias = Callable[[], Coroutine[Any, Any, None]]

# Discord allows 50. The rest is for a job's second call: opening a DM, deleting an old board.
JOBS_A_SECOND = 40
REDRAWS_A_SECOND = 5
# A job that has waited so long gets every fourth turn. Otherwise a bot that stays at the limit would
# never send its least urgent messages, and never let go of their ended tables.
_OVERDUE_AFTER = 30 * SECOND
_OVERDUE_EVERY = 4


class Urgency(IntEnum):
    RACE = 0
    """The game stands still until the message is up."""
    WAITED_FOR = 1
    """A player needs the message to move, or has just clicked it."""
    OTHER = 2
    REDRAW = 3
    """After an outage. These go out a few a second, beside the others."""


class Outbox:
    def __init__(self, clock: Clock, processes: int = 1) -> None:
        self._clock = clock
        self._jobs_a_second = max(1, JOBS_A_SECOND // processes)  # The limit is the whole bot's.
        self._queues: dict[Urgency, dict[Job, int]] = {urgency: {} for urgency in Urgency}
        """Each job, and since when it waits. One that waits already is not queued twice."""
        self._turns = count()
        self._started: deque[int] = deque()
        self._redrawn: deque[int] = deque()
        self._timer: Timer | None = None

    def submit(self, job: Job, urgency: Urgency) -> None:
        for level, queue in self._queues.items():
            if level <= urgency and job in queue:
                return
            queue.pop(job, None)
        self._queues[urgency][job] = self._clock.now()
        self._start_jobs()

    def note_call(self) -> None:
        """Count a further call of a job that makes many."""
        self._started.append(self._clock.now())

    def _start_jobs(self) -> None:
        now = self._clock.now()
        for window in (self._started, self._redrawn):
            while window and not 0 <= now - window[0] < SECOND:
                window.popleft()
        while len(self._started) < self._jobs_a_second and (urgency := self._next_up(now)) is not None:
            if urgency is Urgency.REDRAW:
                self._redrawn.append(now)
            job = next(iter(self._queues[urgency]))
            del self._queues[urgency][job]
            self._started.append(now)
            self._clock.spawn(job())
        if self._timer is None and self._started and any(self._queues.values()):
            self._timer = self._clock.later(self._started[0] + SECOND - now, self._resume)

    def _next_up(self, now: int) -> Urgency | None:
        queues = self._queues
        if queues[Urgency.RACE]:
            return Urgency.RACE
        # Redraws come before the rest: they are few, and on a busy bot the end of the line never moves.
        if queues[Urgency.REDRAW] and len(self._redrawn) < REDRAWS_A_SECOND:
            return Urgency.REDRAW
        if not queues[Urgency.OTHER]:
            return Urgency.WAITED_FOR if queues[Urgency.WAITED_FOR] else None
        overdue = now - next(iter(queues[Urgency.OTHER].values())) >= _OVERDUE_AFTER
        if not queues[Urgency.WAITED_FOR] or (overdue and next(self._turns) % _OVERDUE_EVERY == 0):
            return Urgency.OTHER
        return Urgency.WAITED_FOR

    async def _resume(self) -> None:
        self._timer = None
        self._start_jobs()
