"""Splits a line into runs of one font and direction, in the order in which they are drawn.

Sentences run left to right. A name in Arabic or Hebrew stands between Unicode's isolating marks, and is
ordered on its own. This is the part of Unicode's bidirectional algorithm that names need.
"""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import regex

from render.kit.fonts import font_for, main_font

_START, _END = "\u2068", "\u2069"
_ISOLATED = regex.compile(f"{_START}([^{_END}]*){_END}?")
_CHARACTER = regex.compile(r"\X")
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "D", "AN": "D", "CS": "S"}
"""Left to right, right to left, a digit, or a separator within a number. All else is neutral: N."""


class Run(NamedTuple):
    text: str
    font: str
    right_to_left: bool


def characters(text: str) -> list[str]:
    """Whole characters as a reader counts them: a letter with its marks, a syllable, a flag or a family."""
    return _CHARACTER.findall(text)


def isolated(name: str) -> str:
    """A right-to-left name goes between isolating marks, or it would reorder the sentence around it."""
    turns = any(unicodedata.bidirectional(point) in ("R", "AL", "AN") for point in name)
    return f"{_START}{name}{_END}" if turns else name


def bare(name: str) -> str:
    """Without the isolating marks."""
    return name.strip(_START + _END)


def runs(line: str, heavy: bool) -> Iterator[Run]:
    if line.isascii():
        yield Run(line, main_font(heavy), False)
        return
    for number, piece in enumerate(_ISOLATED.split(line)):
        yield from _ordered(characters(piece), heavy, is_name=number % 2 == 1)


def _ordered(whole: list[str], heavy: bool, is_name: bool) -> list[Run]:
    fonts = [font_for(character, heavy) or main_font(heavy) for character in whole]
    groups = groupby(zip(whole, fonts, _levels(whole, is_name), strict=True), key=lambda one: one[1:])
    order = [
        (level, Run("".join(one[0] for one in group), font, level == 1)) for (font, level), group in groups
    ]
    for least in (2, 1):
        order = [
            run
            for turned, stretch in groupby(order, key=lambda run: run[0] >= least)
            for run in list(stretch)[:: -1 if turned else 1]
        ]
    return [run for _, run in order]


def _levels(whole: list[str], is_name: bool) -> list[int]:
    """For each character: 0 runs left to right, 1 right to left, and 2 left to right within 1."""
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(character[0]), "N") for character in whole)
    turned = is_name and kinds.lstrip("DNS").startswith("R")
    edge = "R" if turned else "L"
    kinds = regex.sub("(?<=D)S(?=D)", "D", f"{edge}{kinds}{edge}").replace("S", "N")
    # A digit after a left-to-right letter goes with it. Any other turns the neutrals beside it.
    kinds = regex.sub("(?<=L[ND]*)D", "L", kinds)
    kinds = regex.sub("(?<=[RD]N*)N(?=N*[RD])", "R", kinds)
    kinds = regex.sub("(?<=LN*)N(?=N*L)", "L", kinds).replace("N", edge)
    return [{"R": 1, "D": 2, "L": 2 * turned}[kind] for kind in kinds[1:-1]]
