"""Slow work that no move waits for, such as proving a puzzle or filming a replay."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from tables.workers import become_worker

T = TypeVar("T")


class SlowJobs:
    """One at a time, each in a process of its own, which takes its memory with it when it ends."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        async with self._turn:
            pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), become_worker)
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
            finally:
                pool.shutdown(wait=False)
