"""What messages and pictures call each player: a name that can be seen, and told from the others."""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count

from engines.computer import Level
from render.kit.text import has_glyph
from words import Words

# A picture cuts long names short, so two that begin alike could not be told apart.
_SURELY_SHOWN = 8
_SHORT_NAME, _END_KEPT = 14, 4
# Unicode counts these as letters or symbols, though they leave no ink.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТУХЅІЈаеорсухѕіјһԁΑΒΕΖΗΙΚΜΝΟΡΤΥΧονɑɡıI10",  # noqa: RUF001
    "ABEKMHOPCTYXSlJaeopcyxsijhdABEZHlKMNOPTYXovagillo",
)
"""Cyrillic, Greek and other characters, and the Latin letters that they pass for."""


@dataclass(frozen=True)
class ShownPlayer:
    """All that a message or picture knows of who holds a seat."""

    name: str
    level: Level | None = None
    """Set for a computer."""
    labelled: bool = False
    """The name could not be drawn, and is the seat's label instead."""
    moved_for: bool = False
    """The timer or a computer made this seat's latest move."""


def reader_as_mover(reader: int | None, players: Sequence[ShownPlayer]) -> int | None:
    """The seat whose latest move a sentence may tell with "you": the reader's, if they made it."""
    return None if reader is None or players[reader].moved_for else reader


def is_visible(name: str) -> bool:
    return bool(_ink(name))


def shortened(name: str, longest: int = _SHORT_NAME) -> str:
    """For a long list. The end is kept, because that is where alike names differ or are numbered."""
    if len(name) <= longest:
        return name
    return f"{name[: longest - _END_KEPT - 1]}…{name[-_END_KEPT:]}"


def told_apart(names: Sequence[str], words: Words) -> tuple[str, ...]:
    """An invisible name gives way to its seat's label. Alike ones are numbered in order: Sam#1, Sam#2."""
    shown = [name.strip() if is_visible(name) else _label(seat, words) for seat, name in enumerate(names)]
    # Messages call their reader "You", so nobody else may be called just that.
    reader = words.in_context("in place of a name", "You")
    taken = Counter(look for name in (*shown, reader) for look in _looks(name))
    for seat, name in enumerate(shown):
        if any(taken[look] > 1 for look in _looks(name)):
            numbered = (f"{name}#{number}" for number in count(1))
            shown[seat] = next(one for one in numbered if taken.keys().isdisjoint(_looks(one)))
            taken.update(_looks(shown[seat]))
    return tuple(shown)


def drawable(players: Sequence[ShownPlayer], words: Words) -> tuple[ShownPlayer, ...]:
    """Each name as the font can draw it, or else its seat's label, which the message ties to the name."""
    labels = [_label(seat, words) for seat in range(len(players))]
    names = [_drawable(player.name) or label for player, label in zip(players, labels, strict=True)]
    starts = [name[:_SURELY_SHOWN].casefold() for name in names]
    taken = {label.casefold() for label in labels}
    return tuple(
        replace(player, name=labels[seat], labelled=True)
        if starts.count(starts[seat]) > 1 or names[seat].casefold() in taken
        else replace(player, name=names[seat])
        for seat, player in enumerate(players)
    )


def _label(seat: int, words: Words) -> str:
    return words("Player {number}", number=seat + 1)


def _ink(name: str) -> str:
    """The characters that show, without spaces, controls and loose marks."""
    characters = unicodedata.normalize("NFKC", name)
    return "".join(c for c in characters if unicodedata.category(c)[0] not in "CMZ" and c not in _BLANKS)


@lru_cache(maxsize=4096)
def _looks(name: str) -> frozenset[str]:
    """What a glance takes in of the name, whole and shortened. Names that share one are alike."""
    inks = (_ink(form).translate(_LOOK_ALIKES).casefold() for form in (name, shortened(name)))
    # Pictures leave emoji out, so beside letters they tell nobody apart.
    return frozenset("".join(filter(str.isalnum, ink)) or ink for ink in inks)


@lru_cache(maxsize=4096)
def _drawable(name: str) -> str:
    """The name without its emoji and ornaments; nothing, if that would lose most of its letters."""
    # NFKC turns fancy alphabets (script, bold, full-width) into plain letters.
    characters = unicodedata.normalize("NFKC", name)
    # Loose marks and controls go: stacked accents would spill out of their line.
    kept = [c for c in characters if unicodedata.category(c)[0] not in "MC" and (c == " " or has_glyph(c))]
    if 2 * sum(map(str.isalnum, kept)) < sum(map(str.isalnum, characters)):
        return ""
    return " ".join("".join(kept).split())
