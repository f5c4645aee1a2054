"""A schedule's steps, with no Discord."""

from datetime import UTC, date, datetime, time

import pytest

from tables.clock import DAY, HOUR, MINUTE
from tables.places import ServerChannel
from tables.players import Person
from tables.rights import Asker
from tables.schedule import refusals, steps
from tables.schedule.model import News, Plan, Stage
from tables.schedule.steps import Change, When
from tables.schedule.zones import all_zones, moment_of, wall_clock

HOST = Asker(1)
FRIDAY, SATURDAY, SUNDAY = 4, 5, 6


def utc(text):
    return round(datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()) * 1000


NOW = utc("2026-03-02 12:00")  # A Monday.


def weekly(zone="Europe/Berlin", day=FRIDAY, at=time(20), now=NOW, **plan):
    return steps.create(
        ServerChannel(1, 2, "Club"), Person(1, "Ann"), now, zone, When(day, at), Plan(**plan), True
    )


def signed_up(schedule, *user_ids):
    for user_id in user_ids:
        schedule = steps.sign_up(schedule, NOW, schedule.coming.night_id, Person(user_id, "Guest"))
    return schedule


def starts(schedule, weeks):
    found = []
    for _ in range(weeks):
        coming = schedule.coming
        found.append(coming.starts_at)
        schedule = steps.note_started(schedule, coming.starts_at, coming.night_id, ())
    return found


@pytest.mark.parametrize(
    ("zone", "expected"),
    [
        ("Europe/Berlin", ["03-06 19:00", "03-13 19:00", "03-20 19:00", "03-27 19:00", "04-03 18:00"]),
        ("America/New_York", ["03-07 01:00", "03-14 00:00", "03-21 00:00", "03-28 00:00", "04-04 00:00"]),
        ("Asia/Kolkata", ["03-06 14:30", "03-13 14:30", "03-20 14:30", "03-27 14:30", "04-03 14:30"]),
    ],
)
def test_a_weekly_night_follows_daylight_saving(zone, expected):
    assert starts(weekly(zone), 5) == [utc(f"2026-{one}") for one in expected]


def test_in_every_zone_a_year_has_one_night_a_week_at_the_same_wall_time():
    for zone in all_zones()[::7]:
        shown = [wall_clock(moment, zone) for moment in starts(weekly(zone), 53)]
        assert {(one.weekday(), one.time()) for one in shown} == {(FRIDAY, time(20))}, zone
        assert (shown[-1].date() - shown[0].date()).days == 52 * 7


def test_a_time_that_the_clocks_skip_or_repeat_comes_once():
    spring = starts(weekly(day=SUNDAY, at=time(2, 30), now=utc("2026-03-25 12:00")), 2)
    autumn = starts(weekly(day=SUNDAY, at=time(2, 30), now=utc("2026-10-21 12:00")), 2)
    assert spring == [utc("2026-03-29 01:30"), utc("2026-04-05 00:30")]
    assert autumn == [utc("2026-10-25 00:30"), utc("2026-11-01 01:30")]


def test_todays_weekday_is_today_unless_the_time_has_passed():
    assert weekly(day=0, at=time(20)).coming.week == date(2026, 3, 2)
    assert weekly(day=0, at=time(10)).coming.week == date(2026, 3, 9)
    with pytest.raises(refusals.InThePast):
        weekly(day=date(2026, 3, 2), at=time(10))


def test_one_week_is_changed_and_the_next_is_as_before():
    moved = steps.change(signed_up(weekly(), 7), NOW, HOST, Change(When(SATURDAY, time(18)), {"rounds": 5}))
    assert (moved.notice.news, moved.notice.people, moved.coming.plan.rounds) == (News.MOVED, (7,), 5)
    assert starts(moved, 2) == [utc("2026-03-07 17:00"), utc("2026-03-13 19:00")]
    assert steps.note_started(moved, NOW, moved.coming.night_id, ()).coming.plan.rounds == 3


def test_a_night_moved_earlier_is_not_held_again_on_its_regular_day():
    moved = steps.change(weekly(), NOW, HOST, Change(When(2)))
    assert starts(moved, 2) == [utc("2026-03-04 19:00"), utc("2026-03-13 19:00")]
    with pytest.raises(refusals.AfterNextWeek):
        steps.change(weekly(), NOW, HOST, Change(When(date(2026, 3, 14))))


def test_every_week_is_changed_and_a_skipped_week_stays_skipped():
    schedule = steps.skip(weekly(), NOW, HOST, date(2026, 3, 13), True)
    schedule = steps.change(schedule, NOW, HOST, Change(When(SATURDAY), every_week=True))
    assert starts(schedule, 2) == [utc("2026-03-07 19:00"), utc("2026-03-21 19:00")]


