"""What messages and pictures call each player: a name that can be seen, and told from the others."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count

import regex

from engines.computer import Level
from render.kit.fonts import EMOJI, font_for
from render.kit.runs import bare, characters, isolated
from render.kit.text import split_end
from words import Words

# A picture cuts long names short, so two that begin alike keep their ends instead.
_SURELY_SHOWN = 9
_SHORT_NAME, _END_KEPT = 14, 4
# Unicode counts these as letters or symbols, though they leave no ink.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
_CONTROLS = regex.compile(r"[\p{Cc}\p{Bidi_Control}]")
_STACKED_MARKS = regex.compile(r"(?<=[\p{M}\p{Cf}]{4}|[\p{Inherited}&&\p{M}]{2})\p{M}+", regex.V1)
"""Those past what any script needs: two accents, or four signs of an Indian syllable."""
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


def plain_name(name: str) -> str:
    """For a sentence without markdown, such as a label or an alt text, which it cannot turn around."""
    return isolated(_CONTROLS.sub("", name))


def plain_names(players: Iterable[ShownPlayer]) -> list[str]:
    return [plain_name(player.name) for player in players]


def shortened(name: str, longest: int = _SHORT_NAME) -> str:
    """For a long list. The end is kept, because that is where alike names differ or are numbered."""
    whole = characters(name)
    if len(whole) <= longest:
        return name
    return "".join([*whole[: longest - _END_KEPT - 1], "…", *whole[-_END_KEPT:]])


def initial(name: str) -> str:
    """Its first letter as a capital, if it has a letter."""
    first = next((character for character in characters(name) if character[0].isalpha()), "")
    return "".join(characters(first.upper())[:1])


def first_word(name: str) -> str:
    """The first that has a letter or a digit, since many names begin with an ornament. A number stays."""
    start, end = split_end(bare(name))
    parts = start.split() or [""]
    return isolated(next((part for part in parts if any(map(str.isalnum, part))), parts[0]) + end)


def without_emoji(name: str) -> str:
    """For where they would take the room of its letters. A name of emoji alone stays."""
    return " ".join("".join(c for c in characters(name) if font_for(c) != EMOJI).split()) or name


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
    """Each name as it is written. If no font has its letters, a label that the message ties to the name."""
    labels = [_label(seat, words) for seat in range(len(players))]
    names = [_drawable(player.name) or label for player, label in zip(players, labels, strict=True)]
    starts = Counter(map(_start, names))
    names = [shortened(name, _SURELY_SHOWN) if starts[_start(name)] > 1 else name for name in names]
    starts, taken = Counter(map(_start, names)), {label.casefold() for label in labels}
    return tuple(
        replace(player, name=labels[seat], labelled=True)
        if starts[_start(names[seat])] > 1 or names[seat].casefold() in taken
        else replace(player, name=isolated(names[seat]))
        for seat, player in enumerate(players)
    )


def drawable_names(names: Iterable[str], words: Words) -> list[str]:
    """For a list of people who hold no seats."""
    return [player.name for player in drawable([ShownPlayer(name) for name in names], words)]


@lru_cache(maxsize=4096)
def _start(name: str) -> str:
    return "".join(characters(name)[:_SURELY_SHOWN]).casefold()


def _label(seat: int, words: Words) -> str:
    return words("Player {number}", number=seat + 1)


def _ink(name: str) -> str:
    """The characters that show, without spaces, controls and loose marks."""
    plain = unicodedata.normalize("NFKC", name)
    return "".join(c for c in plain if unicodedata.category(c)[0] not in "CMZ" and c not in _BLANKS)


@lru_cache(maxsize=4096)
def _looks(name: str) -> frozenset[str]:
    """What a glance takes in of the name, whole and shortened. Names that share one are alike."""
    inks = (_ink(form).translate(_LOOK_ALIKES).casefold() for form in (name, shortened(name)))
    # An emoji beside letters is easily overlooked, so it tells nobody apart.
    return frozenset("".join(filter(str.isalnum, ink)) or ink for ink in inks)


@lru_cache(maxsize=4096)
def _drawable(name: str) -> str:
    """Without the marks and ornaments that no font has; nothing, if no font has one of its letters."""
    whole = characters(_STACKED_MARKS.sub("", _CONTROLS.sub("", " ".join(name.split()))))
    kept = [character if font_for(character) else character[0] for character in whole]
    if any(character[0].isalpha() and not font_for(character) for character in kept):
        return ""
    drawn = " ".join("".join(filter(font_for, kept)).split())
    return drawn if is_visible(drawn) else ""
