"""Text in the bundled font, drawn once and then pasted."""

import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, repeat
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_FONTS = Path(__file__).parent.parent / "fonts"
_UNASSIGNED = "\U000e0fff"
# FreeType faces must not be used by two threads at once.
_font_lock = threading.RLock()


@cache
def _font(size: int, heavy: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / ("Nunito-Black.ttf" if heavy else "Nunito-ExtraBold.ttf"), size)


def glyphs(text: str, size: int, heavy: bool) -> Iterator[tuple[Image.Image, float, int]]:
    """Each character's coverage, and its offset from the left end of a line through the capitals' middle."""
    along = 0.0
    for character, following in pairwise([*text, ""]):
        if character != " ":
            mask, left, top = _glyph_mask(character, size, heavy)
            yield mask, along + left, top
        along += _step(character, following, size, heavy)


@lru_cache(maxsize=8192)
def _glyph_mask(character: str, size: int, heavy: bool) -> tuple[Image.Image, int, int]:
    """Names are too many to keep, and the font is slow, so lines are put together from these."""
    sheet, x, y = Image.new("L", (4 * size, 3 * size)), size, 2 * size
    with _font_lock:
        ImageDraw.Draw(sheet).text((x, y), character, fill=255, font=_font(size, heavy), anchor="ls")
    box = sheet.getbbox() or (x, y, x + 1, y + 1)
    return sheet.crop(box), box[0] - x, box[1] - y + _capital_height(size, heavy) // 2


@lru_cache(maxsize=32768)
def _step(character: str, following: str, size: int, heavy: bool) -> float:
    """From where a character starts to where the next does, kerned."""
    with _font_lock:
        length = _font(size, heavy).getlength(character + following)
    return length - _step(following, "", size, heavy) if following else length


@cache
def _capital_height(size: int, heavy: bool) -> int:
    with _font_lock:
        return -round(_font(size, heavy).getbbox("H", anchor="ls")[1])


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, heavy: bool = False) -> int:
    return round(sum(map(_step, text, [*text[1:], ""], repeat(size), repeat(heavy))))


@lru_cache(maxsize=4096)
def fit(text: str, size: int, width: int, heavy: bool = False) -> tuple[str, int]:
    """Text and size that stay within `width`: up to a fifth smaller, then cut short."""
    for smaller in range(size, size * 4 // 5 - 1, -2):
        if text_width(text, smaller, heavy) <= width:
            return text, smaller
    while text and text_width(f"{text}…", smaller, heavy) > width:
        text = text[:-1].rstrip()
    return f"{text}…", smaller


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    """Whether the font draws the character as something other than its box for unknown ones."""
    return _glyph(character) != _glyph(_UNASSIGNED)


@cache
def _plain_font() -> ImageFont.FreeTypeFont:
    # Without shaping, which would hide a missing glyph in some machines' builds of Pillow.
    return _font(24, False).font_variant(layout_engine=ImageFont.Layout.BASIC)


def _glyph(character: str) -> bytes:
    with _font_lock:
        return bytes(_plain_font().getmask(character))
