"""A picture that has been described but not yet drawn."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache

from render.kit.canvas import Canvas

# Not the loop's default pool, where a queue of pictures would hold up name look-ups.
# One thread: a second would only fight this one, and the event loop, for the GIL.
_painters = ThreadPoolExecutor(max_workers=1, thread_name_prefix="painter")


@dataclass(frozen=True)
class Picture:
    """Two that compare equal look the same, so nothing is drawn to find out."""

    paint: Callable[..., Canvas]
    subject: tuple[Hashable, ...]
    alt: str
    """Says all that the picture does, unless that would spoil the game."""
    words: str = ""
    """What stands in for the picture where files cannot be sent, if the alt text would not do."""

    def png(self) -> bytes:
        return _png(self)

    async def draw(self) -> bytes:
        """The PNG, made off the event loop."""
        return await asyncio.get_running_loop().run_in_executor(_painters, self.png)


@lru_cache(maxsize=128)
def _png(picture: Picture) -> bytes:
    return picture.paint(*picture.subject).png()
