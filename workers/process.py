"""What runs inside a worker process."""

import ctypes
import faulthandler
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

_BEAT_SECONDS = 0.5
_PR_SET_PDEATHSIG = 1


class Status(ctypes.Structure):
    """In shared memory, so that the bot can read it when the worker has stopped or died."""

    _fields_ = (("beats", ctypes.c_uint64), ("last_job", ctypes.c_uint64))
    beats: int
    """Rises for as long as the process runs."""
    last_job: int
    """The number of the last job that it began, or 0."""


_status: Status


def set_up(status: Status, niceness: int) -> None:
    global _status
    _status = status
    # Ctrl+C reaches every process of the terminal, and the bot ends its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux":
        # A stopped process cannot notice that the bot has ended, so the kernel is asked to kill it then.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    threading.Thread(target=_beat_until_the_bot_ends, daemon=True).start()


def run_job(number: int, most_seconds: float, work: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """A job that takes longer ends the process, which first prints where the job was stuck."""
    _status.last_job = number
    faulthandler.dump_traceback_later(most_seconds, exit=True)
    try:
        return work(*arguments)
    finally:
        faulthandler.cancel_dump_traceback_later()


def _beat_until_the_bot_ends() -> None:
    bot = multiprocessing.parent_process()
    assert bot is not None
    while bot.is_alive():
        _status.beats += 1
        bot.join(_BEAT_SECONDS)
    os._exit(0)
