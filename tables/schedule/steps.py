"""What can happen to a schedule. Each function takes one and gives the next, or raises a refusal."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any

from tables import lobby
from tables.clock import DAY, HOUR, MINUTE, SECOND
from tables.places import ServerChannel
from tables.players import Person
from tables.rights import Asker
from tables.schedule import refusals
from tables.schedule.model import MOST_WAITING, Coming, News, Notice, Plan, Schedule, SignUp, Stage, Weekly
from tables.schedule.zones import moment_of, wall_clock

REMINDER_BEFORE = DAY
CHECK_IN_BEFORE = 15 * MINUTE
SHORTEST_CHECK_IN = 5 * MINUTE
"""After an outage."""
LATEST_START = 3 * HOUR
"""After its time. Any later, it would call people who have gone to bed."""
FURTHEST_AHEAD = 366 * DAY
WEEKS_TO_SKIP = 8
_TICK = 15 * SECOND
"""How often an open check-in stores that it is open, which dates an outage."""


@dataclass(frozen=True)
class When:
    """As a host says it. What they leave out stays as it is."""

    day: date | int | None = None
    """A number is a weekday, with 0 for Monday."""
    at: time | None = None


@dataclass(frozen=True)
class Change:
    when: When = field(default_factory=When)
    plan: Mapping[str, Any] = field(default_factory=dict)
    """New values, by the names of `Plan`'s fields."""
    every_week: bool = False
    zone: str | None = None
    """For all weeks. Days and times keep their reading on the wall clock."""
    repeats: bool | None = None


def create(
    place: ServerChannel, host: Person, now: int, zone: str, when: When, plan: Plan, weekly: bool
) -> Schedule:
    assert when.at is not None
    day = _day_of(when.day, when.at, zone, now, wall_clock(now, zone).date())
    coming = Coming(lobby.new_table_id(), day, moment_of(day, when.at, zone), _checked(plan), now)
    regular = Weekly(day, when.at, plan) if weekly else None
    schedule = Schedule(lobby.new_table_id(), place, host.id, zone, host.language, coming, regular)
    return move_on(schedule, now, 0)


def coming_of(schedule: Schedule, night_id: str | None = None) -> Coming:
    """`night_id` is that of the night which the person has in mind."""
    if schedule.coming is None:
        raise refusals.NoSchedule
    if night_id not in (None, schedule.coming.night_id):
        raise refusals.OtherNight
    return schedule.coming


# Guests


def sign_up(
    schedule: Schedule, now: int, night_id: str, person: Person, role_ids: Collection[int] = ()
) -> Schedule:
    """While the check-in is open, this checks them in too. A second tap keeps their place."""
    coming = coming_of(schedule, night_id)
    at, sign_ups = coming.find(person.id), coming.sign_ups
    if at is None:
        schedule.access.require(person.id, role_ids)
        if len(coming.waiting) >= MOST_WAITING:
            raise refusals.ListFull
    at, entry = len(sign_ups) if at is None else at, SignUp(person, coming.stage is Stage.CHECK_IN)
    return _with(schedule, sign_ups=(*sign_ups[:at], entry, *sign_ups[at + 1 :]))


def withdraw(schedule: Schedule, now: int, night_id: str, user_id: int) -> Schedule:
    coming = coming_of(schedule, night_id)
    if coming.find(user_id) is None:
        raise refusals.NotSignedUp
    others = tuple(one for one in coming.sign_ups if one.person.id != user_id)
    return _tell_promoted(_with(schedule, sign_ups=others), now, coming)


def withdraw_if_signed_up(schedule: Schedule, now: int, user_id: int) -> Schedule:
    if schedule.coming is None or schedule.coming.find(user_id) is None:
        return schedule
    return withdraw(schedule, now, schedule.coming.night_id, user_id)


def rename(schedule: Schedule, now: int, person: Person) -> Schedule:
    if schedule.coming is None:
        return schedule
    sign_ups = tuple(
        replace(one, person=replace(one.person, name=person.name)) if one.person.id == person.id else one
        for one in schedule.coming.sign_ups
    )
    return _with(schedule, sign_ups=sign_ups)


