"""Running a computer player in another process, where it cannot hold up the event loop."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import Any

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayer
from engines.contract import Seat
from tables.model import AnyTable
from tables.workers import become_worker, use_only_idle_cores

_WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
_AIMED_CPU_SECONDS = 0.7
"""On a machine that is slower than this, the effort goes down, so that a move stays under a second."""
_LEAST_EFFORT = 0.05


class Thinker:
    def __init__(self, is_crowded: Callable[[], bool] = lambda: False) -> None:
        self._is_crowded = is_crowded
        self._under_way = 0
        self._speed = 1.0

    @property
    def effort(self) -> float:
        """Full on an idle host, and shared out on a busy one."""
        return max(_LEAST_EFFORT, self._speed * _WORKERS / max(_WORKERS, self._under_way))

    async def advise(self, computer: ComputerPlayer, table: AnyTable, seat: Seat) -> Advice[Any]:
        """The mind gets the seat's view and legal actions, and chance that does not lead back to the seed."""
        game = table.started
        legal = table.engine.legal_actions(game.state, seat)
        chance = Chance(game.seed, f"computer {seat} {table.prompt.number}").fork()
        timed = _timed_on_idle_cores if self._is_crowded() else _timed
        self._under_way += 1
        try:
            advice, seconds = await asyncio.get_running_loop().run_in_executor(
                _pool(), timed, computer, table.view(seat), legal, chance, self.effort
            )
        except BrokenProcessPool:
            _pool.cache_clear()
            raise
        finally:
            self._under_way -= 1
        too_slow = seconds > _AIMED_CPU_SECONDS
        self._speed = self._speed * _AIMED_CPU_SECONDS / seconds if too_slow else min(1.0, self._speed * 1.01)
        return advice


@cache
def _pool() -> ProcessPoolExecutor:
    # Not forked: the bot has threads and sockets that a child must not inherit.
    return ProcessPoolExecutor(_WORKERS, multiprocessing.get_context("spawn"), become_worker)


def _timed(computer: ComputerPlayer, *arguments: Any) -> tuple[Advice[Any], float]:
    start = time.process_time()
    return computer(*arguments), time.process_time() - start


def _timed_on_idle_cores(computer: ComputerPlayer, *arguments: Any) -> tuple[Advice[Any], float]:
    """However nice a process is, Linux takes its core for busy, and has the loop and the painter share one.

    Only on a crowded bot: other busy programs would starve it. In a thread: there is no way back.
    """
    with ThreadPoolExecutor(1, initializer=use_only_idle_cores) as thread:
        return thread.submit(_timed, computer, *arguments).result()
