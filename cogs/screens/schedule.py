"""A scheduled night's announcement, its notices, and its host's panel."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from enum import StrEnum

from discord import ButtonStyle

from cogs.screens.access import access_button, access_line
from cogs.screens.calls import call_screen
from cogs.screens.cup import announced_plan
from cogs.screens.ids import Verb, control_id
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import GOLD, GREEN, Button, Entry, Menu, Screen, screen
from cogs.screens.text import (
    channel_mention,
    countdown,
    day_and_time,
    escape,
    heading,
    lines,
    listed_name,
    role_mention,
    shown_name,
    small,
    time_of_day,
)
from tables.clock import MINUTE
from tables.schedule import steps
from tables.schedule.model import Coming, News, Notice, Schedule, SignUp, Stage
from words import Words, mark, words_for
from words.dates import city_of

_NAMES_LISTED = 30
_WAITING_LISTED = 10
_CROWDS = {
    (True, False): mark("🎉 It opens with a crowd round, which everybody plays at once."),
    (False, True): mark("🎉 It closes with a crowd round, which everybody plays at once."),
    (True, True): mark("🎉 It opens and closes with a crowd round, which everybody plays at once."),
}
_NEWS = {
    # Translators: {soon} is a time such as "in 2 hours".
    News.REMINDER: mark("🔔 Game night starts {soon}. Sign up below, or free your seat if you can't come."),
    News.CHECK_IN: mark("🔔 Game night is about to start! Tap **Check in** below to get a seat."),
    # Translators: {when} is a date with its time.
    News.SEAT_FREE: mark("🎉 A seat has come free for you at the game night on {when}."),
    News.NO_SEAT: mark(
        "Sorry, every seat is taken. You can watch the tables, and tap **Join** when somebody leaves."
    ),
    # Translators: {when} is a date with its time.
    News.MOVED: mark("📅 Game night has moved to {when}. You are still signed up."),
    # Translators: {when} is a date with its time.
    News.CANCELLED: mark("📅 There is no game night on {when}. Sorry!"),
    News.TOO_FEW: mark(
        "🌙 Too few checked in, so this game night is off. Sorry, and thanks to those who came! "
        "`/play` opens a game for you."
    ),
    # Translators: {when} is a date with its time.
    News.MISSED: mark("🌙 I couldn't start the game night of {when} in time, so it is off. Sorry!"),
}


class ScheduleRequest(StrEnum):
    """What a control asks. Messages already sent hold these values: add to them, never change one."""

    SIGN_UP = "in"
    WITHDRAW = "out"
    WHO = "who"
    HOST = "host"
    SKIP = "skip"
    HOLD = "hold"
    ASK_CANCEL = "ask"
    CANCEL = "cancel"


def _id(schedule: Schedule, request: ScheduleRequest, detail: str = "") -> str:
    return control_id(schedule.id, Verb.SCHEDULE, f"{request}={detail}")


def announcement_screen(schedule: Schedule, presenters: Mapping[str, AnyPresenter]) -> Screen | None:
    if (coming := schedule.announced) is None:
        return None
    words, checks_in = words_for(schedule.language), coming.stage is Stage.CHECK_IN
    # Translators: Buttons. People sign up days before a game night, and check in just before it starts.
    come = words("Check in") if checks_in else words("Sign up")
    shown = screen(
        lines(
            heading(words("🌙 Game night")),
            f"**{day_and_time(coming.begins_at)}** · {countdown(coming.begins_at)}",
        ),
        lines(
            *_plan_lines(coming, presenters, words),
            _count_line(coming, words),
            access_line(schedule.access, words),
        ),
        lines(_what_to_do(coming, words), _footnote(schedule, coming, words)),
        (
            Button(come, _id(schedule, ScheduleRequest.SIGN_UP, coming.night_id), ButtonStyle.success),
            Button(words("Can't come"), _id(schedule, ScheduleRequest.WITHDRAW, coming.night_id)),
        ),
        (
            Button(words("Who's coming?"), _id(schedule, ScheduleRequest.WHO)),
            Button(words("Host"), _id(schedule, ScheduleRequest.HOST)),
        ),
        accent=GOLD if checks_in else GREEN,
    )
    return replace(shown, page=schedule.page)


def _plan_lines(coming: Coming, presenters: Mapping[str, AnyPresenter], words: Words) -> list[str]:
    plan, game = coming.plan, coming.plan.format.game
    if game:
        rounds = announced_plan(plan.rounds, words)
    elif plan.minutes:
        minutes = words.plural("{n} minute", "{n} minutes", plan.minutes)
        rounds = words.plural(
            "{n} round of up to {minutes}", "{n} rounds of up to {minutes}", plan.rounds, minutes=minutes
        )
    else:
        rounds = words.plural("{n} round", "{n} rounds", plan.rounds)
    games = (
        words("Cup: {game}", game=words(presenters[game].title)) if game else words("You vote on the games")
    )
    tables = (
        words("🪑 The tables are in {channel}.", channel=channel_mention(plan.tables_in))
        if plan.tables_in
        else ""
    )
    crowd = words(_CROWDS[plan.crowd_plan.first, plan.crowd_plan.last]) if plan.crowd_plan else ""
    return [f"🎲 {games} · {rounds}", crowd, tables]


def _count_line(coming: Coming, words: Words) -> str:
    if coming.stage is Stage.CHECK_IN:
        checked_in = words.plural("✅ {n} has checked in", "✅ {n} have checked in", len(coming.checked_in))
        seats = words.plural("{n} seat", "{n} seats", coming.plan.seats)
        return f"{checked_in} · {seats}"
    taken = words.plural(
        "👥 {taken} of {n} seat taken",
        "👥 {taken} of {n} seats taken",
        coming.plan.seats,
        taken=len(coming.holders),
    )
    waiting = words.plural("{n} on the waiting list", "{n} on the waiting list", len(coming.waiting))
    return f"{taken} · {waiting}" if coming.waiting else taken


def _what_to_do(coming: Coming, words: Words) -> str:
    if coming.blocked:
        return words("⏳ It starts as soon as another game night has ended. You can still check in.")
    if coming.stage is not Stage.CHECK_IN:
        return words.plural(
            "Tap **Sign up**. I'll ping you {n} minute before the start to check in.",
            "Tap **Sign up**. I'll ping you {n} minutes before the start to check in.",
            steps.CHECK_IN_BEFORE // MINUTE,
        )
    ask = words("Tap **Check in** now to get a seat. Seats go in the order of signing up.")
    late = words("I was offline, so the start is a little later.") if coming.delay >= MINUTE else ""
    return lines(ask, late)


def _footnote(schedule: Schedule, coming: Coming, words: Words) -> str:
    fewest = words.plural(
        "It takes place if at least {n} checks in.",
        "It takes place if at least {n} check in.",
        coming.plan.fewest,
    )
    return lines(small(fewest), small(words("There is one every week.")) if schedule.weekly else "")


def notice_screen(notice: Notice, language: str, part: int) -> Screen | None:
    if notice.news is News.SEAT_FREE and not notice.people:
        return None
    words, role_id = words_for(language), None if part else notice.role_id
    text = words(_NEWS[notice.news], when=day_and_time(notice.starts_at), soon=countdown(notice.starts_at))
    shown = call_screen(
        f"{text} {role_mention(role_id)}" if role_id else text, notice.people, part, notice.number, words
    )
    return shown and replace(shown, ping_role=role_id)


def own_status(coming: Coming, user_id: int, words: Words) -> str:
    if (at := coming.find(user_id)) is None:
        return words("You aren't signed up for this night.")
    place, checked_in = at - coming.plan.seats + 1, coming.sign_ups[at].checked_in
    if place > 0 and checked_in:
        return words(
            "✅ You're checked in, as number {place} on the waiting list. You play if a seat is left.",
            place=place,
        )
    if place > 0:
        return words(
            "You're number {place} on the waiting list. Check in anyway: you may still get a seat.",
            place=place,
        )
    if checked_in:
        # Translators: {soon} is a time such as "in 5 minutes".
        return words(
            "✅ You're checked in. I'll ping you when it starts, {soon}.", soon=countdown(coming.begins_at)
        )
    # Translators: {time} is a time of day.
    return words(
        "✅ You're signed up. On the day, tap **Check in** from {time} to keep your seat.",
        time=time_of_day(coming.starts_at - steps.CHECK_IN_BEFORE),
    )


def who_screen(coming: Coming, user_id: int, words: Words) -> Screen:
    def listed(title: str, sign_ups: tuple[SignUp, ...], most: int) -> str:
        names = [
            "✅" * one.checked_in + listed_name(shown_name(one.person.name, words)) for one in sign_ups[:most]
        ]
        if more := len(sign_ups[most:]):
            # Translators: Ends a list of names.
            names.append(words.plural("{n} more", "{n} more", more))
        return lines(f"**{title}**", small(words.all_of(names))) if names else ""

    return screen(
        own_status(coming, user_id, words),
        listed(words("Signed up"), coming.holders, _NAMES_LISTED),
        listed(words("Waiting list"), coming.waiting, _WAITING_LISTED),
        accent=GREEN,
    )


def host_screen(schedule: Schedule, now: int, words: Words) -> Screen:
    if (coming := schedule.coming) is None:
        return screen(words("The game night is cancelled. `/night schedule` sets another."))
    weekly, regular = schedule.weekly, ""
    if weekly:
        # Translators: {weekday} is "Fri", {time} is "20:00" and {zone} is "Berlin".
        regular = words(
            "Every week: {weekday}, {time} ({zone})",
            weekday=words.date(weekly.day, "E"),
            time=weekly.at.isoformat("minutes"),
            zone=escape(city_of(schedule.zone, words)),
        )
    days, skipped = steps.weeks_ahead(schedule, now), weekly.skipped if weekly else ()

    def menu(request: ScheduleRequest, title: str, offered: list[date]) -> Menu | None:
        entries = tuple(Entry(words.date(day, "yMMMEd"), day.isoformat()) for day in offered)
        return Menu(_id(schedule, request), title, entries) if entries else None

    cancel = words("Cancel all weeks") if weekly else words("Cancel the night")
    return screen(
        lines(
            heading(words("Hosting the night")),
            # Translators: {when} is a date with its time.
            words("Next: {when}", when=day_and_time(coming.starts_at)),
            regular,
            small(words("`/night change` changes its day, its time and the rest.")),
        ),
        menu(ScheduleRequest.SKIP, words("Skip a week"), [day for day in days if day not in skipped]),
        menu(
            ScheduleRequest.HOLD, words("Bring back a skipped week"), [day for day in days if day in skipped]
        ),
        (access_button(schedule.id, Verb.SCHEDULE_ACCESS, words),),
        (Button(cancel, _id(schedule, ScheduleRequest.ASK_CANCEL), ButtonStyle.danger),),
        accent=GREEN,
    )


def confirm_cancel_screen(schedule: Schedule, words: Words) -> Screen:
    return screen(
        words("Cancel it for good? I'll tell those who have signed up."),
        (
            Button(words("Yes, cancel it"), _id(schedule, ScheduleRequest.CANCEL), ButtonStyle.danger),
            Button(words("Back"), _id(schedule, ScheduleRequest.HOST)),
        ),
        accent=GREEN,
    )