def without_person(schedule: Schedule, now: int, user_id: int) -> Schedule:
    """A schedule goes on without its host. Moderators can still change it."""

    def without(notice: Notice | None) -> Notice | None:
        return notice and replace(notice, people=tuple(one for one in notice.people if one != user_id))

    schedule = withdraw_if_signed_up(schedule, now, user_id)
    schedule = replace(schedule, access=schedule.access.uninviting(user_id))
    host_id = 0 if schedule.host_id == user_id else schedule.host_id
    return replace(
        schedule, host_id=host_id, notice=without(schedule.notice), promotion=without(schedule.promotion)
    )


# Its host


def require_host(schedule: Schedule, asker: Asker) -> None:
    if asker.id != schedule.host_id and not asker.moderator:
        raise refusals.NotTheHost


def change(schedule: Schedule, now: int, asker: Asker, wanted: Change) -> Schedule:
    require_host(schedule, asker)
    before, weekly = coming_of(schedule), None if wanted.repeats is False else schedule.weekly
    old_zone, zone = schedule.zone, wanted.zone or schedule.zone
    schedule = _with(
        replace(schedule, weekly=weekly, zone=zone), plan=_checked(replace(before.plan, **wanted.plan))
    )
    if before.plan.tables_in != coming_of(schedule).plan.tables_in:
        schedule = replace(schedule, threads=())
    if weekly and wanted.every_week:
        schedule = replace(
            schedule, weekly=replace(weekly, plan=_checked(replace(weekly.plan, **wanted.plan)))
        )
    if wanted.when != When() and weekly and wanted.every_week:
        schedule = _move_every_week(schedule, now, wanted.when)
    elif wanted.when != When() or zone != old_zone:
        schedule = _move_once(schedule, now, wanted.when, wall_clock(before.starts_at, old_zone))
    if wanted.repeats and not weekly:
        coming = coming_of(schedule)
        first = wall_clock(coming.starts_at, zone)
        weekly = Weekly(first.date(), wanted.when.at or first.time(), coming.plan)
        schedule = _with(replace(schedule, weekly=weekly), week=weekly.day)
    return move_on(_tell_promoted(schedule, now, before), now, 0)


def weeks_ahead(schedule: Schedule, now: int) -> list[date]:
    """The regular days that can be skipped, or held after all."""
    if (weekly := schedule.weekly) is None or schedule.coming is None:
        return []
    still_ahead = [day for day in weekly.skipped if moment_of(day, weekly.at, schedule.zone) > now]
    return list(islice(weekly.days_from(min([schedule.coming.week, *still_ahead])), WEEKS_TO_SKIP))


def skip(schedule: Schedule, now: int, asker: Asker, day: date, skipped: bool) -> Schedule:
    """Those who signed up for a week that is skipped are told, and have to sign up for the next."""
    require_host(schedule, asker)
    coming, weekly = coming_of(schedule), schedule.weekly
    if weekly is None or day not in weeks_ahead(schedule, now):
        raise refusals.OtherNight
    days = {*weekly.skipped, day} if skipped else set(weekly.skipped) - {day}
    schedule = replace(schedule, weekly=replace(weekly, skipped=tuple(sorted(days))))
    if skipped and day == coming.week:
        return _next_week(_tell(schedule, now, News.CANCELLED, _ids(coming.sign_ups)), now)
    if not skipped and day < coming.week:
        return move_on(_moved(schedule, now, moment_of(day, weekly.at, schedule.zone), day), now, 0)
    if not skipped:
        _require_before_next_week(schedule, now, coming.starts_at)
    return schedule


def cancel(schedule: Schedule, now: int, asker: Asker) -> Schedule:
    """For good. A night that is under way plays on."""
    require_host(schedule, asker)
    if schedule.announced:
        schedule = _tell(schedule, now, News.CANCELLED, _ids(coming_of(schedule).sign_ups))
    return replace(schedule, coming=None, weekly=None, promotion=None)


def follow_language(schedule: Schedule, now: int, language: str | None) -> Schedule:
    return replace(schedule, language=language or schedule.language)


def end_without_channel(schedule: Schedule, now: int) -> Schedule:
    return replace(schedule, coming=None, weekly=None, notice=None, promotion=None)


# Time


def deadline(schedule: Schedule) -> int | None:
    if (coming := schedule.coming) is None:
        return None
    if coming.stage is Stage.CHECK_IN:
        return coming.seen_at + _TICK if coming.blocked else min(coming.seen_at + _TICK, coming.begins_at)
    return coming.starts_at - (REMINDER_BEFORE if _awaits_reminder(coming) else CHECK_IN_BEFORE)


