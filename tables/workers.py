"""What a process beside the bot does to keep out of its way, and to end with it."""

import multiprocessing
import os
import signal
import threading
from contextlib import suppress

from tables import spare_memory


def become_worker(niceness: int = 15) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    give_way(niceness)
    spare_memory.keep_giving_back()
    threading.Thread(target=_die_with_the_bot, daemon=True).start()


def give_way(niceness: int) -> None:
    """For good. As a batch, it does not interrupt the event loop each time that it wakes."""
    if hasattr(os, "nice"):
        os.nice(niceness)
    _set_scheduling("SCHED_BATCH")


def use_only_idle_cores() -> None:
    """This thread, for good."""
    _set_scheduling("SCHED_IDLE")


def _set_scheduling(policy: str) -> None:
    with suppress(AttributeError, OSError):  # Only Linux has these, and a sandbox may refuse them.
        os.sched_setscheduler(0, getattr(os, policy), os.sched_param(0))


def _die_with_the_bot() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
