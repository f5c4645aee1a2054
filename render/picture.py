"""A picture that has been described but not yet drawn."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from render.kit.canvas import Canvas
from render.painter import PAINTER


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
        return self.paint(*self.subject).png()

    async def draw(self) -> bytes:
        """The PNG, made off the event loop."""
        return await PAINTER.draw(self)
