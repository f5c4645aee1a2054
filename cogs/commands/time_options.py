"""The `day`, `time` and `zone` options of a command: what to suggest, and what to make of what is typed.

They go by the locale of the person's Discord, since that is the language in which it shows them the command.
"""

import re
from datetime import date, time, timedelta
from functools import lru_cache

from babel import Locale
from babel.core import get_global
from babel.dates import format_date, format_time
from discord.app_commands import Choice

from cogs.messages.reply import Reply
from cogs.screens.refusals import Explained
from cogs.screens.screen import ENTRIES_A_MENU
from tables.clock import DAY
from tables.schedule.steps import When
from tables.schedule.zones import UTC, all_zones, wall_clock
from words import dates

_DAYS_SUGGESTED = 120
_AFTER_NAME = " · "
"""Discord sends a suggestion's label in place of its value if the person goes back to the option."""
_WIDELY_USED = (
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Europe/Moscow",
    "Asia/Kolkata",
    "Asia/Tokyo",
    "Australia/Sydney",
    UTC,
)
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::?(\d\d))?")
_SOME_JANUARY = 20_460 * DAY
_HALF_YEAR = 182 * DAY


def read_when(reply: Reply, day: str | None, at: str | None, zone: str, now: int) -> When:
    locale = dates.locale_of(reply.interaction.locale.value)
    return When(
        None if day is None else _read_day(reply, day, wall_clock(now, zone).date(), locale),
        None if at is None else _read_time(reply, at, locale),
    )


def read_zone(reply: Reply, typed: str) -> str:
    if zone := find_zone(typed, dates.locale_of(reply.interaction.locale.value)):
        return zone
    raise Explained(
        reply.words("I don't know that time zone. Type a large city near you, and pick one from the list.")
    )


def find_zone(typed: str, locale: Locale) -> str | None:
    """By its name or its city's. An abbreviation is not enough, since most stand for several zones."""
    text = _plain(typed.partition(_AFTER_NAME)[0])
    return next((zone for zone in all_zones() if text in _names(locale)[zone]), None)


def suggest_zones(typed: str, locale: Locale, now: int) -> list[Choice[str]]:
    """By city, country, abbreviation or offset. Each shows the time there, for the host to check."""
    text, home = _plain(typed.partition(_AFTER_NAME)[0]), locale.territory or _likely_territory(locale)
    names, others = _names(locale), _other_names(locale)

    def rank(zone: str) -> tuple[bool, ...]:
        is_exact = bool(text) and text in (*names[zone], *others[zone])
        return not is_exact, _territory(zone) != home, zone not in _WIDELY_USED

    if offset := _OFFSET.fullmatch(text):
        ahead = int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        found = [zone for zone in all_zones() if wall_clock(now, zone).utcoffset() == ahead]
    elif text:
        found = [zone for zone in all_zones() if any(text in name for name in (*names[zone], *others[zone]))]
    else:
        found = [zone for zone in all_zones() if zone in _WIDELY_USED or _territory(zone) == home]
    return [
        Choice(
            name=zone + _AFTER_NAME + format_time(wall_clock(now, zone).time(), "short", locale=locale),
            value=zone,
        )
        for zone in sorted(found, key=rank)[:ENTRIES_A_MENU]
    ]


def suggest_days(typed: str, locale: Locale, today: date) -> list[Choice[str]]:
    days = (today + timedelta(days=ahead) for ahead in range(_DAYS_SUGGESTED))
    labelled = ((format_date(day, "full", locale), day.isoformat()) for day in days)
    parts = dates.plain(typed).split()
    found = [one for one in labelled if all(part in dates.plain(" ".join(one)) for part in parts)]
    return [Choice(name=label, value=value) for label, value in found[:ENTRIES_A_MENU]]


def _read_day(reply: Reply, typed: str, today: date, locale: Locale) -> date | int:
    try:
        return dates.read_day(typed, today, locale, reply.words)
    except dates.Unreadable:
        example = today + timedelta(weeks=1)
        text = reply.words(
            "I can't read that day. Pick one from the list, or type one like `{weekday}` or `{date}`.",
            weekday=format_date(example, "EEEE", locale),
            date=example.isoformat(),
        )
        raise Explained(text) from None


def _read_time(reply: Reply, typed: str, locale: Locale) -> time:
    try:
        return dates.read_time(typed, locale)
    except dates.MorningOrEvening as doubt:
        text = reply.words(
            "Is that before or after noon? Type `{morning}` or `{evening}`.",
            morning=doubt.morning.isoformat("minutes"),
            evening=doubt.morning.replace(hour=doubt.morning.hour + 12).isoformat("minutes"),
        )
    except dates.Unreadable:
        text = reply.words("I can't read that time. Type one like `20:30` or `8:30 pm`.")
    raise Explained(text)


def _plain(text: str) -> str:
    return dates.plain(text.replace("_", " "))


def _known_to_babel(zone: str) -> str:
    return str(get_global("zone_aliases").get(zone, zone))


def _territory(zone: str) -> str | None:
    territory: str | None = get_global("zone_territories").get(_known_to_babel(zone))
    return territory


def _likely_territory(locale: Locale) -> str:
    return str(get_global("likely_subtags").get(locale.language, "")).rpartition("_")[2]


@lru_cache(maxsize=64)
def _names(locale: Locale) -> dict[str, tuple[str, ...]]:
    def of(zone: str) -> tuple[str, ...]:
        city = locale.time_zones.get(_known_to_babel(zone), {}).get("city", zone)
        return _plain(zone), _plain(zone.rpartition("/")[2]), _plain(city)

    return {zone: of(zone) for zone in all_zones()}


@lru_cache(maxsize=64)
def _other_names(locale: Locale) -> dict[str, tuple[str, ...]]:
    def of(zone: str) -> tuple[str, ...]:
        names = locale.meta_zones.get(get_global("meta_zones").get(_known_to_babel(zone)), {})
        generic = (names.get(width, {}).get("generic", "") for width in ("long", "short"))
        country = locale.territories.get(_territory(zone), "")
        return tuple(map(_plain, (country, *generic, *_abbreviations()[zone])))

    return {zone: of(zone) for zone in all_zones()}


@lru_cache(maxsize=1)
def _abbreviations() -> dict[str, set[str]]:
    seasons = (_SOME_JANUARY, _SOME_JANUARY + _HALF_YEAR)
    return {zone: {wall_clock(moment, zone).tzname() or "" for moment in seasons} for zone in all_zones()}
