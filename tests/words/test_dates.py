"""Days, times and time zones as people type them."""

from datetime import date, time, timedelta

import pytest
from babel.dates import format_date, format_time
from discord import Locale

from cogs.commands.time_options import find_zone, suggest_days, suggest_zones
from words import ENGLISH, dates

TODAY = date(2026, 3, 2)
US, GB, DE = map(dates.locale_of, ("en-US", "en-GB", "de"))
NOON = 1772452800_000


@pytest.mark.parametrize(
    "typed",
    [
        "20:30",
        "20.30",
        "20h30",
        "2030",
        "8:30pm",
        "8.30 PM",
        "830 p.m.",
        "at 20:30",
        "20:30 Uhr",
        "２０：３０",
    ],
)
def test_half_past_eight(typed):
    assert dates.read_time(typed, DE) == time(20, 30)


@pytest.mark.parametrize(
    ("typed", "hour"),
    [("8pm", 20), ("20", 20), ("20h", 20), ("12am", 0), ("12 pm", 12), ("noon", 12), ("08:00", 8)],
)
def test_whole_hours(typed, hour):
    assert dates.read_time(typed, US) == time(hour)


@pytest.mark.parametrize(
    "typed", ["", "soon", "25:00", "20:75", "20:00 EST", "14am", "8:3", "-8pm", "8", "7:30"]
)
def test_a_time_is_never_guessed(typed):
    with pytest.raises(dates.Unreadable):
        dates.read_time(typed, US)


@pytest.mark.parametrize(
    ("typed", "locale", "expected"),
    [
        ("Friday", GB, 4),
        ("every thurs", GB, 3),
        ("freitags", DE, 4),
        ("fri", DE, 4),
        ("tomorrow", GB, date(2026, 3, 3)),
        ("2026-04-03", GB, date(2026, 4, 3)),
        ("3/4", GB, date(2026, 4, 3)),
        ("3/4", US, date(2026, 3, 4)),
        ("3.4.26", DE, date(2026, 4, 3)),
        ("March 6th", US, date(2026, 3, 6)),
        ("6. Marz", DE, date(2026, 3, 6)),
        ("1 Jan", GB, date(2027, 1, 1)),
    ],
)
def test_days(typed, locale, expected):
    assert dates.read_day(typed, TODAY, locale, ENGLISH) == expected


@pytest.mark.parametrize(
    "typed", ["", "someday", "31 Feb", "13/13", "6", "mon or tue", "0000-01-01", "9" * 99]
)
def test_a_day_is_never_guessed(typed):
    with pytest.raises(dates.Unreadable):
        dates.read_day(typed, TODAY, GB, ENGLISH)


@pytest.mark.parametrize("name", [one.value for one in Locale])
def test_in_each_of_discords_languages_its_own_way_of_writing_is_read(name):
    locale = dates.locale_of(name)
    for day in (TODAY + timedelta(days=29 * step) for step in range(12)):
        assert dates.read_day(format_date(day, "EEEE", locale), TODAY, locale, ENGLISH) == day.weekday()
        [suggested] = suggest_days(day.isoformat(), locale, day)
        assert dates.read_day(suggested.name, TODAY, locale, ENGLISH) == day
    assert dates.read_time(format_time(time(20, 30), "HH:mm", locale=locale), locale) == time(20, 30)


@pytest.mark.parametrize(
    ("typed", "locale", "zone"),
    [
        ("EST", US, "America/New_York"),
        ("pacific", US, "America/Los_Angeles"),
        ("", DE, "Europe/Berlin"),
        ("india", GB, "Asia/Kolkata"),
        ("GMT", GB, "Europe/London"),
        ("PT", US, "America/Los_Angeles"),
        ("MEZ", DE, "Europe/Berlin"),
        ("GMT+1", GB, "Europe/Berlin"),
        ("utc -5", US, "America/New_York"),
        ("UTC+5:30", GB, "Asia/Kolkata"),
        ("wien", DE, "Europe/Vienna"),
    ],
)
def test_the_first_suggested_zone_is_the_likeliest(typed, locale, zone):
    first = suggest_zones(typed, locale, NOON)[0]
    assert first.value == find_zone(first.name, locale) == zone


def test_a_city_names_a_zone_and_an_abbreviation_does_not():
    typed = ("new york", "São Paulo", "utc", "EST", "../../etc/passwd", "")
    assert [find_zone(one, US) for one in typed] == [
        "America/New_York",
        "America/Sao_Paulo",
        "UTC",
        None,
        None,
        None,
    ]


@pytest.mark.parametrize(
    "typed",
    ["Jan 8 8pm", "Jan 8 27", "friday at 8:05", "Friday 7.15", "8.10pm", "Saturday 6 March", "Sat 3/6"],
)
def test_a_time_in_the_day_or_a_wrong_weekday_gives_no_other_date(typed):
    with pytest.raises(dates.Unreadable):
        dates.read_day(typed, TODAY, US, ENGLISH)


@pytest.mark.parametrize(
    ("name", "typed", "expected"),
    [
        ("uk", "п'ятниця", 4),
        ("uk", "у п’ятницю", 4),
        ("ru", "в среду", 2),
        ("pl", "poniedzialek", 0),
        ("tr", "SALI", 1),
        ("en-US", "Fri 3/6", date(2026, 3, 6)),
        ("es-ES", "6 mar", date(2026, 3, 6)),
        ("es-ES", "mar 22/9", date(2026, 9, 22)),
        ("ja", "3月6日(金)", date(2026, 3, 6)),
        ("zh-CN", "3月6号", date(2026, 3, 6)),
    ],
)
def test_days_as_keyboards_and_grammar_spell_them(name, typed, expected):
    assert dates.read_day(typed, TODAY, dates.locale_of(name), ENGLISH) == expected


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("de", "um 20 Uhr 30"),
        ("fr", "à 20 heures 30"),
        ("es-ES", "a las 8:30 de la noche"),
        ("pt-BR", "às 20h30min"),
        ("it", "alle 20,30"),
        ("ru", "в 20:30"),
        ("ja", "夜8時半"),
        ("ko", "밤 8시 반"),
        ("zh-CN", "晚上8点半"),
    ],
)
def test_half_past_eight_as_each_language_says_it(name, typed):
    assert dates.read_time(typed, dates.locale_of(name)) == time(20, 30)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("zh-CN", "晚上12点"),
        ("zh-CN", "凌晨7点"),
        ("pt-BR", "6 da madrugada"),
        ("ru", "2 ночи"),
        ("ru", "6:30 ночи"),
        ("en-US", "12 at night"),
    ],
)
def test_the_night_is_never_taken_for_the_afternoon(name, typed):
    with pytest.raises(dates.Unreadable):
        dates.read_time(typed, dates.locale_of(name))


def test_a_word_for_two_parts_of_the_day_means_the_earlier():
    assert dates.read_time("12:30 de la tarde", dates.locale_of("es-ES")) == time(12, 30)
    assert dates.read_time("8h30 matin", dates.locale_of("fr")) == time(8, 30)
