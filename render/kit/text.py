"""Text in the bundled font. A line is drawn whole, once, and after that only pasted."""

import threading
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

_FONTS = Path(__file__).parent.parent / "fonts"
_UNASSIGNED = "\U000e0fff"
_LINES_KEPT = 2048
"""A line takes a byte a pixel: about 5 kB for a name, and 30 kB across a picture."""
# FreeType faces must not be used by two threads at once.
_font_lock = threading.RLock()


@dataclass(frozen=True)
class Line:
    mask: NDArray[np.uint8]
    """How much of each pixel the letters cover."""
    left: int
    top: int
    """The mask's corner, from the start of the line and the middle of its capitals."""


@cache
def _font(size: int, heavy: bool) -> ImageFont.FreeTypeFont:
    file = _FONTS / ("Nunito-Black.ttf" if heavy else "Nunito-ExtraBold.ttf")
    # Pillow's other engine needs a system library, so text would look different from host to host.
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=_LINES_KEPT)
def draw_line(text: str, size: int, heavy: bool) -> Line:
    # Letters reach past the line's ends, and accents above its capitals.
    start, baseline = size, 3 * size // 2
    sheet = Image.new("L", (text_width(text, size, heavy) + 2 * size, 2 * size))
    with _font_lock:
        ImageDraw.Draw(sheet).text((start, baseline), text, fill=255, font=_font(size, heavy), anchor="ls")
    box = sheet.getbbox() or (0, 0, 1, 1)
    return Line(
        np.asarray(sheet.crop(box)), box[0] - start, box[1] - baseline + _capital_height(size, heavy) // 2
    )


@cache
def _capital_height(size: int, heavy: bool) -> int:
    with _font_lock:
        return -round(_font(size, heavy).getbbox("H", anchor="ls")[1])


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, heavy: bool = False) -> int:
    with _font_lock:
        return round(_font(size, heavy).getlength(text))


@lru_cache(maxsize=4096)
def fit(text: str, size: int, width: int, heavy: bool = False) -> tuple[str, int]:
    """Text and size that stay within `width`: up to a fifth smaller, then cut short."""
    for smaller in range(size, size * 4 // 5 - 1, -2):
        if text_width(text, smaller, heavy) <= width:
            return text, smaller
    cuts = [f"{text[:length].rstrip()}…" for length in range(len(text) + 1)]
    fitting = bisect_right(cuts, width, lo=1, key=lambda cut: text_width(cut, smaller, heavy))
    return cuts[fitting - 1], smaller


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    """Whether the font draws the character as something other than its box for unknown ones."""
    return not np.array_equal(draw_line(character, 24, False).mask, draw_line(_UNASSIGNED, 24, False).mask)
