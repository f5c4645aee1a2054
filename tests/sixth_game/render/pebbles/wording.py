"""The sentences that pictures and messages share."""

from collections.abc import Sequence

from engines.contract import Seat
from engines.pebbles.view import View
from words import Words, mark

TITLE = mark("Pebbles")
TAGLINE = mark("Take the last pebble to win.")


def heap_left(view: View, words: Words) -> str:
    return words.plural("{n} pebble left", "{n} pebbles left", view.heap)


def last_move(view: View, reader: Seat | None, names: Sequence[str], words: Words) -> str:
    if not view.takes:
        return words("The pebbles are laid out.")
    take = view.takes[-1]
    if take.seat == reader:
        return words.plural("You took {n} pebble.", "You took {n} pebbles.", take.count)
    name = names[take.seat]
    return words.plural("{name} took {n} pebble.", "{name} took {n} pebbles.", take.count, name=name)
