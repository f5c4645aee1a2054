"""Where pictures are drawn: never on the event loop."""

import asyncio
import logging
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from typing import Protocol

from render.kit.canvas import Canvas
from render.worker import Worker, WorkerGone

log = logging.getLogger(__name__)

_PICTURES_KEPT = 256
"""On a busy bot about three seconds' worth, so that a card that was drawn ahead is still there."""
_UNDER_WAY_IN_A_LULL = 1
_LONGEST_WAIT_SECONDS = 0.2
_BETWEEN_STARTS_SECONDS = 10


class Drawable(Hashable, Protocol):
    @property
    def paint(self) -> Callable[..., Canvas]: ...

    @property
    def subject(self) -> tuple[Hashable, ...]: ...

    def png(self) -> bytes: ...


class Painter:
    """A thread, until `move_out`. On a busy bot that thread spends most of its time waiting for the GIL."""

    def __init__(self) -> None:
        # Not the loop's default pool, where a queue of pictures would hold up name look-ups.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="painter")
        self._process: Worker | None = None
        self._prepare: Callable[[], None] | None = None
        self._next_start = math.inf
        self._recent: OrderedDict[Drawable, bytes] = OrderedDict()
        self._under_way = 0
        self._lulls: list[asyncio.Future[None]] = []

    def move_out(self, prepare: Callable[[], None] | None) -> None:
        """Draw in a process of its own from now on, which first runs `prepare`."""
        self._prepare, self._next_start = prepare, time.monotonic() + _BETWEEN_STARTS_SECONDS
        try:
            self._process = Worker(prepare)
        except OSError as error:
            log.warning("The process that draws pictures cannot start, so a thread does for now: %s", error)

    async def draw(self, picture: Drawable) -> bytes:
        if png := self._recent.get(picture):
            self._recent.move_to_end(picture)
            return png
        self._under_way += 1
        try:
            png = self._recent[picture] = await self._draw_anew(picture)
        finally:
            self._under_way -= 1
            if self._under_way <= _UNDER_WAY_IN_A_LULL:
                self._end_waits()
        if len(self._recent) > _PICTURES_KEPT:
            self._recent.popitem(last=False)
        return png

    async def lull(self) -> None:
        """Wait until no picture waits to be drawn, but not for long: what can wait must not starve."""
        if self._under_way > _UNDER_WAY_IN_A_LULL:
            lull = asyncio.get_running_loop().create_future()
            self._lulls.append(lull)
            try:
                await asyncio.wait([lull], timeout=_LONGEST_WAIT_SECONDS)
            finally:
                self._lulls.remove(lull)

    def _end_waits(self) -> None:
        for lull in self._lulls:
            if not lull.done():
                lull.set_result(None)

    async def _draw_anew(self, picture: Drawable) -> bytes:
        if self._process is None and time.monotonic() >= self._next_start:
            self.move_out(self._prepare)
        if process := self._process:
            try:
                return await process.draw(picture.paint, picture.subject)
            except WorkerGone:
                if process is self._process:
                    log.warning("The process that draws pictures has ended or stalled, and will be replaced.")
                    self._process = None
            except Exception as error:  # If it is the picture's own fault, the thread raises it again.
                log.warning("A picture could not be drawn in its process: %s", type(error).__name__)
        return await asyncio.get_running_loop().run_in_executor(self._thread, picture.png)


PAINTER = Painter()
