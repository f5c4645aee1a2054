"""Runs functions in worker processes, and replaces a worker that dies or hangs."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from itertools import count
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from workers import process

T = TypeVar("T")

log = logging.getLogger(__name__)

# Not forked: the bot has threads and sockets that a child must not inherit.
_CONTEXT = multiprocessing.get_context("spawn")
_TRIES = 2
# Checks are counted, and not seconds, so that no worker is blamed for a freeze of the whole machine.
_SILENT_CHECKS = 5
_SILENT_CHECKS_AT_START = 20


class WorkerFailed(Exception):
    """No process could be started for a job, or two in a row died or hung over it."""


class WorkerPool:
    """Up to `size` processes, each started when it is first needed."""

    def __init__(self, *, size: int, niceness: int, most_job_seconds: float) -> None:
        self._size = size
        self._niceness = niceness
        self._most_job_seconds = most_job_seconds
        self._workers: list[_Worker] = []
        self._job_numbers = count(1)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Give `work(*arguments)`. It may be run twice, and it and its arguments must pickle."""
        failures = 0
        while failures < _TRIES:
            worker, number = self._least_busy(), next(self._job_numbers)
            try:
                return await worker.run(process.run_job, number, self._most_job_seconds, work, arguments)
            except BrokenProcessPool:
                if not worker.has_ended:
                    log.warning("A worker process has died or hung. Another takes over its jobs.")
                    worker.end()
                # A job that only waited behind another is not to blame, unless the process ran none at all.
                if worker.status.last_job in (number, 0):
                    failures += 1
        raise WorkerFailed(f"{_TRIES} worker processes in a row died or hung")

    def close(self) -> None:
        """Kill the processes. A later job starts a new one."""
        for worker in self._workers:
            worker.end()

    def _least_busy(self) -> "_Worker":
        self._workers = [worker for worker in self._workers if not worker.has_ended]
        if len(self._workers) < self._size and all(worker.jobs for worker in self._workers):
            try:
                self._workers.append(_Worker(self._niceness))
            except OSError as error:
                if not self._workers:
                    raise WorkerFailed(f"no worker process can be started: {error}") from error
        return min(self._workers, key=lambda worker: worker.jobs)


class _Worker:
    """One process. It has an executor to itself, since an executor fails all its jobs if any process dies."""

    check_seconds = 1.0

    def __init__(self, niceness: int) -> None:
        self.jobs = 0
        self.has_ended = False
        self.status = _CONTEXT.RawValue(process.Status)
        self._executor = ProcessPoolExecutor(1, _CONTEXT, process.set_up, (self.status, niceness))
        # An executor does not tell its processes, but starts this one with its first job.
        others = set(multiprocessing.active_children())
        self._executor.submit(int)
        self._processes: set[BaseProcess] = set(multiprocessing.active_children()) - others

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        """Raises `BrokenProcessPool` if the process dies, or its beats stop."""
        job = asyncio.get_running_loop().run_in_executor(self._executor, work, *arguments)
        # A job is never cancelled: Python 3.11's executor fails on a cancelled job when its process dies.
        job.add_done_callback(_mark_error_seen)
        self.jobs += 1
        try:
            beats, silent_checks = self.status.beats, 0
            while silent_checks < (_SILENT_CHECKS if beats else _SILENT_CHECKS_AT_START):
                await asyncio.wait([job], timeout=self.check_seconds)
                if job.done():
                    return job.result()
                silent_checks = silent_checks + 1 if self.status.beats == beats else 0
                beats = self.status.beats
            raise BrokenProcessPool
        finally:
            self.jobs -= 1

    def end(self) -> None:
        self.has_ended = True
        for child in self._processes:
            child.kill()
        self._executor.shutdown(wait=False)


def _mark_error_seen(job: asyncio.Future[Any]) -> None:
    """Or asyncio would log the error of a job that nobody waits for any more."""
    if not job.cancelled():
        job.exception()


def kill_all_workers() -> None:
    """For the end of the program, which would otherwise wait for each job, and for a stopped worker."""
    for child in multiprocessing.active_children():
        child.kill()
