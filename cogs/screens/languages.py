"""The languages on offer, and the menus that choose one."""

from collections.abc import Callable

from discord import Locale

from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import ENTRIES_A_MENU, Entry, Menu
from words import Words, languages, words_for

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


def discord_languages() -> dict[str, str]:
    """Each language's name, by one of Discord's locales that leads to it."""
    locales = {words_for(locale.value): locale.value for locale in reversed(Locale)}
    return {locales[words_for(language)]: name for language, name in languages().items()}


def read_language(value: str) -> str | None:
    if value == _UNCHOSEN:
        return None
    if value not in languages():
        raise UnknownControl
    return value
