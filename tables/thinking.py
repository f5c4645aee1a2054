"""Running a computer player in another process, where it cannot hold up the event loop."""

import os
import time
from collections import defaultdict
from typing import Any

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayer
from engines.contract import Seat
from tables.model import AnyTable
from workers.pool import WorkerPool

_WORKERS = max(1, min(4, (os.cpu_count() or 1) - 1))
_AIMED_CPU_SECONDS = 0.7
"""On a machine that is slower than this, the effort goes down, so that a move stays under a second."""
_LEAST_EFFORT = 0.05
_POOL = WorkerPool(size=_WORKERS, niceness=15, most_job_seconds=25)


class Thinker:
    def __init__(self) -> None:
        self._under_way = 0
        self._speeds: defaultdict[ComputerPlayer, float] = defaultdict(lambda: 1.0)
        """For each player alone, so that a master's long thought does not weaken the other levels."""

    def _effort(self, computer: ComputerPlayer) -> float:
        """Full on an idle host, and shared out on a busy one."""
        return max(_LEAST_EFFORT, self._speeds[computer] * _WORKERS / max(_WORKERS, self._under_way))

    async def advise(self, computer: ComputerPlayer, table: AnyTable, seat: Seat) -> Advice[Any]:
        """The computer gets the seat's view and legal actions, and chance that does not reveal the seed."""
        game = table.started
        legal = table.engine.legal_actions(game.state, seat)
        # By the engine's own number, so that a take-back does not give a computer new chance.
        chance = Chance(game.seed, f"computer {seat} {table.engine.prompt(game.state).number}").fork()
        self._under_way += 1
        try:
            advice, seconds = await _POOL.run(
                _timed, computer, table.view(seat), legal, chance, self._effort(computer)
            )
        finally:
            self._under_way -= 1
        change = _AIMED_CPU_SECONDS / seconds if seconds > _AIMED_CPU_SECONDS else 1.01
        self._speeds[computer] = min(1.0, self._speeds[computer] * change)
        return advice


def _timed(computer: ComputerPlayer, *arguments: Any) -> tuple[Advice[Any], float]:
    start = time.process_time()
    return computer(*arguments), time.process_time() - start
