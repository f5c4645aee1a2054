"""What a picture calls each player."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engines.computer import Level
from render.kit.text import has_glyph
from words import Words

# A picture cuts long names short, so two that begin alike could not be told apart.
_SURELY_SHOWN = 8


@dataclass(frozen=True)
class ShownPlayer:
    """All that a message or picture knows of who holds a seat."""

    name: str
    level: Level | None = None
    """Set for a computer."""
    labelled: bool = False
    """The name could not be drawn, and is the seat's label instead."""


def drawable(players: Sequence[ShownPlayer], words: Words) -> tuple[ShownPlayer, ...]:
    """Each name as the font can draw it, or else its seat's label, which the message ties to the name."""
    labels = [words("Player {number}", number=seat + 1) for seat in range(len(players))]
    names = [_drawable(player.name) or label for player, label in zip(players, labels, strict=True)]
    starts = [name[:_SURELY_SHOWN].casefold() for name in names]
    taken = {label.casefold() for label in labels}
    return tuple(
        replace(player, name=labels[seat], labelled=True)
        if starts.count(starts[seat]) > 1 or names[seat].casefold() in taken
        else replace(player, name=names[seat])
        for seat, player in enumerate(players)
    )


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
