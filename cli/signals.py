"""Ending cleanly when asked to."""

import asyncio
import os
import signal
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from cli import loop

_GRACE_SECONDS = 4


def run_until_stopped(work: Coroutine[Any, Any, None]) -> None:
    """Run `work`. SIGTERM cancels it as Ctrl+C does, so that its clean-up runs."""

    async def guarded() -> None:
        task = asyncio.ensure_future(work)

        def stop() -> None:
            task.cancel()
            # All that was shown is stored already, so a peer that hangs is not worth waiting for.
            deadline = threading.Timer(_GRACE_SECONDS, os._exit, (0,))
            deadline.daemon = True
            deadline.start()

        with suppress(NotImplementedError):  # Windows
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop)
        with suppress(asyncio.CancelledError):
            await task

    loop.run(guarded())
