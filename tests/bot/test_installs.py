"""Parlour on a person's account: in DMs, group DMs and servers that lack the bot."""

import json
from itertools import cycle
from random import Random

import pytest

from bench.content import Content
from cogs.games.registry import GAMES
from simulator.people import CannotDo
from simulator.state import Install
from tables import thinking
from tests.bot.test_monkey import tap
from tests.support.figure_it import miss, play_to_win, wrong
from tests.support.installs import KINDS, chat_of, go_to, turn_installs_on
from tests.support.reading import alt, buttons, controls, menus, text

pytestmark = pytest.mark.instant_discord

MINUTE = 60
ELSEWHERE = "server without the bot"


def refused(club):
    return [(call.method, call.route) for call in club.env.calls if call.answer.status >= 400]


def by_the_bots_rights(club):
    return [call.path for call in club.env.calls if call.path.startswith(("/channels", "/users/@me/"))]


def missed(club):
    return [player.missed_turns for player in club.table().players]


async def start_elsewhere(club, kind="group DM", game="figure-it", **options):
    await go_to(club, kind)
    await club.start(game, **options)


async def miss_in_private(club):
    mover = club.mover()
    await club.move(mover, club.table(), wrong(club), club.private(mover))


async def look(club, person):
    [control] = [one for one in controls(club.board()) if ":look:" in one]
    await club.wait(0.5)
    club.tap(person, club.board(), control)
    await club.settle()


@pytest.mark.parametrize("kind", KINDS)
async def test_a_whole_game_is_played_by_tokens_alone_and_is_unrated(club, kind):
    await start_elsewhere(club, kind)
    await look(club, club.bob)  # He has not installed the app.
    assert alt(club.private(club.bob)) != alt(club.board())
    await play_to_win(club, club.ann)

    [board] = club.boards()
    assert "Not rated, since ratings need a server that has me." in text(board)
    assert await club.bot.store.database.read("SELECT * FROM standings") == []
    await club.click(club.bob, "Rematch")
    assert "Rematch: Figure It" in text(club.board())
    assert (by_the_bots_rights(club), refused(club)) == ([], [])


async def test_an_app_without_installs_offers_its_games_in_servers_alone(club):
    synced = club.backend.commands[None].values()
    assert {tuple(one["integration_types"]) for one in synced} == {(0,)}
    assert "figure-it" not in club.ann.available_commands(club.ann.dm_channel)
    assert "daily" in club.ann.available_commands(club.ann.dm_channel)

    await go_to(club)
    assert "figure-it" in club.ann.available_commands(club.channel)
    with pytest.raises(CannotDo):
        await club.slash(club.bob, "figure-it")


async def test_in_the_bots_dm_a_game_begins_at_once_against_a_computer(club):
    await turn_installs_on(club)
    club.channel = club.ann.dm_channel
    await club.slash(club.ann, "figure-it")
    assert club.table().against_computers
    await club.click(club.ann, "More", club.private(club.ann))
    assert "Show to others" not in buttons(club.private(club.ann))
    await club.resign(club.ann)
    assert club.free
    assert any("Rematch" in buttons(one) for one in club.messages())


async def test_a_race_is_answered_by_buttons(club):
    await start_elsewhere(club, game="figure")
    await club.wait(6)
    assert club.table().prompt.waiting
    assert not club.board().reactions
    assert any(":move:" in one for one in controls(club.board()))
    assert by_the_bots_rights(club) == []


@pytest.mark.parametrize("kind", ["group DM", ELSEWHERE])
async def test_what_needs_a_server_says_so(club, kind):
    await go_to(club, kind)
    for command in ("night start", "leaderboard", "parlour stats"):
        await club.slash(club.ann, command)
    await club.slash(club.ann, "figure", mode="crowd")
    assert len(club.saying("That works only in a server that has me.")) == 4
    await club.slash(club.ann, "play")
    assert [one for one in buttons(club.private(club.ann)) if "Figure" in one] == ["Figure", "Figure It"]


async def test_a_challenge_pings_and_begins_in_a_dm(club):
    await go_to(club, "DM")
    await club.slash(club.ann, "challenge", player=club.bob, game="primary")
    [challenge] = club.messages()
    assert list(challenge.ping_user_ids) == [club.bob.id]
    await club.click(club.bob, "Accept", challenge)
    assert club.table().running
    assert "More" in buttons(challenge)


async def test_no_timer_is_offered_that_outlasts_a_token(club):
    await go_to(club)
    await club.lobby()
    await club.click(club.ann, "Options")
    offered = [one["value"] for one in menus(club.private(club.ann))["Turn timer"]["options"]]
    assert offered == ["30", "60", "90", "180", "300", "none"]


