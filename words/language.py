"""One language's sentences."""

import gettext
import io
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, time
from functools import cache
from pathlib import Path

from babel import Locale
from babel.dates import format_skeleton
from babel.lists import format_list
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal, format_percent

CATALOGUES = Path(__file__).parent / "catalogues"
"""A file a language, such as `de.po` or `pt_BR.po`, beside the template."""


@dataclass(frozen=True)
class Words:
    """Turns an English sentence with named parts into the reader's: `words("{name} wins!", name=name)`.

    The sentence must be a literal at the call, or have passed through `mark`, for the template to list it.
    A `Words` is hashable and picklable, so a picture's subject may hold one.
    """

    language: str
    """Babel's name for it, which decides how lists and numbers are written."""
    catalogue: Path | None = None
    """Its `.po` file. English has none, since the code is written in it."""

    def __call__(self, sentence: str, /, **parts: object) -> str:
        # For an empty sentence, gettext gives the catalogue's header.
        return sentence and _translations(self.catalogue).gettext(sentence).format(**parts)

    def plural(self, one: str, many: str, n: int, /, **parts: object) -> str:
        """The form that the language uses for `n`, which the sentence may show as `{n}`."""
        return _translations(self.catalogue).ngettext(one, many, n).format(n=n, **parts)

    def in_context(self, context: str, sentence: str, /, **parts: object) -> str:
        """For a short text that has several meanings, such as "Back". Only translators see the context."""
        return _translations(self.catalogue).pgettext(context, sentence).format(**parts)

    def all_of(self, items: Iterable[str]) -> str:
        """In English: "a, b and c"."""
        return format_list(list(items), "standard", _locale(self.language))

    def one_of(self, items: Iterable[str]) -> str:
        """In English: "a, b or c"."""
        return format_list(list(items), "or", _locale(self.language))

    def listed(self, items: Iterable[str]) -> str:
        """In English: "a, b, c"."""
        return self.in_context("between the items of a list", ", ").join(items)

    def grouped(self, lists: Iterable[str]) -> str:
        """In English: "a, b; c"."""
        # Translators: Between parts that hold commas themselves: "on 3, 8; 2 green cards, 1 purple card".
        return self.in_context("between the groups of a list", "; ").join(lists)

    def number(self, number: int) -> str:
        """For a count that may be large. In English: "12,345"."""
        return format_decimal(number, locale=_locale(self.language))

    def percent(self, share: float) -> str:
        """In English, for 0.25: "25%"."""
        return format_percent(share, locale=_locale(self.language))

    def date(self, day: date, fields: str = "MMMd") -> str:
        """For pictures, and days that have no time zone. `fields` is a CLDR skeleton, such as "yMMMM"."""
        return format_skeleton(fields, datetime.combine(day, time()), locale=_locale(self.language))

    def decimal(self, number: float, places: int) -> str:
        return format_decimal(f"{number:.{places}f}", f"0.{'0' * places}", _locale(self.language))


ENGLISH = Words("en_GB")


def mark(sentence: str) -> str:
    """Lists a sentence in the template, for a constant. Whoever shows it passes it to a `Words`."""
    return sentence


def catalogue_files() -> list[Path]:
    return sorted(CATALOGUES.glob("*.po"))


@cache
def words_for(locale: str) -> Words:
    """For one of Discord's locales. `pt-BR` gets `pt_BR.po`, or else `pt.po`, or else English."""
    catalogues = {file.stem: file for file in catalogue_files()}
    for language in (locale.replace("-", "_"), locale.partition("-")[0]):
        if language in catalogues:
            return Words(language, catalogues[language])
    return ENGLISH


@cache
def languages() -> dict[str, str]:
    """Each language's name for itself, by a locale that leads to it. English is first."""
    names = {}
    for language in ("en", *(file.stem for file in catalogue_files())):
        name = _locale(language).get_display_name() or language
        names[language.replace("_", "-")] = name[0].upper() + name[1:]
    return names


@cache
def _locale(language: str) -> Locale:
    return Locale.parse(language)


@cache
def _translations(catalogue: Path | None) -> gettext.NullTranslations:
    """Compiled in memory, so that a language is one file and needs no build step."""
    if catalogue is None:
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    with catalogue.open("rb") as file:
        write_mo(compiled, read_po(file, catalogue.stem))
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)
