"""Days and times of day as people type them, in their own language or in English."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from babel import Locale, UnknownLocaleError
from babel.dates import get_timezone_location

from words.language import Words

_ENGLISH = Locale("en")
_SHORTEST_PREFIX = 3
_CLOCK = re.compile(
    r"(?:(?:at|um|a|as|a las?|alle|ore|saat|godz\.?|o|\u043e|\u0432) )?"  # Ends in the Cyrillic o and v.
    r"(\d\d?) ?(?:(?:[:.,h時点시]|uhr|heures)? ?(\d\d) ?(?:[分분]|min)?)?"
    r" ?(?:hr?s?|uhr|horas|heures|o'clock|[時点시])?"
)
_PERIODS = {
    "night1": range(19, 24),
    "evening1": range(13, 24),
    "afternoon1": range(12, 24),
    "pm": range(12, 24),
    "morning1": range(12),
    "am": range(12),
}
"""The hours that each can stand for, without the small hours of a night, whose day is unclear.

Of two with one name the later counts: French calls the night "matin".
"""
_NIGHT_IS_SMALL_HOURS = ("pt", "zh")
"""Their word for the night never means the evening, so it must not move an hour there."""
_HOLDS_A_TIME = re.compile(r"\d:\d|\d ?[ap]m\b")
_WORD = re.compile(r"[^\s\d.,/-]+")
_AS_ON_ANY_KEYBOARD = str.maketrans("\u2019\u02bc\u0131ł", "''il")
"""Two apostrophes, and two letters that have no accent to take off."""


class Unreadable(Exception): ...


class MorningOrEvening(Unreadable):
    """A time such as 8:30, by which most would mean the evening."""

    def __init__(self, morning: time) -> None:
        self.morning = morning


@lru_cache(maxsize=64)
def locale_of(discord_locale: str) -> Locale:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(discord_locale, sep="-")
    return _ENGLISH


def city_of(zone: str, words: Words) -> str:
    """A time zone's city, in the reader's language. UTC has none."""
    return get_timezone_location(ZoneInfo(zone), words.language, return_city=True) if "/" in zone else zone


def plain(text: str) -> str:
    """Without case, accents or doubled spaces."""
    letters = (
        one for one in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(one)
    )
    return " ".join(unicodedata.normalize("NFC", "".join(letters)).translate(_AS_ON_ANY_KEYBOARD).split())


def read_time(typed: str, locale: Locale) -> time:
    text, hours = re.sub("[半반]", "30", plain(typed).removeprefix("at ")), None
    text = {"noon": "12:00", "midnight": "00:00"}.get(text, re.sub(r"([ap])\.? ?m\.?$", r"\1m", text))
    periods = {
        plain(name): span
        for names in (one.day_periods["format"]["abbreviated"] for one in (_ENGLISH, locale))
        for period, span in _PERIODS.items()
        # Spanish has one word for afternoon and evening.
        if (name := {"afternoon1": names.get("evening1"), **names}.get(period))
    }
    if locale.language in _NIGHT_IS_SMALL_HOURS:
        del periods[plain(locale.day_periods["format"]["abbreviated"]["night1"])]
    if marker := max((name for name in periods if name in text), key=len, default=None):
        text, hours = text.replace(marker, "").strip(), periods[marker]
    if not (match := _CLOCK.fullmatch(text)):
        raise Unreadable
    hour, minute = int(match[1]), int(match[2] or 0)
    if hour > 23 or minute > 59:
        raise Unreadable
    if hours is None:
        if hour and len(match[1]) == 1:
            raise MorningOrEvening(time(hour, minute))
        return time(hour, minute)
    for meant in (hour,) if hour > 12 else (hour % 12, hour % 12 + 12):
        if meant in hours:
            return time(meant, minute)
    raise Unreadable


def read_day(typed: str, today: date, locale: Locale, words: Words) -> date | int:
    """A date, or a weekday with 0 for Monday. A date without a year is the next such."""
    text = plain(typed)
    # Translators: A word that a host may type for the day of a game night.
    near = {"today": 0, "tonight": 0, "tomorrow": 1, plain(words("today")): 0, plain(words("tomorrow")): 1}
    if text in near:
        return today + timedelta(days=near[text])
    locales, numbers = (locale, _ENGLISH), re.findall(r"\d+", text)
    days, months = [one.days for one in locales], [one.months for one in locales]
    if not numbers:
        if (weekday := _named(text, days)) is None:
            raise Unreadable
        return weekday
    years = [int(number) for number in numbers if len(number) == 4]
    rest = [int(number) for number in numbers if len(number) <= 2]
    if len(years) > 1 or len(years) + len(rest) < len(numbers) or _HOLDS_A_TIME.search(text):
        raise Unreadable
    if (named := _named(text, months)) and len(rest) == 1:
        month, day = named, rest[0]
    elif len(rest) == 2 or (len(rest) == 3 and not years):
        pattern = locale.date_formats["short"].pattern
        if len(rest) == 3:
            years = [2000 + rest.pop(0 if pattern.startswith("y") else 2)]
        month_leads = len(numbers[0]) == 4 or pattern.index("M") < pattern.index("d")
        month, day = rest if month_leads else reversed(rest)
    else:
        raise Unreadable
    year = years[0] if years else today.year + ((month, day) < (today.month, today.day))
    # One character stands for a weekday and for "month" or "day" alike, and "mar" for Tuesday and March.
    others = [word for word in _WORD.findall(text) if len(word) > 1 and not _named(word, months)]
    weekday = _named(" ".join(others), days)
    with suppress(ValueError):
        found = date(year, month, day)
        fits_month = named in (None, month) or _named(text, days) == found.weekday()
        if 1970 < year < 3000 and fits_month and weekday in (None, found.weekday()):
            return found
    raise Unreadable


def _named(text: str, calendars: Iterable[Mapping[str, Mapping[str, Mapping[int, str]]]]) -> int | None:
    """The one weekday or month that the text names: in full or abbreviated, or else by its first letters."""
    parts = [text.strip("."), *_WORD.findall(text)]
    for calendar in calendars:
        full, short = (
            {plain(name).strip("."): key for form in calendar.values() for key, name in form[width].items()}
            for width in ("wide", "abbreviated")
        )
        begun = {
            key
            for name, key in full.items()
            for part in parts
            if part.startswith(name) or (len(part) >= _SHORTEST_PREFIX and name.startswith(_stem(part)))
        }
        for found in (*({names[one] for one in parts if one in names} for names in (full, short)), begun):
            if found:
                return found.pop() if len(found) == 1 else None
    return None


def _stem(word: str) -> str:
    """A long word without its last letter, which Slavic languages change after "on"."""
    return word[:-1] if len(word) > _SHORTEST_PREFIX + 1 else word
