"""Giving freed memory back to the system: by itself, glibc keeps what the busiest moment took."""

import ctypes
import platform
import threading
import time

_EVERY_SECONDS = 30


def keep_giving_back() -> None:
    if platform.libc_ver()[0] == "glibc":
        threading.Thread(target=_trim_for_ever, name="trim", daemon=True).start()


def _trim_for_ever() -> None:
    trim = ctypes.CDLL(None).malloc_trim
    while True:
        time.sleep(_EVERY_SECONDS)
        trim(ctypes.c_size_t(0))