async def test_the_clocks_stop_before_the_token_dies_and_the_board_says_so(club):
    await start_elsewhere(club, timer=300)
    await club.wait(14.5 * MINUTE)
    assert missed(club) == [1, 1]  # At 5 and 10 minutes, which the board showed.
    assert "Paused, since nobody was tapping" in text(club.board())

    await club.jump(120 * MINUTE)
    assert missed(club) == [1, 1]
    await club.click(club.ann, "Resume")
    assert club.table().running
    assert "Paused" not in text(club.board())
    assert refused(club) == []


async def test_a_restart_keeps_a_living_token(club):
    await start_elsewhere(club, ELSEWHERE)
    await club.restart(down_for=MINUTE)
    await club.wait(100)
    assert "The timer moved for" in text(club.board())


async def test_after_a_restart_that_outlasts_the_token_nobody_loses_a_turn_and_a_move_counts(club):
    await start_elsewhere(club)
    await club.restart(down_for=20 * MINUTE)
    await club.wait(10 * MINUTE)
    assert missed(club) == [0, 0]

    mover = club.mover()
    await miss(club)
    assert club.table().running
    assert club.mover() is not mover
    assert (len(club.boards()), refused(club)) == (1, [])


@pytest.mark.parametrize("label", ["More", "1"])
async def test_any_tap_on_the_board_brings_it_up_to_date_even_a_strangers(club, label):
    await start_elsewhere(club)
    await club.restart(down_for=20 * MINUTE)
    assert "Paused" not in text(club.board())
    await club.click(club.cy, label)
    [board] = club.boards()
    assert "Paused" in text(board)


async def test_with_no_timer_no_win_is_claimed_since_no_warning_could_be_shown(club):
    await start_elsewhere(club, timer="none")
    for hours in (1, 1, 16, 8, 1):
        await club.jump(hours * 60 * MINUTE)
    await club.click(club.waiter(), "More")
    assert "Claim the win" not in buttons(club.board())
    await club.slash(club.waiter(), "stop")
    assert club.free


async def test_a_replays_gif_is_posted_by_the_taps_token(club):
    await start_elsewhere(club)
    await miss(club)
    await club.resign(club.ann)
    await club.click(club.bob, "Replay")
    replay = club.private(club.bob)
    await club.click(club.bob, next(one for one in buttons(replay) if "GIF" in one), replay)
    await club.wait(1)
    assert not club.messages()[-1].is_ephemeral
    assert club.file(club.messages()[-1])[0].endswith(".gif")


@pytest.mark.parametrize(("game", "kind"), list(zip(GAMES, cycle(KINDS))))
async def test_whatever_is_tapped_no_clock_runs_unseen_and_a_tap_shows_the_table(
    club, monkeypatch, game, kind
):
    monkeypatch.setattr(thinking, "_AIMED_CPU_SECONDS", 0.01)
    await go_to(club, kind)
    rng = Random(game)
    for _ in range(20):
        if not [one for one in club.bot.services.tables.all if one.game and not one.place.private]:
            await club.start(game)
        table_id, roll = club.table().id, rng.random()
        if roll < 0.1:
            await club.restart(rng.choice((0, 20 * MINUTE)))
        elif roll < 0.3:
            await club.wait(rng.choice((5, 70, 15 * MINUTE)))
        else:
            await club.wait(0.5)
            tap(club, rng, rng.choice(club.people[:2]))
            await club.settle()
        await club.wait(0.01)
        if messages := club.bot.services.messages.tables.get(table_id):
            assert messages.board.transport.can_write or not messages.table.running
            if roll > 0.8:
                await club.click(club.ann, "More")
                assert Content.of_message(club.board()) == Content.of_screen(messages.board.compose())
    assert by_the_bots_rights(club) == []
    assert {call.answer.body["code"] for call in club.env.calls if call.answer.status >= 400} <= {10008}


async def test_play_in_private_views_keeps_one_board_that_is_up_to_date(club):
    await start_elsewhere(club, timer="none")
    await look(club, club.ann)
    await look(club, club.bob)
    for _ in range(5):
        await club.wait(4 * MINUTE)
        before = text(club.board())
        await miss_in_private(club)
        [board] = club.boards()
        assert text(board) != before
    assert refused(club) == []


async def test_a_board_that_no_token_reaches_is_replaced_and_says_so_when_tapped(club):
    await start_elsewhere(club, timer="none")
    await look(club, club.mover())
    old = club.board()
    await club.jump(20 * MINUTE)
    await miss_in_private(club)
    assert club.board().id != old.id

    await club.click(club.ann, "More", old)
    assert "replaced by a newer message" in text(old)
    assert len(club.boards()) == 1


async def test_a_command_that_ends_the_game_shows_the_end(club):
    await start_elsewhere(club, timer="none")
    await club.jump(20 * MINUTE)
    await club.resign(club.ann)
    assert "Rematch" in buttons(club.board())
    assert await club.bot.store.messages() == []


