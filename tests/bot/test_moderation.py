"""What a server's moderators and its settings can do to keep order."""

import asyncio
import json
from dataclasses import replace
from datetime import timedelta

import discord
import pytest

from cogs.member_facts import StaleMembers
from cogs.screens.more import TableRequest
from db.members import Restriction, RestrictionRow
from db.store import StoreError
from tables import play, teams
from tables.clock import DAY, HOUR, MINUTE
from tables.desertions import Desertions, Wait, wait_after
from tables.members import Members
from tables.players import Person
from tables.schedule.steps import sign_up
from tables.shard import Shard
from tests.support.figure_it import play_to_win
from tests.support.privacy import erase
from tests.support.reading import alt, buttons, menus, text
from tests.support.schedule import meanwhile, schedule, scheduled
from tests.support.script import controls_of
from tests.support.tables import legal_texts


async def moderate(club, command, *labels, **options):
    await club.slash(club.moderator, f"moderate {command}", **options)
    for label in labels:
        await club.click(club.moderator, label, club.private(club.moderator))
    return club.told(club.moderator)


async def set_up(club, page, menu, value):
    await club.slash(club.moderator, "parlour settings")
    await club.choose(club.moderator, club.private(club.moderator), "More settings", page)
    await club.choose(club.moderator, club.private(club.moderator), menu, value)


async def keep_log(club):
    log = club.guild.create_text_channel("log")
    await set_up(club, "log", "Choose a channel for the log", log)
    return log


async def new_role(club, name, *people):
    role = club.guild.create_role(name, discord.Permissions.none())
    for person in people:
        club.backend.add_member_role(club.guild.id, person.id, role.id)
    await club.settle()
    return role


async def tap_in_dm(club, person):
    dm = [one for one in club.dms(person) if buttons(one)][-1]
    await club.click(person, next(label for label in buttons(dm) if label.isdecimal()), dm)
    return text(club.dms(person)[-1])


def seated(club, channel=None):
    return [player.name for player in club.table(channel).players]


async def ratings(club, game="figure-it"):
    top = await club.bot.store.standings.top(club.guild.id, game, 10)
    return {one.name: one.rating for one in top}


async def test_a_bar_holds_through_a_restart_and_ends_by_itself(club):
    await club.lobby(players=2)
    await moderate(club, "bar", member=club.bob, time=1)
    assert seated(club) == ["Ann"]
    await club.restart()
    await club.click(club.bob, "Join")
    assert "has barred you" in club.told(club.bob)
    await club.jump(3600)
    await club.slash(club.bob, "primary")
    assert seated(club) == ["Bob"]
    assert "There are none" in await moderate(club, "list")


async def test_a_bar_gives_the_seat_to_a_computer_and_an_undo_gives_it_back(club):
    log = await keep_log(club)
    await club.start(players=3)
    await club.slash(club.bob, "night start", lounge := club.guild.create_text_channel("lounge"))
    await club.click(club.ann, "Join", lounge.messages[-1])
    await moderate(club, "bar", member=club.bob, reason="@everyone **spam**")
    assert club.table().players[1].away
    assert [guest.player.name for guest in club.bot.services.nights.all[0].guests] == ["Ann"]
    assert club.bob.mention in await moderate(club, "list")
    await club.click(club.moderator, "Undo 1", club.private(club.moderator))
    club.tap(club.bob, club.board(), f"{club.table().id}:mine:0:")
    await club.settle()
    assert not club.table().players[1].away
    changed, barred, lifted = map(text, log.messages)
    assert "Moderators' log" in changed
    assert f"{club.moderator.mention} barred {club.bob.mention}" in barred
    assert r"\*\*spam\*\*" in barred
    assert "lifted the bar" in lifted
    assert not any(message.ping_user_ids for message in log.messages)


