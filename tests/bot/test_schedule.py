"""A night that runs itself."""

import asyncio
import json
from datetime import datetime

import discord
import pytest

from simulator.calls import Answer
from simulator.faults import PlannedError
from simulator.rate_limits import Limit
from tables.limits import NIGHTS_A_SERVER, SCHEDULES_A_MEMBER
from tables.night.model import Phase
from tables.rights import Asker
from tables.schedule import personal_data, steps
from tables.schedule.live_schedules import LiveSchedules
from tables.shard import Shard
from tests.support.night import gather, night, pick_game, room, scoreboard, tables, threads, vote
from tests.support.privacy import erase
from tests.support.reading import buttons, text
from tests.support.schedule import (
    announcement,
    announcements,
    events,
    everybody,
    meanwhile,
    pings,
    schedule,
    scheduled,
    until,
)

FRIDAY_AT_EIGHT = 1767380400
"""In Berlin, in seconds."""
WEEK = 7 * 86400


def guests(club):
    return [guest.player.id for guest in night(club).guests]


def ids(people):
    return [person.id for person in people]


def event_starts(club):
    return [datetime.fromisoformat(event.scheduled_start_time).timestamp() for event in events(club)]


def a_role(club, mentionable):
    role = club.guild.create_role("Gamers", discord.Permissions.none())
    role.mentionable = mentionable
    return role


