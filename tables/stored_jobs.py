"""Work that is stored before it begins, so that it is finished after a crash or a refused write."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from db.database import Database, StoreError
from db.jobs import JobRow, JobRows
from tables.clock import SECOND, Clock
from tables.outages import Outages
from tables.shard import Shard

log = logging.getLogger(__name__)

_RETRY = 10 * SECOND


class StoredJobs:
    def __init__(self, database: Database, clock: Clock, outages: Outages, shard: Shard) -> None:
        self._rows = JobRows(database)
        self._clock = clock
        self._outages = outages
        self._shard = shard
        self._under_way: list[JobRow] = []
        self.finishers: dict[str, Callable[[str], Awaitable[None]]] = {}
        """By kind. Each gets a job's data and does all of it again, which must do no harm."""
        outages.on_end.append(self._resume_soon)

    @asynccontextmanager
    async def doing(self, kind: str, data: str) -> AsyncIterator[None]:
        """If a crash or a `StoreError` cuts the block short, the kind's finisher runs later."""
        job = JobRow(kind, data)
        self._under_way.append(job)
        try:
            await self._rows.add(job, self._shard.number)
            try:
                yield
            except StoreError:
                raise
            except Exception:
                await self._rows.remove(job)  # It would fail the same way again.
                raise
            await self._rows.remove(job)
        except StoreError:
            self._clock.later(_RETRY, self._resume)
            raise
        finally:
            self._under_way.remove(job)

    async def _resume_soon(self) -> None:
        self._clock.spawn(self._resume())

    async def _resume(self) -> None:
        """One job at a time, each read afresh, since another may have ended meanwhile."""
        try:
            while not self._outages.missing and (job := await self._next_left()):
                await self._finish(job)
        except StoreError as error:
            log.warning("A stored job is held up, and will be tried again: %s", error)

    async def _next_left(self) -> JobRow | None:
        busy = list(self._under_way)  # One of these may end while the rows are being read.
        try:
            jobs = await self._rows.of_shard(self._shard.number, self._shard.count)
        except StoreError:
            self._clock.later(_RETRY, self._resume)
            raise
        return next((job for job in jobs if job not in busy and job not in self._under_way), None)

    async def _finish(self, job: JobRow) -> None:
        async with self.doing(job.kind, job.data):
            try:
                await self.finishers[job.kind](job.data)
            except StoreError:
                raise
            except Exception:
                log.exception("A stored job (%s) has failed, and is given up", job.kind)
