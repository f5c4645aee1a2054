"""Finds text that does not fit its place in a picture."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch
from weakref import WeakKeyDictionary

from render.kit import canvas as canvas_module
from render.kit import theme
from render.kit.canvas import Canvas
from render.kit.text import fit

_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class _Written:
    text: str
    box: tuple[int, int, int, int]
    """Of its ink: left, top, right and bottom."""

    def meets(self, other: "_Written") -> bool:
        """The tails of one line may pass the capitals of the next, so half of the lower box must be met."""
        (left, top, right, bottom), (o_left, o_top, o_right, o_bottom) = self.box, other.box
        across, down = min(right, o_right) - max(left, o_left), min(bottom, o_bottom) - max(top, o_top)
        return across > 0 and 2 * down > min(bottom - top, o_bottom - o_top)


@contextmanager
def watch_lettering(names: Iterable[str]) -> Iterator[set[str]]:
    """Gathers a line for each text that is cut, leaves the picture, or runs into another.

    People's `names` may be cut, since no place holds every name, but must keep a number that ends them.
    """
    faults = set[str]()
    written = WeakKeyDictionary[Canvas, list[_Written]]()
    parts = sorted({part for name in names for part in (name, *name.split())}, key=len, reverse=True)
    shortened = {f"{re.escape(name[:4])}….{{4}}" for name in parts}
    any_name = re.compile("|".join([*shortened, *map(re.escape, parts)]))
    write = Canvas.write

    def has_words(text: str) -> bool:
        return any(map(str.isalpha, any_name.sub("", text)))

    def watched_fit(text: str, size: int, width: int, heavy: bool) -> tuple[str, int]:
        fitted = fit(text, size, width, heavy)
        if fitted[0] != text and has_words(text):
            faults.add(f"cut: {text!r} shows as {fitted[0]!r}")
        elif _NUMBER.findall(fitted[0]) != _NUMBER.findall(text):
            faults.add(f"number lost: {text!r} shows as {fitted[0]!r}")
        return fitted

    def watched_write(
        canvas: Canvas, text: str, x: float, y: float, size: int, colour: theme.Colour, heavy: bool
    ) -> tuple[int, int, int, int]:
        new = _Written(text, write(canvas, text, x, y, size, colour, heavy))
        if has_words(text) and (new.box[0] < 0 or new.box[2] > canvas.width):
            faults.add(f"outside: {text!r}")
        for old in written.setdefault(canvas, []):
            if old.text != text and old.meets(new) and len(old.text) + len(text) > 4:
                faults.add(f"overlap: {old.text!r} and {text!r}")
        written[canvas].append(new)
        return new.box

    with patch.object(canvas_module, "fit", watched_fit), patch.object(Canvas, "write", watched_write):
        yield faults
