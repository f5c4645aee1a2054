"""Text in any script, shaped and drawn by HarfBuzz. A line is drawn whole, once, and then only pasted."""

import io
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import regex
import uharfbuzz as hb
from numpy.typing import NDArray
from PIL import Image

from render.kit.fonts import EMOJI, SUBPIXELS, shaped, sized
from render.kit.runs import characters, runs

_LINES_KEPT = 2048
"""A line takes a byte a pixel: about 5 kB for a name, and 30 kB across a picture."""
_CAPITALS = 0.705
"""Their height in the main font, as a share of the size."""
_ABOVE, _BELOW, _BESIDE = 1.15, 0.5, 0.25
"""How far ink may reach from the baseline and past a line's ends, as shares of the size."""
_EMOJI_SCALE = 0.85
"""The font's emoji are taller than its size, and would touch the next line."""
_HAN = regex.compile(r"\p{Han}")
_KEPT_END = regex.compile(r"…\X{4}|(?<=\S)(?:#\d+)+| ?(?<!\d)\d{1,4}(?=\u2069?(?:$| ?[(\uff08]))")
"""What tells alike names apart: the end of a shortened one, or a short number, also before a bracket."""
_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")


@dataclass(frozen=True)
class Line:
    """All places are counted from the start of the line and the middle of its capitals."""

    mask: NDArray[np.uint8]
    """How much of each pixel the letters cover."""
    left: int
    top: int
    emoji: tuple[tuple[Image.Image, int, int], ...]
    """Each with its corner."""


class _Glyph(NamedTuple):
    font: str
    number: int
    x: int
    y: int
    """In subpixels, from the start of the baseline and upwards."""


@lru_cache(maxsize=_LINES_KEPT)
def draw_line(text: str, size: int, heavy: bool) -> Line:
    glyphs, length = _laid_out(text, size, heavy)
    above, below, beside = (round(size * share) for share in (_ABOVE, _BELOW, _BESIDE))
    width, baseline = length // SUBPIXELS + 2 * beside + 1, round(size * _CAPITALS) // 2
    raster, emoji = hb.RasterDraw(), []
    raster.scale_factor = (SUBPIXELS, SUBPIXELS)
    # A fixed box, so that no stack of marks can spill over the text above or below.
    raster.extents = hb.RasterExtents(-beside, -below, width, above + below, 0)
    for glyph in glyphs:
        if glyph.font != EMOJI:
            raster.transform = (1, 0, 0, 1, glyph.x, glyph.y)
            raster.draw_glyph(sized(glyph.font, size), glyph.number)
        elif picture := _emoji(glyph.number, size):
            emoji.append((picture, glyph.x // SUBPIXELS, -picture.height // 2))
    drawn = raster.render()
    # HarfBuzz's rows run from the bottom up.
    sheet = Image.frombytes("L", (width, above + below), drawn.buffer, "raw", "L", drawn.extents.stride, -1)
    box = sheet.getbbox() or (0, 0, 1, 1)
    return Line(np.asarray(sheet.crop(box)), box[0] - beside, box[1] - above + baseline, tuple(emoji))


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, heavy: bool = False) -> int:
    return round(_laid_out(text, size, heavy)[1] / SUBPIXELS)


@lru_cache(maxsize=4096)
def fit(text: str, size: int, width: int, heavy: bool = False) -> tuple[str, int]:
    """Text and size that stay within `width`: up to a fifth smaller, then cut between whole characters.

    A name that is cut keeps what tells it from others: "Gwendolyn#2" becomes "Gwen…#2".
    """
    for smaller in range(size, size * 4 // 5 - 1, -2):
        if text_width(text, smaller, heavy) <= width:
            return text, smaller
    cuts = list(_cuts(text))
    fitting = bisect_right(cuts, width, lo=1, key=lambda cut: text_width(cut, smaller, heavy))
    return cuts[fitting - 1], smaller


def split_end(text: str) -> tuple[str, str]:
    """What comes before the first end that a cut must keep, and that end. With none, the text and nothing."""
    found = _KEPT_END.search(text)
    return (text[: found.start()], found[0]) if found else (text, "")


def _cuts(text: str) -> Iterator[str]:
    """The shortest first. Where there is no room for all of an end, its last characters stay."""
    first_end = characters(split_end(text)[1].lstrip("… "))
    yield from (f"…{''.join(first_end[start:])}" for start in range(len(first_end), 0, -1))
    ends = list(_KEPT_END.finditer(text))
    for length in accumulate(map(len, characters(text)), initial=0):
        end = next((end for end in ends if end.end() > length), None)
        kept = end[0].lstrip("… ") if end else ""
        yield f"{text[: min(length, end.start()) if end else length].rstrip()}…{kept}"


@lru_cache(maxsize=16)
def _laid_out(text: str, size: int, heavy: bool) -> tuple[list[_Glyph], int]:
    """The glyphs, and the line's length in subpixels. Kept briefly: a line is measured, then drawn."""
    glyphs, pen, language = [], 0, _language(text)
    for run in runs(text, heavy):
        font = sized(run.font, round(size * _EMOJI_SCALE) if run.font == EMOJI else size)
        buffer = shaped(run.text, font, run.right_to_left, language)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
            glyphs.append(_Glyph(run.font, glyph.codepoint, pen + place.x_offset, place.y_offset))
            pen += place.x_advance
    return glyphs, pen


def _language(text: str) -> str:
    """Japanese and Chinese write some characters differently, and nothing says which a name is.

    A line counts as Japanese if it has kana, or a character that only Japan's standard set has.
    """
    only_japanese = (
        han.encode("shift_jis", "ignore") and not han.encode("gb2312", "ignore") for han in _HAN.findall(text)
    )
    return "ja" if _KANA.search(text) or any(only_japanese) else "und"


@lru_cache(maxsize=512)
def _emoji(number: int, size: int) -> Image.Image | None:
    """The font's joiners and selectors have no picture."""
    font = sized(EMOJI, round(size * _EMOJI_SCALE))
    if not (png := font.get_glyph_color_png(number).data):
        return None
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    width = round(font.get_glyph_h_advance(number) / SUBPIXELS)
    return picture.resize((width, round(width * picture.height / picture.width)), Image.Resampling.LANCZOS)
