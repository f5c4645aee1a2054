"""Slow work that no move waits for, such as proving a puzzle or making a replay's GIF."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

from workers.pool import WorkerPool

T = TypeVar("T")

_NICENESS = 15
_MOST_JOB_SECONDS = 180


class SlowJobs:
    """Each job has a process of its own, which takes its memory with it when it ends."""

    def __init__(self) -> None:
        self._queues: defaultdict[Callable[..., Any], asyncio.Lock] = defaultdict(asyncio.Lock)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Calls of one function wait for each other, and for no others: no GIF holds up a puzzle."""
        async with self._queues[work]:
            with closing(WorkerPool(size=1, niceness=_NICENESS, most_job_seconds=_MOST_JOB_SECONDS)) as pool:
                return await pool.run(work, *arguments)