async def test_it_announces_reminds_and_seats_those_who_check_in_by_the_order_of_signing_up(club):
    role, (_, bob, cy, dee, eve, fay, gus, _) = a_role(club, True), club.people
    await schedule(club, seats=3, role="Gamers")
    assert f"<t:{FRIDAY_AT_EIGHT}:F>" in text(announcement(club))
    assert event_starts(club) == [FRIDAY_AT_EIGHT]
    await everybody(club, (bob, cy, dee, eve, fay, gus), "Sign up")
    assert "3 of 3 seats taken · 3 on the waiting list" in text(announcement(club))
    assert "number 2 on the waiting list" in club.told(fay)
    await everybody(club, [cy], "Can't come")
    assert pings(club, "A seat has come free") == [[eve.id]]
    await until(club, -24 * 60 + 1)
    assert pings(club, "Game night starts") == [[bob.id, dee.id, eve.id, role.id]]
    await until(club, -14)
    assert pings(club, "about to start") == [[*ids((bob, dee, eve, fay, gus)), role.id]]
    await everybody(club, (gus, fay, eve, bob), "Check in")
    await until(club, 0.1)
    assert (guests(club), night(club).waiting_since // 1000) == (ids((bob, eve, fay)), FRIDAY_AT_EIGHT)
    assert pings(club, "every seat is taken") == [[gus.id]]
    assert (announcements(club), club.bot.services.schedules.all) == ([], [])
    assert await club.bot.store.database.read("SELECT id FROM schedules") == []
    await club.click(bob, "Host", scoreboard(club))
    assert "runs itself" in club.told(bob)
    await club.wait(60)  # Nobody votes.
    assert night(club).phase is Phase.PLAYING


async def test_with_too_few_it_is_called_off_and_next_week_is_announced(club):
    await schedule(club, repeat="weekly", fewest=3)
    await until(club, -5)
    old = buttons(announcement(club))["Check in"]["custom_id"]
    await everybody(club, (club.bob, club.cy), "Check in")
    await until(club, 0.1)
    assert pings(club, "Too few checked in") == [[club.bob.id, club.cy.id]]
    assert (club.bot.services.nights.all, event_starts(club)) == ([], [FRIDAY_AT_EIGHT + WEEK])
    assert f"<t:{FRIDAY_AT_EIGHT + WEEK}:F>" in text(announcement(club))
    club.tap(club.bob, announcement(club), old)
    await club.settle()
    assert "That night is past" in club.told(club.bob)


async def test_one_week_is_moved_another_skipped_and_then_all_are_cancelled(club):
    await schedule(club, repeat="weekly")
    await everybody(club, [club.bob], "Sign up")
    [event] = events(club)
    await club.slash(club.bob, "night change", day="saturday")
    assert "up to whoever scheduled" in club.told(club.bob)
    await club.slash(club.ann, "night change", day="saturday", time="7pm")
    assert (events(club), event_starts(club)) == ([event], [FRIDAY_AT_EIGHT + 23 * 3600])
    assert pings(club, "has moved to") == [[club.bob.id]]
    await club.choose(club.ann, club.private(club.ann), "Skip a week", "2026-01-02")
    assert (pings(club, "no game night on"), event_starts(club)) == (
        [[club.bob.id]],
        [FRIDAY_AT_EIGHT + WEEK],
    )
    await club.click(club.moderator, "Host", announcement(club))
    await club.click(club.moderator, "Cancel all weeks", club.private(club.moderator))
    await club.click(club.moderator, "Yes, cancel it", club.private(club.moderator))
    assert (announcements(club), events(club), club.bot.services.schedules.all) == ([], [], [])


async def test_a_night_whose_time_came_during_an_outage_is_held_late_and_once(club):
    await schedule(club, repeat="weekly")
    await everybody(club, (club.bob, club.cy), "Sign up")
    await until(club, -60)
    await club.restart(down_for=90 * 60)
    await club.wait(10)
    assert ("I was offline" in text(announcement(club)), len(pings(club, "about to start"))) == (True, 1)
    await everybody(club, (club.bob, club.cy), "Check in")
    await club.wait(300)
    assert guests(club) == [club.bob.id, club.cy.id]
    await club.slash(club.ann, "night end")
    await club.click(club.ann, "Yes, end it", club.private(club.ann))
    await club.restart(down_for=130)
    await club.wait(10)
    assert club.bot.services.nights.all == []
    assert f"<t:{FRIDAY_AT_EIGHT + WEEK}:F>" in text(announcement(club))


@pytest.mark.parametrize("step", ["nights", "schedules"])
async def test_a_kill_just_before_or_after_its_night_is_stored_starts_it_once(club, step, monkeypatch):
    await schedule(club, repeat="weekly")
    await until(club, -1)
    await everybody(club, (club.bob, club.cy), "Check in")
    await until(club, -0.01)
    rows = getattr(club.bot.store, step)
    save = rows.save

    async def hang_at_the_start(row, news=None):
        if step == "nights" or club.bot.services.nights.all:
            await asyncio.Event().wait()
        await save(row, news)

    monkeypatch.setattr(rows, "save", hang_at_the_start)
    await club.wait(2)
    await club.restart(down_for=5)
    await club.wait(20)
    assert len(await club.bot.store.database.read("SELECT id FROM nights")) == 1
    assert (guests(club), scheduled(club).coming.starts_at) == (
        ids(club.people[1:3]),
        (FRIDAY_AT_EIGHT + WEEK) * 1000,
    )
    assert len(set(ids(one for one in club.messages() if "Game night begins" in text(one)))) == 1


@pytest.mark.parametrize("status", [502, 503])
async def test_an_event_whose_answer_was_lost_is_not_doubled(club, status):
    lost = PlannedError(
        "POST", "/guilds/*/scheduled-events", Answer(status, {"code": 0}), 1, after_effect=True
    )
    club.env.api.planned_errors.append(lost)
    await schedule(club)
    await club.wait(10)
    assert (event_starts(club), scheduled(club).event_at) == ([FRIDAY_AT_EIGHT], FRIDAY_AT_EIGHT * 1000)


async def test_create_events_is_enough_and_without_it_only_the_event_is_missing(club):
    assert discord.Permissions(int(club.bot.invite_link.split("permissions=")[1])).create_events
    club.guild.set_bot_permissions(create_events=False, manage_events=False)
    await schedule(club)
    assert ("I lack **Create Events**" in club.told(club.ann), events(club), len(announcements(club))) == (
        True,
        [],
        1,
    )
    await club.slash(club.ann, "parlour check")
    assert "**Create Events:**" in club.told(club.ann)
    club.guild.set_bot_permissions(create_events=True)
    await club.settle()
    await club.jump(3601)
    assert event_starts(club) == [FRIDAY_AT_EIGHT]


async def test_a_night_in_a_hidden_channel_gets_no_event(club):
    club.channel.hide(but_from=[club.ann, club.backend.bot_user])
    await schedule(club)
    assert (len(announcements(club)), events(club)) == (1, [])


async def test_it_waits_for_a_night_that_holds_its_channel(club):
    await schedule(club)
    await until(club, -16)
    await gather(club, 2)
    await until(club, -1)
    await everybody(club, club.people[2:4], "Check in")
    await until(club, 1)
    assert "as soon as another game night has ended" in text(announcement(club))
    await club.slash(club.ann, "night end")
    await club.click(club.ann, "Yes, end it", club.private(club.ann))
    assert guests(club) == ids(club.people[2:4])


@pytest.mark.parametrize("state", ["gathering", "playing", "paused"])
async def test_a_smaller_night_in_its_channel_makes_way(club, state):
    await schedule(club)
    await until(club, -16)
    await gather(club, 2)
    await until(club, -0.5)
    if state != "gathering":
        await pick_game(club, "primary")
    if state == "paused":
        await club.slash(club.ann, "night pause")
    await everybody(club, club.people[2:5], "Check in")
    await until(club, 0.1)
    assert (guests(club), tables(club)) == (ids(club.people[2:5]), [])
    assert night(club).waiting_since // 1000 == FRIDAY_AT_EIGHT
    assert sum("made way for the scheduled one" in text(one) for one in club.messages()) == 1


async def test_a_member_who_opens_every_night_that_the_server_may_have_does_not_keep_it_out(club):
    await schedule(club)
    await until(club, -1)
    await everybody(club, club.people[2:4], "Check in")
    for number in range(NIGHTS_A_SERVER + 1):
        channel = club.guild.create_text_channel(f"room-{number}")
        await club.slash(club.bob, "night start", channel)
    assert "which is the most" in club.told(club.bob, channel)
    await until(club, 0.1)
    [begun] = [one for one in club.bot.services.nights.all if one.scheduled]
    assert [guest.player.id for guest in begun.guests] == ids(club.people[2:4])


async def test_only_a_moderator_hosts_more_than_a_few(club):
    options = {"day": "Friday", "time": "20:00", "zone": "Berlin"}
    for host in (club.moderator, club.ann):
        for number in range(SCHEDULES_A_MEMBER + 1):
            channel = club.guild.create_text_channel(f"room-{host.id}-{number}")
            await club.slash(host, "night schedule", channel, **options)
    assert "as many scheduled nights as one member can" in club.told(club.ann, channel)
    hosts = [one.host_id for one in club.bot.services.schedules.all]
    assert (hosts.count(club.moderator.id), hosts.count(club.ann.id)) == (4, 3)


async def test_erasing_gives_no_room_for_more(club):
    for number in range(SCHEDULES_A_MEMBER + 1):
        await schedule(club, channel=club.guild.create_text_channel(f"room-{number}"))
        await erase(club, club.ann)
    assert len(club.bot.services.schedules.all) == SCHEDULES_A_MEMBER


async def test_each_mistake_is_explained_and_sets_nothing(club):
    a_role(club, mentionable=False)
    for options, expected in (
        ({"time": "7:30"}, "`07:30` or `19:30`"),
        ({"time": "teatime"}, "can't read that time"),
        ({"day": "soon"}, "`Thursday` or `2026-01-08`"),
        ({"day": "2025-12-24"}, "is in the past"),
        ({"day": "2030-01-01"}, "over a year away"),
        ({"zone": "EST"}, "pick one from the list"),
        ({"seats": 4, "fewest": 5}, "Lower `fewest`"),
        ({"role": "Gamers"}, "I can't ping"),
    ):
        await schedule(club, **options)
        assert expected in club.told(club.ann)
    assert club.bot.services.schedules.all == []
    await schedule(club)
    await schedule(club)
    assert ("scheduled night already" in club.told(club.ann), len(announcements(club))) == (True, 1)


async def test_zones_and_days_are_suggested(club):
    zones = club.ann.begin_typing(club.channel.id, "night schedule", "zone", "new y")
    days = club.ann.begin_typing(club.channel.id, "night change", "day", "fri")
    await club.settle()
    assert zones.autocomplete_choices[0]["value"] == "America/New_York"
    assert [one["value"] for one in days.autocomplete_choices[:2]] == ["2026-01-02", "2026-01-09"]


async def test_a_deleted_announcement_comes_back_and_a_deleted_reminder_does_not(club):
    await schedule(club)
    await everybody(club, [club.bob], "Sign up")
    await until(club, -14)
    for message in (announcement(club), *club.saying("about to start")):
        await club.moderator.delete(message)
    await everybody(club, [club.bob], "Check in")
    assert (len(announcements(club)), club.saying("about to start")) == (1, [])


async def test_a_restart_pings_nobody_again(club):
    await schedule(club)
    await everybody(club, [club.bob], "Sign up")
    await until(club, -24 * 60 + 1)
    await club.restart(down_for=7200)
    await club.wait(5)
    [reminder] = club.saying("Game night starts")
    await club.moderator.delete(reminder)
    await club.restart()
    await club.wait(5)
    assert (pings(club, "Game night starts"), len(announcements(club))) == ([[club.bob.id]], 1)


async def test_a_deleted_channel_takes_its_schedule_and_its_event(club):
    await schedule(club, repeat="weekly")
    club.backend.delete_channel(club.channel.id)
    await club.wait(5)
    assert (events(club), await club.bot.store.database.read("SELECT id FROM schedules")) == ([], [])


async def test_a_sign_up_is_exported_and_erased_and_the_night_outlives_its_host(club):
    await schedule(club, seats=2)
    await everybody(club, club.people[:3], "Sign up")
    await club.slash(club.ann, "my-data")
    await club.pick(club.ann, "export", panel := club.private(club.ann))
    [exported] = json.loads(club.file(club.private(club.ann))[1])["scheduled_nights"]
    assert (exported["time_zone"], exported["sign_up"]["name"]) == ("Europe/Berlin", "Ann")
    await club.pick(club.ann, "ask", panel)
    await club.pick(club.ann, "erase", panel)
    [(stored,)] = await club.bot.store.database.read("SELECT data FROM schedules")
    assert (str(club.ann.id) in stored, "Ann" in stored, pings(club, "come free")) == (
        False,
        False,
        [[club.cy.id]],
    )
    await until(club, -1)
    await everybody(club, club.people[1:3], "Check in")
    await until(club, 0.1)
    assert guests(club) == ids(club.people[1:3])


async def test_a_sign_up_that_another_shard_erases_gets_no_seat(club):
    await schedule(club)
    await until(club, -1)
    await everybody(club, club.people[1:4], "Check in")
    other = next(shard for shard in (Shard(0, 2), Shard(1, 2)) if not shard.owns(club.guild.id))
    await club.run(personal_data.erase(LiveSchedules(club.bot.store, club.clock, other), club.bob.id))
    await until(club, 0.1)
    assert guests(club) == ids(club.people[2:4])


async def test_from_a_voice_channels_chat_the_tables_go_to_a_text_channel_and_next_week_reuses_them(club):
    voice = club.guild.create_channel("lounge", discord.ChannelType.voice)
    await schedule(club, channel=voice, tables=club.channel, repeat="weekly", rounds=1, minutes=2)
    for _ in range(2):
        await until(club, -1)
        await everybody(club, club.people[1:3], "Check in", voice)
        await until(club, 1.2)
        [table] = tables(club)
        assert (table.place.parent_id, table.night.channel_id) == (club.channel.id, voice.id)
        await club.slash(club.bob, "night board", room(table))
        assert f"<#{voice.id}>" in club.told(club.bob, room(table))
        await club.wait(600)
    assert len(threads(club)) == 1


async def test_while_discord_keeps_threads_back_tables_take_turns_and_none_is_lost(club):
    club.env.rate_limits.threads = Limit("new threads", 1, 280)
    await gather(club, 8, rounds=1, minutes=2)
    await vote(club, club.ann, "make-the-shape")
    club.tap(club.ann, scoreboard(club), buttons(scoreboard(club))["Start"]["custom_id"])
    await meanwhile(club, 10)
    assert sorted(table.place.channel_id for table in tables(club)) == [club.channel.id, threads(club)[0].id]
    assert "2 tables open when there is room" in text(scoreboard(club))
    first = {table.id for table in tables(club)}
    await meanwhile(club, 125)
    assert (len({table.id for table in tables(club)} - first), len(threads(club))) == (2, 1)
    assert sum(call.answer.status == 429 for call in club.env.calls if call.path.endswith("/threads")) == 1


async def test_a_thread_that_discord_kept_back_gets_a_table_when_it_comes(club):
    club.env.rate_limits.threads = Limit("new threads", 1, 40)
    await gather(club, 6, rounds=1)
    await pick_game(club, "make-the-shape")
    await club.wait(50)
    assert (len(tables(club)), len(threads(club))) == (3, 2)


async def test_whoever_has_finished_is_shown_the_tables_that_still_play(club):
    await gather(club, 4, rounds=1)
    await pick_game(club, "make-the-shape")
    own, other = sorted(tables(club), key=lambda table: table.find_seat(club.ann.id) is None)
    await club.slash(club.ann, "resign", room(own))
    await club.click(club.ann, "Yes, resign", club.private(club.ann, room(own)))
    await club.click(club.ann, "Watch others", club.board(room(own)))
    assert club.told(club.ann, room(own)).startswith(f"🎲 <#{other.place.channel_id}>")


async def test_a_night_that_is_cancelled_while_discord_makes_its_event_leaves_none(club):
    schedules = club.bot.services.schedules
    club.ann.slash(club.channel.id, "night schedule", {"day": "Friday", "time": "20:00", "zone": "Berlin"})
    while not schedules.all:
        await meanwhile(club, 0.01)
    await club.run(schedules.change(scheduled(club).id, steps.cancel, Asker(club.ann.id)))
    await club.wait(5)
    assert any(call.method == "POST" and "scheduled-events" in call.path for call in club.env.calls)
    assert events(club) == []


async def test_a_check_in_has_its_buttons_though_the_last_night_is_still_under_way(club):
    await schedule(club, day="today", time="00:01", zone="UTC", repeat="weekly")
    await everybody(club, club.people[:2], "Check in")
    await until(club, 0.1)
    await club.slash(club.ann, "night change", day="today", time="00:10")
    assert (night(club).phase, "Check in" in buttons(announcement(club))) == (Phase.VOTING, True)