@pytest.mark.logs_errors
async def test_a_bar_that_a_failed_write_cuts_short_is_finished(club, monkeypatch):
    await club.lobby(players=2)

    async def refuse(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as patched:
        patched.setattr(club.bot.services.tables, "change", refuse)
        await moderate(club, "bar", member=club.bob)
    assert seated(club) == ["Ann", "Bob"]
    await club.restart()
    assert seated(club) == ["Ann"]


async def test_a_rematch_does_not_seat_the_barred(club):
    await club.start(players=3)
    await club.slash(club.moderator, "stop")
    await moderate(club, "bar", member=club.bob)
    await club.click(club.ann, "Rematch")
    assert seated(club) == ["Ann", "Cy"]


async def test_the_barred_leave_their_team_and_its_rematch_keeps_the_teams(club):
    players = await new_role(club, "Players", *club.people)
    await set_up(club, "roles", "Roles that may play", players.id)
    await club.lobby(players=4)
    await club.run(
        club.bot.services.tables.change(club.table().id, lambda table, now: teams.arrange(table, 2, False))
    )
    await club.click(club.ann, "Start")
    await moderate(club, "bar", member=club.cy)
    assert [one.name for one in club.table().teams[0].playing] == ["Ann"]
    await club.slash(club.moderator, "stop")
    await club.click(club.ann, "Rematch")
    assert len(club.table().teams) == 2


async def test_a_hidden_name_and_a_bar_reach_the_sign_ups_of_a_scheduled_night(club):
    schedules = club.bot.services.schedules
    await schedule(club)
    night_id = scheduled(club).coming.night_id
    await club.run(schedules.change(scheduled(club).id, sign_up, night_id, Person(club.bob.id, "Bob")))
    await moderate(club, "hide-name", member=club.bob)
    assert scheduled(club).coming.sign_ups[-1].person.name == "Hidden name"
    await moderate(club, "bar", member=club.bob)
    assert scheduled(club).coming.find(club.bob.id) is None


async def test_moderators_and_bots_cannot_be_barred_and_players_do_not_see_the_commands(club):
    assert "can't be barred" in await moderate(club, "bar", member=club.moderator)
    assert "is a bot" in await moderate(club, "bar", member="Parlour")
    assert "moderate bar" not in club.ann.available_commands(club.channel)


async def test_the_list_has_pages_and_an_undo_counts_once(club):
    for person in club.people:
        await moderate(club, "bar", member=person)
    await moderate(club, "list", "Next")
    older = club.private(club.moderator)
    assert list(buttons(older)) == ["Undo 5", "Undo 6", "Undo 7", "Undo 8", "Back"]
    assert (await moderate(club, "list", member=club.people[-1])).count("is barred") == 1
    await club.click(club.moderator, "Undo 1", club.private(club.moderator))
    await club.click(club.moderator, "Undo 8", older)
    assert "had ended already" in text(older)


async def test_erasing_is_no_way_out_of_a_bar_and_says_so(club):
    await moderate(club, "bar", member=club.bob)
    await club.slash(club.bob, "my-data")
    panel = club.private(club.bob)
    await club.click(club.bob, "Download it", panel)
    assert [one["kind"] for one in json.loads(club.file(club.private(club.bob))[1])["restrictions"]] == [
        "bar"
    ]
    for label in ("Erase it", "Yes, erase it"):
        await club.click(club.bob, label, panel)
    assert "keeps only your id" in text(panel)
    await club.restart()
    await club.slash(club.bob, "primary")
    assert club.free


async def test_a_timeout_that_no_event_tells_of_stops_a_player_in_their_dm(club):
    await club.start(timer="none")
    mover, dm = club.mover(), club.dms(club.mover())[-1]
    until = discord.utils.utcnow() + timedelta(hours=1)
    club.backend.guilds[club.guild.id].members[mover.id].timed_out_until = until.isoformat()
    await club.jump(5 * 60)
    before = len(club.env.calls)
    assert "in a timeout" in await tap_in_dm(club, mover)
    for _ in range(3):
        club.tap(mover, dm, f"{club.table().id}:refresh:0:")
        await club.wait(1)
    assert sum("/members/" in call for call in club.calls(before)) == 1
    await club.restart()
    assert "in a timeout" in await tap_in_dm(club, mover)
    assert club.table().game.moves == 0
    await club.jump(3600)
    await tap_in_dm(club, mover)
    assert club.table().game.moves == 1


async def test_a_move_in_a_dm_does_not_wait_long_for_discords_word_on_its_player(club, monkeypatch):
    await club.start(timer="none")
    await club.jump(5 * 60)
    never = asyncio.Event()
    monkeypatch.setattr(discord.Guild, "fetch_member", lambda *_: never.wait())
    await tap_in_dm(club, club.mover())
    await club.wait(0.5)
    assert club.table().game.moves == 1


async def test_the_wait_for_discords_word_does_not_make_a_hasty_tap_count(club, monkeypatch):
    await club.start(timer="none")
    await club.jump(5 * 60)
    never = asyncio.Event()
    monkeypatch.setattr(discord.Guild, "fetch_member", lambda *_: never.wait())
    table, mover, waiter = club.table(), club.mover(), club.waiter()
    after = {one: play.act(table, 0, mover.id, table.prompt.number, one) for one in legal_texts(table)}
    miss = next(one for one in after if after[one].prompt.waiting != table.prompt.waiting)

    def guesses():
        offered = (one for dm in club.dms(waiter) for one in controls_of(dm) if one.name.startswith("move"))
        return [one for one in offered if one.prompt == after[miss].prompt.number]

    tables = club.bot.services.tables
    missing = asyncio.ensure_future(tables.change(table.id, play.act, mover.id, table.prompt.number, miss))
    while not guesses():
        await meanwhile(club, 0.01)
    await meanwhile(club, 0.11)
    club.tap(waiter, guesses()[0].message, guesses()[0].id)
    await club.wait(2)
    assert club.table().game.moves == (await missing).game.moves == 1


async def test_a_barred_players_reaction_plays_nothing(club):
    await club.start("figure")
    await club.wait(6)
    row = RestrictionRow(club.guild.id, club.bob.id, Restriction.BAR, club.clock.now() + DAY)
    await club.run(club.bot.services.members.restrict(row))
    emoji = club.board().reactions[0].emoji
    await club.react(club.bob, emoji)
    assert [player.moves for player in club.table().players] == [0, 0]
    await club.react(club.ann, emoji)
    assert [player.moves for player in club.table().players] == [1, 0]


async def test_roles_say_who_may_play_and_who_may_host(club):
    players, hosts = await new_role(club, "Players", club.bob), await new_role(club, "Hosts", club.ann)
    await set_up(club, "roles", "Roles that may play", players.id)
    await set_up(club, "roles", "Roles that may host", hosts.id)
    await club.slash(club.bob, "primary")
    assert f"<@&{hosts.id}>" in club.told(club.bob)
    await club.lobby(players=3)
    assert f"<@&{players.id}>" in club.told(club.cy)
    assert seated(club) == ["Ann", "Bob"]
    await club.click(club.ann, "Start")
    mover = club.mover()
    club.backend.guilds[club.guild.id].members[mover.id].role_ids.clear()
    await club.slash(mover, "help")
    await club.restart()
    assert "takes one of these roles" in await tap_in_dm(club, mover)
    await set_up(club, "roles", "Roles that may play", players.id)
    await tap_in_dm(club, mover)
    assert club.table().game.moves == 1


async def test_a_tap_reads_nothing_from_the_database(club, monkeypatch):
    await set_up(club, "roles", "Roles that may play", (await new_role(club, "P", *club.people)).id)
    await club.start()
    await club.restart()
    reads, database = [], club.bot.store.database
    read = database.read
    for holder, name in ((database, "read"), (club.bot.store.standings, "_read")):
        monkeypatch.setattr(holder, name, lambda *query: reads.append(query) or read(*query))
    await tap_in_dm(club, club.mover())
    await club.click(club.mover(), "1")
    assert (club.table().game.moves, reads) == (2, [])


async def test_the_longest_timer_cuts_lobbies_menus_and_rematches(club):
    await club.start(timer="none")
    await club.slash(club.moderator, "stop")
    await club.lobby("primary", 1, lounge := club.guild.create_text_channel("lounge"), timer=86400)
    old_panel = club.private(club.ann, lounge)
    await set_up(club, "timers", "Longest turn timer", 300)
    assert club.table(lounge).turn_seconds == 300
    await club.choose(club.ann, old_panel, "Turn timer", "none")
    assert "at most 5 minutes a turn" in club.told(club.ann, lounge)
    await club.click(club.ann, "Rematch")
    await club.click(club.ann, "Options")
    assert club.table().turn_seconds == 300
    assert menus(club.private(club.ann))["Turn timer"]["options"][-1]["value"] == "300"


async def test_two_commands_at_once_do_not_pass_the_limit_on_tables(club):
    await set_up(club, "timers", "Tables that a person may open", 1)
    lounge = club.guild.create_text_channel("lounge")
    for channel in (club.channel, lounge):
        club.hasty(club.ann).slash(channel.id, "primary")
    await club.settle()
    assert len(club.bot.services.tables.all) == 1
    assert any("have 1 table open" in text(one) for one in (*club.messages(), *lounge.messages))
    await club.slash(club.ann, "figure-it", opponent="easy")
    await club.slash(club.bob, "figure-it", lounge)
    assert len(club.bot.services.tables.all) == 3


async def test_a_hidden_name_leaves_boards_standings_and_replays_until_it_is_shown_again(club):
    await club.start()
    await play_to_win(club, club.bob)
    finished = club.board()
    await club.start("primary")
    await moderate(club, "hide-name", member=club.bob)
    panel = club.private(club.moderator)
    await club.restart()
    await club.slash(club.bob, "board")
    await club.slash(club.ann, "leaderboard")
    shown = [club.board(), club.messages()[-1]]
    await club.slash(club.ann, "profile", player=club.bob)
    await club.click(club.ann, "Replay", finished)
    for message in (*shown, *club.messages()[-2:]):
        said = json.dumps(message.components)
        assert ("Bob" in said, "Hidden name" in said) == (False, True)
    await club.click(club.moderator, "Undo", panel)
    await club.slash(club.ann, "leaderboard")
    assert "Bob" in alt(club.messages()[-1])
    assert seated(club) == ["Ann", "Bob"]


async def test_voiding_takes_a_cheat_off_the_lists_and_gives_back_what_others_lost(club):
    for _ in range(2):
        await club.start()
        await play_to_win(club, club.bob)
    assert (await ratings(club))["Ann"] < 1000
    assert "no such results" in await moderate(club, "void", member=club.bob, game="primary")
    assert "Void 2 results" in await moderate(club, "void", member=club.bob)
    second_question = club.private(club.moderator)
    assert "voided 2 results" in await moderate(club, "void", "Yes, void", member=club.bob, game="figure-it")
    assert await ratings(club) == {"Ann": 1000}
    await club.click(club.moderator, "Yes, void", second_question)
    assert await ratings(club) == {"Ann": 1000}
    await club.slash(club.bob, "profile")
    assert "Voided" in alt(club.private(club.bob))


async def test_a_log_that_is_shut_to_the_bot_is_refused_and_later_warned_of(club):
    log = await keep_log(club)
    log.deny(club.backend.bot_user, send_messages=True)
    assert "I can't post in" in await moderate(club, "bar", member=club.bob)
    await set_up(club, "log", "Choose a channel for the log", log)
    assert club.told(club.moderator).startswith("⚠️ I can't post in")


async def desert(club):
    """Bob's seat is with a computer when the game ends."""
    await club.start()
    away = club.bot.services.tables.change(
        club.table().id, lambda table, now: table.with_player(1, missed_turns=2)
    )
    await club.run(away)
    await club.slash(club.moderator, "stop")


async def test_missing_turns_until_a_computer_takes_over_is_deserting_and_handing_over_is_not(club):
    await club.start(players=3, timer=30)
    club.tap(club.cy, club.board(), f"{club.table().id}:order:0:{TableRequest.HAND_OVER}")
    while not club.table().players[1].away:
        if club.table().people_waited_for == [0]:
            await tap_in_dm(club, club.ann)
        await club.wait(10)
    assert club.table().players[2].away
    await club.slash(club.moderator, "stop")
    assert [row.user_id for row in await club.bot.store.moderation.desertions(0)] == [club.bob.id]


async def test_the_third_desertion_brings_a_wait_that_is_explained_and_can_be_ended(club):
    for _ in range(3):
        await desert(club)
    await erase(club, club.bob)
    await club.restart()
    await club.lobby(players=2)
    assert "walked off from 3 games" in club.told(club.bob)
    await club.slash(club.bob, "primary", opponent="easy")
    assert len(club.bot.services.tables.all) == 2
    await set_up(club, "timers", "Deserters", False)
    await club.click(club.bob, "Join")
    await club.click(club.bob, "Leave")
    await set_up(club, "timers", "Deserters", True)
    assert "waits after deserting" in await moderate(club, "list")
    await club.click(club.moderator, "Undo 1", club.private(club.moderator))
    await club.restart()
    await club.click(club.bob, "Join")
    assert seated(club) == ["Ann", "Bob"]


async def test_shard_0_reads_the_bars_roles_and_waits_of_another_shards_server(club):
    role = await new_role(club, "Players", club.bob)
    for _ in range(3):
        await desert(club)
    await moderate(club, "bar", member=club.bob)
    other = next(shard for shard in (Shard(0, 2), Shard(1, 2)) if not shard.owns(club.guild.id))
    member = await Members(club.bot.store, club.clock, other).last_seen(club.guild.id, club.bob.id)
    assert (role.id in member.roles, member.barred_until > club.clock.now()) == (True, True)
    wait = await Desertions(club.bot.store, club.clock, other).wait_of(club.guild.id, club.bob.id)
    assert replace(wait, until=0) == Wait(3, 0)


async def test_shard_0_has_the_owner_ask_discord_about_a_member_once_in_five_minutes(club, monkeypatch):
    services, announced = club.bot.services, []

    async def announce(event):
        announced.append(event)

    monkeypatch.setattr(club.bot.store, "announce", announce)
    other = next(shard for shard in (Shard(0, 2), Shard(1, 2)) if not shard.owns(club.guild.id))
    stale = StaleMembers(
        club.bot, club.bot.store, club.clock, other, services.delivery.outbox, services.members
    )
    for seconds in (1, 300, 1):
        await club.jump(seconds)
        stale.refresh(club.guild.id, club.bob.id)
    await club.settle()
    assert list(map(json.loads, announced)) == [["member", club.guild.id, club.bob.id]]


@pytest.mark.parametrize(
    ("days", "wait"),
    [
        ([0, 1], None),
        ([0, 1, 7], None),
        ([1, 2, 7], 15 * MINUTE),
        ([3, 4, 5, 6, 7], HOUR),
        ([7] * 40, DAY),
    ],
)
def test_the_wait_doubles_up_to_a_day_and_counts_one_week(days, wait):
    found = wait_after([day * DAY for day in days])
    assert (found and found.until - 7 * DAY) == wait
