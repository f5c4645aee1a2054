"""A server's settings hold at every way into a game, from the moment that they change."""

from dataclasses import replace

import pytest

from cogs.games.registry import GAMES
from tables.night.model import Phase
from tests.support.night import end_table, gather, host, night, pick_game, scoreboard, tables, vote
from tests.support.reading import alt, buttons, enabled, menus, text
from tests.support.stored_games import play_on


async def settings(club, page=None):
    await club.slash(club.moderator, "parlour settings")
    if page:
        await club.choose(club.moderator, club.private(club.moderator), "More settings", page)
    return club.private(club.moderator)


async def switch(club, game, to="off"):
    await club.pick(club.moderator, f"{to}={game}", await settings(club))
    await club.wait(2)


async def allow(club, channel):
    await club.choose(club.moderator, await settings(club), "Add or remove a channel", channel)
    await club.wait(2)


async def allow_only_another_channel(club):
    await allow(club, club.guild.create_text_channel("elsewhere"))


async def default_timer(club, seconds):
    await club.choose(club.moderator, await settings(club, "timers"), "Turn timer", seconds)
    await club.wait(2)


@pytest.mark.parametrize("game", GAMES)
async def test_turning_a_game_off_closes_its_lobby_and_takes_it_out_of_the_help(club, game):
    await club.lobby(game)
    await switch(club, game)
    [closed] = club.saying("The game was turned off")
    assert (buttons(closed), club.free) == ({}, True)
    await club.slash(club.ann, "help")
    offered = [key for key in GAMES if f"`/{key}`" in club.told(club.ann)]
    assert offered == [key for key in GAMES if key != game]
    assert f"`/{game} " not in club.told(club.ann)


async def test_only_the_lobbies_that_a_change_rules_out_are_closed(club):
    other = club.guild.create_text_channel("allowed")
    await club.lobby("primary")
    await club.lobby("primary", channel=other)
    await switch(club, "figure")
    await allow(club, other)
    assert len(club.saying("turned off in this channel")) == 1
    assert club.bot.services.tables.all == [club.table(other)]


@pytest.mark.parametrize("label", ["Join", "Start"])
async def test_a_lobby_that_missed_the_change_lets_nobody_in(club, label):
    await club.lobby("primary")
    unheard = club.bot.services.settings
    unheard.listeners.clear()
    await club.run(unheard.change(club.guild.id, lambda before: replace(before, games_off=("primary",))))
    person = club.cy if label == "Join" else club.ann
    await club.click(person, label)
    assert "turned off" in club.told(person)
    assert (len(club.table().players), club.table().game) == (2, None)


async def test_a_running_game_finishes_but_has_no_rematch(club):
    await club.start("figure-it")
    await switch(club, "figure-it")
    await play_on(club, club.table().id)
    await club.wait(2)
    assert "🏆" in text(club.board())
    await club.click(club.ann, "Rematch")
    assert ("turned off" in club.told(club.ann), club.free) == (True, True)


async def test_buttons_from_before_the_change_open_nothing(club):
    await club.slash(club.ann, "play")
    await club.slash(club.bob, "figure", mode="solo")
    await play_on(club, club.bot.services.tables.all[0].id)
    await club.wait(2)
    game_list, solo = club.private(club.ann), club.private(club.bob)
    await switch(club, "figure")
    for person, label, message in ((club.ann, "Figure", game_list), (club.bob, "Play again", solo)):
        await club.click(person, label, message)
        assert ("turned off" in club.told(person), club.free) == (True, True)


async def test_with_every_game_off_the_daily_puzzle_stays_on_as_the_settings_say(club):
    for game in GAMES:
        await switch(club, game)
    assert "The daily puzzle and practice stay on" in text(await settings(club))
    await club.slash(club.ann, "help")
    assert "Every game is turned off" in club.told(club.ann)
    await club.slash(club.ann, "daily")
    assert [table.puzzle.day is not None for table in club.bot.services.tables.all] == [True]


