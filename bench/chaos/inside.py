"""Runs inside a chaos run's bot, so that the run can set its system clock and stop its workers."""

import multiprocessing
import os
import signal
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord

PRELUDE = "import bench.chaos.inside; bench.chaos.inside.install()"
_CLOCK_FILE = "clock-wrong-by"


def set_clock(folder: Path, wrong_by: int) -> None:
    """In seconds. It holds across restarts."""
    draft = folder / f"{_CLOCK_FILE}.new"
    draft.write_text(str(wrong_by))
    draft.replace(folder / _CLOCK_FILE)


def bots_time(folder: Path) -> datetime:
    return datetime.now(UTC) + timedelta(seconds=int((folder / _CLOCK_FILE).read_text()))


def install() -> None:
    """SIGUSR1 stops the bot's workers, and SIGUSR2 lets them go on."""
    discord.utils.utcnow = lambda: bots_time(Path())
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, lambda *_: _signal_workers(signal.SIGSTOP))
        signal.signal(signal.SIGUSR2, lambda *_: _signal_workers(signal.SIGCONT))


def _signal_workers(number: int) -> None:
    for worker in multiprocessing.active_children():
        assert worker.pid
        os.kill(worker.pid, number)