def move_on(schedule: Schedule, now: int, outage_ended: int) -> Schedule:
    """All that is due but the start: remind, open the check-in, or give up on a night long past."""
    if (coming := schedule.coming) is None:
        return schedule
    # A check-in that was opened just in time runs to its end, since people have been called to it.
    if now > max(coming.starts_at + LATEST_START, coming.begins_at + SHORTEST_CHECK_IN):
        return move_on(_next_week(_tell(schedule, now, News.MISSED, ()), now), now, outage_ended)
    if coming.stage is Stage.CHECK_IN:
        if coming.seen_at < outage_ended:
            return _keep_open(schedule, now, coming.begins_at - coming.seen_at)
        return schedule if 0 <= now - coming.seen_at < _TICK else _with(schedule, seen_at=now)
    if now >= coming.starts_at - CHECK_IN_BEFORE:
        return _call(_keep_open(schedule, now, coming.starts_at - coming.announced_at), now, Stage.CHECK_IN)
    if _awaits_reminder(coming) and now >= coming.starts_at - REMINDER_BEFORE:
        return _call(schedule, now, Stage.REMINDED)
    return schedule


def is_due(coming: Coming, now: int) -> bool:
    return coming.stage is Stage.CHECK_IN and now >= coming.begins_at


def call_off_if_too_few(schedule: Schedule, now: int) -> Schedule:
    coming = coming_of(schedule)
    if not is_due(coming, now) or len(coming.checked_in) >= coming.plan.fewest:
        return schedule
    return _next_week(_tell(schedule, now, News.TOO_FEW, [one.id for one in coming.checked_in]), now)


def note_blocked(schedule: Schedule, now: int) -> Schedule:
    return _with(schedule, blocked=True)


def note_started(schedule: Schedule, now: int, night_id: str, seated: Iterable[int]) -> Schedule:
    """Its event is left to run, and ends by itself."""
    if schedule.coming is None or schedule.coming.night_id != night_id:
        return schedule
    seats = set(seated)
    left_out = [one.id for one in schedule.coming.checked_in if one.id not in seats]
    schedule = _tell(schedule, now, News.NO_SEAT, left_out) if left_out else replace(schedule, notice=None)
    return replace(_next_week(schedule, now), under_way=night_id, event_at=None)


def note_ended(schedule: Schedule, now: int, threads: tuple[int, ...]) -> Schedule:
    notice = None if schedule.notice and schedule.notice.news is News.NO_SEAT else schedule.notice
    return replace(schedule, under_way=None, threads=threads, notice=notice)


def note_event(schedule: Schedule, now: int, starts_at: int | None) -> Schedule:
    return replace(schedule, event_at=starts_at)


def _with(schedule: Schedule, **changes: Any) -> Schedule:
    return replace(schedule, coming=replace(coming_of(schedule), **changes))


def _ids(sign_ups: Iterable[SignUp]) -> list[int]:
    return [one.person.id for one in sign_ups]


def _checked(plan: Plan) -> Plan:
    if plan.seats < plan.fewest:
        raise refusals.FewerSeatsThanNeeded
    return plan if plan.rounds or plan.format.game else replace(plan, rounds=Plan.rounds)  # It was a cup.


def _day_of(day: date | int | None, at: time, zone: str, now: int, near: date) -> date:
    """A weekday stands for the one nearest to `near` that is still to come."""
    if isinstance(day, int):
        near = max(near, wall_clock(now, zone).date())
        days = (near + timedelta(days=ahead) for ahead in sorted(range(-6, 15), key=abs))
        day = next(one for one in days if one.weekday() == day and moment_of(one, at, zone) > now)
    day = day or near
    if (moment := moment_of(day, at, zone)) <= now:
        raise refusals.InThePast(moment)
    if moment > now + FURTHEST_AHEAD:
        raise refusals.TooFarAhead
    return day


def _move_once(schedule: Schedule, now: int, when: When, before: datetime) -> Schedule:
    coming, zone = coming_of(schedule), schedule.zone
    at = before.time() if when.at is None else when.at
    starts_at = moment_of(_day_of(when.day, at, zone, now, before.date()), at, zone)
    _require_before_next_week(schedule, now, starts_at)
    return _moved(schedule, now, starts_at, coming.week)


def _require_before_next_week(schedule: Schedule, now: int, starts_at: int) -> None:
    if (following := _following(schedule, now)) and starts_at >= following.starts_at:
        raise refusals.AfterNextWeek(following.starts_at)


