"""Text in the bundled font, drawn once and then pasted."""

import re
import threading
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

_FONTS = Path(__file__).parent.parent / "fonts"
_UNASSIGNED = "\U000e0fff"
# FreeType faces must not be used by two threads at once.
_font_lock = threading.RLock()


@cache
def _font(size: int, heavy: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONTS / ("Nunito-Black.ttf" if heavy else "Nunito-ExtraBold.ttf"), size)


def word_mask(word: str, size: int, heavy: bool = False) -> tuple[Image.Image, int, int]:
    """The word's coverage, and its offset from the left end of a line through the capitals' middle."""
    glyphs = [
        (pixels, round(start) + left, top)
        for (pixels, left, top), start in zip(
            (_glyph_mask(character, size, heavy) for character in word),
            _starts(word, size, heavy),
            strict=False,
        )
    ]
    left, top = min(x for _, x, _ in glyphs), min(y for _, _, y in glyphs)
    height = max(y + pixels.shape[0] for pixels, _, y in glyphs) - top
    mask = np.zeros((height, max(x + pixels.shape[1] for pixels, x, _ in glyphs) - left), np.uint8)
    for pixels, x, y in glyphs:
        place = mask[y - top :, x - left :][: pixels.shape[0], : pixels.shape[1]]
        np.maximum(place, pixels, out=place)
    return Image.fromarray(mask), left, top + _capital_height(size, heavy) // 2


@lru_cache(maxsize=8192)
def _glyph_mask(character: str, size: int, heavy: bool) -> tuple[NDArray[np.uint8], int, int]:
    """Names are too many to keep, and the font is slow, so words are put together from these."""
    sheet, x, y = Image.new("L", (4 * size, 3 * size)), size, 2 * size
    with _font_lock:
        ImageDraw.Draw(sheet).text((x, y), character, fill=255, font=_font(size, heavy), anchor="ls")
    box = sheet.getbbox() or (x, y, x + 1, y + 1)
    return np.asarray(sheet.crop(box)), box[0] - x, box[1] - y


def _starts(word: str, size: int, heavy: bool) -> list[float]:
    """Where each character starts, kerned, and last where the word ends."""
    steps = (_step(*pair, size, heavy) for pair in pairwise([*word, ""]))
    return list(accumulate(steps, initial=0.0))


@lru_cache(maxsize=32768)
def _step(character: str, following: str, size: int, heavy: bool) -> float:
    with _font_lock:
        length = _font(size, heavy).getlength(character + following)
    return length - _step(following, "", size, heavy) if following else length


@cache
def _capital_height(size: int, heavy: bool) -> int:
    with _font_lock:
        return -round(_font(size, heavy).getbbox("H", anchor="ls")[1])


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, heavy: bool = False) -> int:
    return round(sum(_advance(word, size, heavy) for word in _words(text)))


@lru_cache(maxsize=4096)
def words_along(text: str, size: int, heavy: bool) -> tuple[tuple[str, float], ...]:
    """Each word, and how far along the line it starts. Sentences seldom come again, but words do."""
    words = _words(text)
    starts = accumulate((_advance(word, size, heavy) for word in words), initial=0.0)
    return tuple((word, start) for word, start in zip(words, starts, strict=False) if word.strip())


def _words(text: str) -> list[str]:
    """With the spaces between them."""
    return re.split("( +)", text)


@lru_cache(maxsize=4096)
def _advance(word: str, size: int, heavy: bool) -> float:
    return _starts(word, size, heavy)[-1]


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
