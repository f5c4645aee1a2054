"""Running a computer player in another process, where it cannot hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from functools import cache
from typing import Any

from engines.chance import Chance
from engines.computer import Advice, Mind
from engines.contract import Seat
from tables.model import AnyTable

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

    async def advise(self, mind: Mind, table: AnyTable, seat: Seat) -> Advice[Any]:
        """The mind gets the seat's view and legal actions, and chance that does not lead back to the seed."""
        game = table.started
        legal = table.engine.legal_actions(game.state, seat)
        chance = Chance(game.seed, f"computer {seat} {table.prompt.number}").fork()
        timed = _timed_on_idle_cores if self._is_crowded() else _timed
        self._under_way += 1
        try:
            advice, seconds = await asyncio.get_running_loop().run_in_executor(
                _pool(), timed, mind, table.view(seat), legal, chance, self.effort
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


def become_worker(niceness: int = 15) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    set_scheduling("SCHED_BATCH")
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def set_scheduling(policy: str) -> None:
    """Of this thread, where the system has and allows it. As a batch, it never interrupts another."""
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, getattr(os, policy), os.sched_param(0))


def _die_with_the_bot() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _timed(mind: Mind, *arguments: Any) -> tuple[Advice[Any], float]:
    start = time.process_time()
    return mind(*arguments), time.process_time() - start


def _timed_on_idle_cores(mind: Mind, *arguments: Any) -> tuple[Advice[Any], float]:
    """However nice a process is, Linux takes its core for busy, and has the loop and the painter share one.

    Only on a crowded bot: other busy programs would starve it. In a thread: there is no way back.
    """
    with ThreadPoolExecutor(1, initializer=set_scheduling, initargs=("SCHED_IDLE",)) as thread:
        return thread.submit(_timed, mind, *arguments).result()
