"""The bundled fonts, and which of them draws a character. A font is opened when first asked."""

from functools import cache, lru_cache
from pathlib import Path

import regex
import uharfbuzz as hb

FOLDER = Path(__file__).parent.parent / "fonts"
EMOJI = "NotoColorEmoji.ttf"
SUBPIXELS = 64

_MAIN = {False: "Nunito-ExtraBold.ttf", True: "Nunito-Black.ttf"}
"""By whether the text is heavy."""
_OTHERS = (
    "NotoSans-Bold.ttf",
    "NotoSansArabic-Bold.ttf",
    "NotoSansHebrew-Bold.ttf",
    "NotoSansDevanagari-Bold.ttf",
    "NotoSansBengali-Bold.ttf",
    "NotoSansTamil-Bold.ttf",
    "NotoSansThai-Bold.ttf",
    "NotoSansArmenian-Bold.ttf",
    "NotoSansGeorgian-Bold.ttf",
    EMOJI,
    "NotoSansCJK-Bold.otf",
    "NotoSansMath-Regular.ttf",
    "NotoSansSymbols-Bold.ttf",
    "NotoSansSymbols2-Regular.ttf",
)
"""In the order of asking."""
FILES = (*_MAIN.values(), *_OTHERS)

_MEANT_AS_EMOJI = regex.compile(r"[\p{Emoji_Presentation}\ufe0f\u20e3]")
_GREEK = regex.compile(r"\p{Greek}")
_THICKENING = 0.015
"""Of the size. A font that has no bold form would look faint beside the others."""


@lru_cache(maxsize=8192)
def font_for(character: str, heavy: bool = False) -> str | None:
    """The first font that has all of a whole character, its marks included."""
    files: tuple[str, ...] = (_MAIN[heavy], *_OTHERS)
    if _MEANT_AS_EMOJI.search(character):
        files = (EMOJI, *files)
    elif _GREEK.match(character):
        files = _OTHERS  # The main font has five Greek letters, which would stand out in a word.
    return next((file for file in files if _has(file, character)), None)


def main_font(heavy: bool) -> str:
    return _MAIN[heavy]


@lru_cache(maxsize=512)
def sized(file: str, size: int) -> hb.Font:
    """It measures in subpixels."""
    font = hb.Font(_face(file))
    font.scale = (size * SUBPIXELS, size * SUBPIXELS)
    if "Regular" in file:
        font.synthetic_bold = (_THICKENING, _THICKENING, False)
    return font


def shaped(text: str, font: hb.Font, right_to_left: bool = False, language: str = "und") -> hb.Buffer:
    """The glyphs of text in one script, from left to right."""
    glyphs = hb.Buffer()
    glyphs.add_str(text)
    # HarfBuzz would otherwise take the host's language, and hosts would draw differently.
    glyphs.language = language
    glyphs.direction = "rtl" if right_to_left else "ltr"
    glyphs.guess_segment_properties()
    hb.shape(font, glyphs)
    return glyphs


def _has(file: str, character: str) -> bool:
    """Shaped and not looked up, since a font may have a letter and its accent only as one, or only apart."""
    return all(glyph.codepoint for glyph in shaped(character, sized(file, 16)).glyph_infos)


@cache
def _face(file: str) -> hb.Face:
    """The file is mapped, so only the glyphs in use take memory."""
    return hb.Face(hb.Blob.from_file_path(FOLDER / file))
