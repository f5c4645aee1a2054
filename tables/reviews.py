"""Making each game's review once, in processes that give way to all that a live table needs."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from db.reviews import ReviewRows
from db.store import StoreError
from engines.contract import AnyEngine, Refusal
from engines.review import (
    Decision,
    Look,
    Ratings,
    Review,
    Reviewer,
    conclude,
    first_looks,
    rate_all,
    second_looks,
)
from tables.clock import Clock
from workers.pool import WorkerFailed, WorkerPool

STAGES = 4
"""Waiting to begin, two halves of the first look, and the second look."""
_WORKERS = min(2, os.cpu_count() or 1)
_NICENESS = 19
"""Lower in priority than the processes that draw and think."""
_MOST_JOB_SECONDS = 180
_MOST_WAITING = 20
_STORED = TypeAdapter(Review)


class TooManyReviews(Refusal): ...


@dataclass
class _Job:
    stages: list[asyncio.Event] = field(default_factory=lambda: [asyncio.Event() for _ in range(STAGES)])
    """Each is set when it is over."""
    result: Review | Exception = field(default_factory=lambda: WorkerFailed("the review was cut short"))


class Reviews:
    def __init__(self, rows: ReviewRows, clock: Clock) -> None:
        self._rows = rows
        self._clock = clock
        self._jobs: dict[str, _Job] = {}
        self._one_at_a_time = asyncio.Lock()

    async def of(
        self,
        table_id: str,
        engine: AnyEngine,
        reviewer: Reviewer,
        decisions: Sequence[Decision],
        show_progress: Callable[[int], Awaitable[None]],
    ) -> Review:
        """Whoever asks meanwhile waits for the same work. `show_progress` gets the count of stages done."""
        if table_id not in self._jobs and (stored := await self._rows.of(table_id)):
            return _STORED.validate_json(stored)
        if (job := self._jobs.get(table_id)) is None:
            if len(self._jobs) >= _MOST_WAITING:
                raise TooManyReviews
            job = self._jobs[table_id] = _Job()
            self._clock.spawn(self._run(job, table_id, engine, reviewer, decisions))
            await asyncio.sleep(0)  # With none ahead of it, it has begun by then.
        for done, stage in enumerate(job.stages):
            if not stage.is_set():
                await show_progress(done)
                await stage.wait()
        if isinstance(job.result, Exception):
            raise job.result
        return job.result

    async def _run(
        self, job: _Job, table_id: str, engine: AnyEngine, reviewer: Reviewer, decisions: Sequence[Decision]
    ) -> None:
        try:
            async with self._one_at_a_time:
                review = await make_review(engine, reviewer, decisions, lambda stage: job.stages[stage].set())
            await self._rows.add(table_id, _STORED.dump_json(review).decode())
            job.result = review
        except (WorkerFailed, StoreError) as error:
            job.result = error
        finally:
            del self._jobs[table_id]
            for stage in job.stages:
                stage.set()


async def make_review(
    engine: AnyEngine, reviewer: Reviewer, decisions: Sequence[Decision], on_stage_over: Callable[[int], None]
) -> Review:
    ratings: Ratings = {}
    with closing(WorkerPool(size=_WORKERS, niceness=_NICENESS, most_job_seconds=_MOST_JOB_SECONDS)) as pool:

        async def rate(looks: list[Look]) -> None:
            shares = filter(None, (looks[worker::_WORKERS] for worker in range(_WORKERS)))
            runs = [pool.run(rate_all, reviewer.rate, share) for share in shares]
            # All must have ended before the pool closes, or one that is left would start a new process.
            for rated in await asyncio.gather(*runs, return_exceptions=True):
                if isinstance(rated, BaseException):
                    raise rated
                ratings.update(rated)

        on_stage_over(0)
        first = await asyncio.to_thread(first_looks, engine, reviewer, decisions)
        middle = len(first) // 2
        for stage, half in enumerate((first[:middle], first[middle:]), start=1):
            await rate(half)
            on_stage_over(stage)
        second = second_looks(reviewer, first, ratings)
        await rate(second)
    return conclude(engine, reviewer, decisions, second, ratings)
