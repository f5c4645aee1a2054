"""Where pictures are drawn: never on the event loop."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Protocol

from render.kit.canvas import Canvas
from workers.pool import WorkerFailed, WorkerPool

log = logging.getLogger(__name__)

_PICTURES_KEPT = 256
"""On a busy bot about three seconds' worth, so that a card that was drawn ahead is still there."""
_NICENESS = 6
"""Behind the event loop, and ahead of the computer players."""
_MOST_JOB_SECONDS = 20


class Drawable(Hashable, Protocol):
    @property
    def paint(self) -> Callable[..., Canvas]: ...

    @property
    def subject(self) -> tuple[Hashable, ...]: ...

    def png(self) -> bytes: ...


class Painter:
    """Draws on a thread until `start_worker`. On a busy bot a thread would mostly wait for the GIL."""

    def __init__(self) -> None:
        # Not the loop's default pool, where a queue of pictures would hold up name look-ups.
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="painter")
        self._pool: WorkerPool | None = None
        self._recent: OrderedDict[Drawable, bytes] = OrderedDict()

    async def start_worker(self) -> None:
        """Draw in a worker process from now on."""
        self._pool = WorkerPool(size=1, niceness=_NICENESS, most_job_seconds=_MOST_JOB_SECONDS)
        with suppress(WorkerFailed):  # Each picture tries again.
            # An empty table, so that no player waits while the process starts and imports.
            await self._pool.run(_png, Canvas.table, (100,))

    async def draw(self, picture: Drawable) -> bytes:
        if png := self._recent.get(picture):
            self._recent.move_to_end(picture)
            return png
        png = self._recent[picture] = await self._draw_anew(picture)
        if len(self._recent) > _PICTURES_KEPT:
            self._recent.popitem(last=False)
        return png

    async def _draw_anew(self, picture: Drawable) -> bytes:
        if self._pool:
            try:
                return await self._pool.run(_png, picture.paint, picture.subject)
            except WorkerFailed as error:
                log.warning("A picture is drawn by the bot itself, since %s.", error)
        return await asyncio.get_running_loop().run_in_executor(self._thread, picture.png)


def _png(paint: Callable[..., Canvas], subject: tuple[Hashable, ...]) -> bytes:
    return paint(*subject).png()


PAINTER = Painter()