@pytest.mark.parametrize(("options", "expected"), [({}, [30, 300]), ({"timer": 60}, [60, 60])])
async def test_a_lobby_and_a_rematch_take_a_new_default_timer_unless_the_host_chose(club, options, expected):
    await club.lobby("primary", **options)
    await default_timer(club, 30)
    assert club.table().turn_seconds == expected[0]
    await club.click(club.ann, "Start")
    await default_timer(club, 300)
    assert club.table().turn_seconds == expected[0]
    await club.resign(club.bob)
    await club.click(club.ann, "Rematch")
    assert club.table().turn_seconds == expected[1]


async def test_a_night_drops_a_game_that_is_turned_off_with_its_votes_and_offers_it_when_it_is_back(club):
    await gather(club, 3)
    await vote(club, club.ann, "primary")
    await vote(club, club.bob, "primary")
    await vote(club, club.cy, "figure-it")
    old_panel = await host(club)
    await switch(club, "primary")
    assert not any(label.startswith("Primary") for label in buttons(scoreboard(club)))
    await club.choose(club.ann, old_panel, "Pick the game, with no vote", "primary")
    assert "turned off" in club.told(club.ann)
    await club.click(club.ann, "Start", scoreboard(club))
    await club.wait(2)
    [table] = tables(club)
    assert table.engine.key == "figure-it"
    await switch(club, "primary", "on")
    await end_table(club, table)
    assert "Primary" in buttons(scoreboard(club))


async def test_a_night_offers_a_solo_game_only_while_one_is_on(club):
    await gather(club, 2)
    await pick_game(club, "primary")
    assert "Solo while you wait" in buttons(scoreboard(club))
    await switch(club, "figure")
    assert "Solo while you wait" not in buttons(scoreboard(club))


async def test_a_night_waits_while_its_channel_is_not_allowed(club):
    await gather(club, 2)
    await vote(club, club.ann, "primary")
    await allow_only_another_channel(club)
    assert "turned off in this channel" in text(scoreboard(club))
    assert enabled(scoreboard(club)) == ["Join", "Leave", "Host"]
    assert menus(await host(club)) == {}
    await club.click(club.cy, "Join", scoreboard(club))
    assert "certain channels" in club.told(club.cy)
    await allow(club, club.channel)
    await pick_game(club, "primary")
    assert len(tables(club)) == 1


async def test_a_vote_that_runs_out_deals_nothing_in_a_channel_that_is_not_allowed(club):
    await gather(club, 2)
    await club.click(club.ann, "Start", scoreboard(club))
    await vote(club, club.ann, "primary")
    await allow_only_another_channel(club)
    await club.wait(120)
    assert (night(club).rounds, club.free) == ((), True)


async def test_a_nights_running_table_plays_on_and_a_waiting_one_does_not_open(club):
    await club.deny(create_public_threads=True)
    await gather(club, 4)
    await pick_game(club, "make-the-shape")
    [running] = tables(club)
    await switch(club, "make-the-shape")
    assert [table.id for table in tables(club)] == [running.id]
    assert "Not played" in text(scoreboard(club))
    await end_table(club, running)
    assert (night(club).phase, club.free) == (Phase.VOTING, True)


@pytest.mark.parametrize(("options", "minutes"), [({}, 5), ({"minutes": 20}, 20)])
async def test_an_open_night_takes_new_default_timers_unless_its_host_chose(club, options, minutes):
    await gather(club, 2, **options)
    await club.choose(club.moderator, await settings(club, "timers"), "Length of a round", "5")
    await default_timer(club, 30)
    assert f"up to {minutes} minutes" in alt(scoreboard(club))
    await pick_game(club, "primary")
    assert [(table.turn_seconds, table.night.cap) for table in tables(club)] == [(30, minutes * 60_000)]