async def test_a_lobby_that_closed_unseen_says_so_at_the_next_tap(club):
    await go_to(club)
    await club.slash(club.ann, "primary")
    lobby = club.board()
    await club.wait(16 * MINUTE)
    await club.click(club.bob, "Join")
    assert not controls(lobby)


async def test_a_deleted_board_stops_the_clocks_until_it_is_asked_for(club):
    await start_elsewhere(club)
    await look(club, club.ann)
    club.backend.delete_message(club.channel.id, club.board().id)
    await club.wait(10 * MINUTE)
    assert sum(missed(club)) <= 1
    assert not club.table().running
    await club.slash(club.ann, "board")
    await club.click(club.bob, "Resume")
    assert club.table().running


async def test_reminders_ping_and_stay_within_the_follow_ups_of_one_tap(club):
    await go_to(club)
    club.people = club.people[:4]
    club.channel = club.env.create_dm(club.people)
    await club.start(players=4, timer=30)
    await club.wait(22)
    [reminder] = club.saying("it's your move")
    assert list(reminder.ping_user_ids) == [club.mover().id]
    await club.restart()
    await club.wait(5 * MINUTE)
    assert club.saying("it's your move") == []
    assert refused(club) == []


async def test_a_ban_on_outside_apps_leaves_only_private_games(club):
    await go_to(club, ELSEWHERE)
    club.channel.deny(club.ann, use_external_apps=True)
    await club.slash(club.ann, "figure-it")
    assert "does not let you use outside apps" in club.told(club.ann)
    assert club.free

    await club.slash(club.ann, "figure-it", opponent="easy")
    assert club.table().place.private
    assert all(one.is_ephemeral for one in club.messages())


async def test_a_ban_is_checked_at_the_tap(club):
    await start_elsewhere(club, ELSEWHERE)
    mover, before = club.mover(), text(club.board())
    club.channel.deny(mover, use_external_apps=True)
    await miss(club)
    assert "does not let you use outside apps" in club.told(mover)
    assert (club.mover(), text(club.board())) == (mover, before)


async def test_a_server_that_installed_the_commands_alone_needs_no_leave_for_outside_apps(club):
    await turn_installs_on(club)
    server = club.env.create_guild("Half way", Install.COMMANDS_ONLY)
    club.channel = server.create_text_channel("games")
    club.channel.deny(server.add_member(club.bob), use_external_apps=True)
    await club.slash(club.bob, "primary")
    assert "Join" in buttons(club.board())


async def test_a_slow_opening_still_gets_a_public_board(club, monkeypatch):
    await go_to(club)
    store, save = club.bot.store, club.bot.store.save_table

    async def slowly(*args):
        await club.env.clock.sleep(2)
        await save(*args)

    monkeypatch.setattr(store, "save_table", slowly)
    await club.slash(club.ann, "primary")
    await club.wait(12)
    await club.click(club.bob, "Join")
    await club.wait(3)
    assert "Bob" in text(club.board())


async def test_my_data_covers_such_games(club):
    await turn_installs_on(club)
    club.channel = chat_of(club, "DM")
    await club.start()
    await club.slash(club.ann, "my-data")
    panel = club.private(club.ann)
    await club.click(club.ann, next(iter(buttons(panel))), panel)
    [table] = json.loads(club.file(club.private(club.ann))[1])["tables"]
    assert (table["game"], table["channel_id"]) == ("figure-it", club.channel.id)

    await club.slash(club.ann, "my-data")
    for _ in range(2):
        panel = club.private(club.ann)
        await club.click(club.ann, next(one for one in buttons(panel) if "rase" in one), panel)
    [(stored,)] = await club.bot.store.database.read("SELECT data FROM tables")
    assert "Bob" in stored
    assert "Ann" not in stored
    assert await club.bot.store.tables_naming(club.ann.id) == []


async def test_teams_vote_in_a_group_dm(club):
    await go_to(club)
    await club.slash(club.ann, "figure-it", teams="2")
    for person in (club.bob, club.cy):
        await club.click(person, "Join")
    await club.click(club.ann, "Start")
    [seat] = club.table().prompt.waiting
    await club.click(next(one for one in club.people if club.table().find_seat(one.id) == seat), "5")
    await club.wait(11)
    assert "guessed 5" in text(club.board())
    assert (by_the_bots_rights(club), refused(club)) == ([], [])


async def test_figure_offers_reactions_only_where_there_are_some(club):
    async def offered():
        await club.slash(club.ann, "figure")
        await club.click(club.ann, "Options")
        return set(menus(club.private(club.ann)))

    in_server = await offered()
    await go_to(club)
    assert in_server - await offered() == {"Answer by"}