def test_a_skipped_week_can_be_brought_back():
    skipped = steps.skip(signed_up(weekly(), 7), NOW, HOST, date(2026, 3, 6), True)
    assert (skipped.notice.news, skipped.notice.people, skipped.coming.sign_ups) == (News.CANCELLED, (7,), ())
    back = steps.skip(skipped, NOW, HOST, date(2026, 3, 6), False)
    assert starts(skipped, 1) + starts(back, 2) == [utc(f"2026-03-{day} 19:00") for day in ("13", "06", "13")]


@pytest.mark.parametrize(
    ("down_from", "back_at", "begins"),
    [(-60, -12, 0), (-60, -2, 3), (-60, 90, 95), (-10, -8, 0), (-10, -1, 4), (-2, -1, 1), (-2, 30, 32)],
)
def test_an_outage_gives_the_check_in_its_time_back_up_to_five_minutes(down_from, back_at, begins):
    schedule = weekly()
    start = schedule.coming.starts_at
    for minute in range(-70, down_from + 1):
        schedule = steps.move_on(schedule, start + minute * MINUTE, 0)
    back = start + back_at * MINUTE
    coming = steps.move_on(schedule, back, back).coming
    assert (coming.stage, coming.begins_at) == (Stage.CHECK_IN, start + begins * MINUTE)


def test_after_weeks_of_outage_it_says_sorry_once_and_holds_the_night_that_is_only_just_late():
    schedule = weekly()
    back = schedule.coming.starts_at + 4 * HOUR
    after = steps.move_on(schedule, back, back)
    assert (after.notice.news, after.notice.people, after.coming.week) == (News.MISSED, (), date(2026, 3, 13))
    back += 14 * DAY - 3 * HOUR
    coming = steps.move_on(schedule, back, back).coming
    assert (coming.starts_at, coming.begins_at) == (
        moment_of(date(2026, 3, 20), time(20), "Europe/Berlin"),
        back + 5 * MINUTE,
    )


def test_more_seats_go_to_the_waiting_list_in_order():
    schedule = steps.change(signed_up(weekly(seats=2), 5, 6, 7, 8, 9), NOW, HOST, Change(plan={"seats": 4}))
    assert schedule.promotion.people == (7, 8)


def test_a_check_in_that_opens_just_before_the_latest_start_is_not_called_off():
    back = weekly().coming.starts_at + 3 * HOUR - MINUTE
    called = steps.move_on(signed_up(weekly(), 7), back, back)
    assert called.notice.news is News.CHECK_IN
    start = called.coming.begins_at + 1
    assert steps.is_due(steps.move_on(called, start, back).coming, start)
    assert steps.move_on(called, start + HOUR, start + HOUR).notice.news is News.MISSED


def moved_past_three_skipped_weeks():
    schedule = weekly()
    for day in (13, 20, 27):
        schedule = steps.skip(schedule, NOW, HOST, date(2026, 3, day), True)
    return steps.change(schedule, NOW, HOST, Change(When(date(2026, 4, 1))))


def test_every_week_can_be_changed_long_after_the_regular_day_of_a_moved_night():
    wanted = Change(When(at=time(21)), every_week=True)
    changed = steps.change(moved_past_three_skipped_weeks(), utc("2026-03-30 12:00"), HOST, wanted)
    assert starts(changed, 2) == [utc("2026-04-03 19:00"), utc("2026-04-10 19:00")]


def test_a_week_is_not_brought_back_in_front_of_a_night_that_was_moved_past_it():
    with pytest.raises(refusals.AfterNextWeek):
        steps.skip(moved_past_three_skipped_weeks(), NOW, HOST, date(2026, 3, 20), False)


def test_a_new_zone_holds_for_all_weeks_and_keeps_the_time_on_the_wall():
    moved = steps.change(signed_up(weekly(), 7), NOW, HOST, Change(zone="America/New_York"))
    assert (moved.notice.news, moved.notice.people) == (News.MOVED, (7,))
    assert starts(moved, 2) == [utc("2026-03-07 01:00"), utc("2026-03-14 00:00")]
    with pytest.raises(refusals.InThePast):
        steps.change(weekly(), utc("2026-03-06 12:00"), HOST, Change(zone="Asia/Tokyo"))


def test_a_weekly_night_becomes_a_single_one_and_repeats_again_on_the_day_it_was_moved_to():
    single = steps.change(signed_up(weekly(), 7), NOW, HOST, Change(When(date(2026, 3, 21)), repeats=False))
    assert steps.note_started(single, NOW, single.coming.night_id, ()).coming is None
    again = steps.change(single, NOW, HOST, Change(repeats=True))
    assert again.coming.find(7) == 0
    assert starts(again, 3) == [utc(f"2026-{one}") for one in ("03-21 19:00", "03-28 19:00", "04-04 18:00")]
