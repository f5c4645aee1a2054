"""The menus that choose a language."""

from collections.abc import Callable

from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import ENTRIES_A_MENU, Entry, Menu
from words import Words, languages

_UNCHOSEN = "-"


def language_menus(
    control: Callable[[int], str], chosen: str | None, unchosen: str, words: Words
) -> list[Menu]:
    """`unchosen` says what holds if none is chosen. There is one menu, until the languages outgrow it."""
    entries = [
        Entry(f"🌐 {name}", locale, chosen=locale == (chosen or _UNCHOSEN))
        for locale, name in {_UNCHOSEN: unchosen, **languages()}.items()
    ]
    return [
        Menu(control(start), words("Language"), tuple(entries[start : start + ENTRIES_A_MENU]))
        for start in range(0, len(entries), ENTRIES_A_MENU)
    ]


def read_language(value: str) -> str | None:
    if value == _UNCHOSEN:
        return None
    if value not in languages():
        raise UnknownControl
    return value