def _move_every_week(schedule: Schedule, now: int, when: When) -> Schedule:
    coming, weekly = coming_of(schedule), schedule.weekly
    assert weekly is not None
    at = weekly.at if when.at is None else when.at
    day = _day_of(weekly.day.weekday() if when.day is None else when.day, at, schedule.zone, now, coming.week)
    shift = timedelta(days=((day - coming.week).days + 3) % 7 - 3)  # A skipped week stays skipped.
    skipped = tuple(one + shift for one in weekly.skipped if one + shift != day)
    schedule = replace(schedule, weekly=replace(weekly, day=day, at=at, skipped=skipped))
    return _moved(schedule, now, moment_of(day, at, schedule.zone), day)


def _moved(schedule: Schedule, now: int, starts_at: int, week: date) -> Schedule:
    """Sign-ups stay, and check-ins do not."""
    coming = coming_of(schedule)
    if starts_at == coming.starts_at:
        return _with(schedule, week=week)
    sign_ups = tuple(SignUp(one.person) for one in coming.sign_ups)
    moved = Coming(coming.night_id, week, starts_at, coming.plan, now, sign_ups=sign_ups)
    schedule = replace(schedule, coming=moved, page=schedule.page + 1)
    return _tell(schedule, now, News.MOVED, _ids(sign_ups)) if sign_ups else replace(schedule, notice=None)


def _following(schedule: Schedule, now: int) -> Coming | None:
    if (weekly := schedule.weekly) is None:
        return None
    days = weekly.days_from(coming_of(schedule).week + timedelta(days=1))
    starts = ((day, moment_of(day, weekly.at, schedule.zone)) for day in days if day not in weekly.skipped)
    day, starts_at = next(one for one in starts if now <= one[1] + LATEST_START)
    return Coming(lobby.new_table_id(), day, starts_at, weekly.plan, min(now, starts_at - SHORTEST_CHECK_IN))


def _next_week(schedule: Schedule, now: int) -> Schedule:
    following, weekly = _following(schedule, now), schedule.weekly
    if weekly:
        today = wall_clock(now, schedule.zone).date()
        weekly = replace(weekly, skipped=tuple(day for day in weekly.skipped if day >= today))
    schedule = replace(schedule, access=replace(schedule.access, locked=False))
    return replace(schedule, coming=following, weekly=weekly, promotion=None, page=schedule.page + 1)


def _awaits_reminder(coming: Coming) -> bool:
    """A night that has only just been announced needs none."""
    return coming.stage is Stage.ANNOUNCED and coming.starts_at - coming.announced_at > REMINDER_BEFORE + HOUR


def _keep_open(schedule: Schedule, now: int, owed: int) -> Schedule:
    """The check-in goes on for the time that it is owed, if that takes it past the start."""
    coming = coming_of(schedule)
    delay = max(coming.delay, now + min(owed, SHORTEST_CHECK_IN) - coming.starts_at)
    return _with(schedule, delay=delay, seen_at=now)


def _call(schedule: Schedule, now: int, stage: Stage) -> Schedule:
    """Pings those who signed up and the role, above the announcement's buttons."""
    coming, news = coming_of(schedule), News.CHECK_IN if stage is Stage.CHECK_IN else News.REMINDER
    called = _ids(coming.sign_ups if stage is Stage.CHECK_IN else coming.holders)
    schedule = replace(_with(schedule, stage=stage), page=schedule.page + 1, promotion=None)
    if called or coming.plan.role_id:
        return _tell(schedule, now, news, called, coming.plan.role_id)
    return replace(schedule, notice=None)


def _tell(
    schedule: Schedule, now: int, news: News, people: Iterable[int], role_id: int | None = None
) -> Schedule:
    notice = Notice(news, schedule.revision, coming_of(schedule).starts_at, tuple(people), role_id, now)
    return replace(schedule, notice=notice)


def _tell_promoted(schedule: Schedule, now: int, before: Coming) -> Schedule:
    coming, earlier = coming_of(schedule), schedule.promotion
    promoted = [one for one in _ids(coming.holders) if one in _ids(before.waiting)]
    if not promoted:
        return schedule
    if earlier and now - earlier.made_at < MINUTE:  # Its message is replaced, perhaps before it was sent.
        promoted = [*(one for one in earlier.people if coming.find(one) is not None), *promoted]
    return replace(
        schedule,
        promotion=Notice(News.SEAT_FREE, schedule.revision, coming.starts_at, tuple(promoted), None, now),
    )
