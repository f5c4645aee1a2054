"""A channel is never blocked: threads, shared channels, private games and the lists of tables."""

import re
from dataclasses import replace

import discord
import pytest

from cogs.games.registry import GAMES
from cogs.threads import ARCHIVE_AFTER
from simulator.places import Chat
from tables.clock import SECOND
from tables.limits import TABLES_A_CHANNEL
from tables.places import ServerChannel
from tables.storage import to_row
from tests.support import night
from tests.support.reading import buttons, menus, text

MAKE_THREAD = ("POST", "/channels/*/threads")
ARCHIVE_SECONDS = ARCHIVE_AFTER / SECOND + 5


def threads(club, parent=None):
    channels = club.backend.channels.values()
    return [Chat(club.backend, one.id) for one in channels if one.parent_id == (parent or club.channel).id]


def is_archived(club, thread):
    return club.backend.channels[thread.id].thread_metadata.archived


def tables(club, channel=None):
    return club.bot.services.tables.in_channel((channel or club.channel).id)


def board_of(club, table):
    return club.backend.messages[table.place.channel_id][club.bot.services.messages.board_id(table.id)]


async def set_server(club, **settings):
    await club.run(club.bot.services.settings.change(club.guild.id, lambda old: replace(old, **settings)))
    await club.settle()


async def second_game(club, game="figure-it", channel=None):
    """Cy and Dee begin a game where Ann and Bob play already."""
    await club.slash(club.cy, game, channel)
    table = club.bot.services.tables.all[-1]
    await club.click(club.people[3], "Join", board_of(club, table))
    await club.click(club.cy, "Start", board_of(club, table))
    return club.bot.services.tables.current(table.id)


async def finished_in_a_thread(club):
    await club.start()
    await second_game(club)
    [thread] = threads(club)
    await club.slash(club.moderator, "stop", thread)
    return thread


# Threads


async def test_a_second_game_gets_a_thread_and_a_line_that_lasts_as_long_as_it_does(club):
    await club.start()
    await club.slash(club.cy, "primary")
    [thread] = threads(club)
    [line] = club.saying("has opened **Primary**")
    assert (thread.name, line.is_ephemeral) == ("Primary: table 1", False)
    assert buttons(line)["Go to table"]["url"].endswith(str(thread.id))

    await club.click(club.people[3], "Join", line)
    assert f"You have a seat at **Primary** in {thread.mention}" in club.told(club.people[3])
    await club.restart()
    await club.click(club.cy, "Start", club.board(thread))
    assert set(thread.messages[-1].ping_user_ids) == {club.cy.id, club.people[3].id}
    [line] = club.saying("is being played in")
    assert list(buttons(line)) == ["Go to table"]

    await club.slash(club.moderator, "stop", thread)
    assert not club.saying("🧵")
    assert club.table().running


async def test_commands_at_one_moment_get_a_place_each(club):
    for person in club.people[:4]:
        club.hasty(person).slash(club.channel.id, "primary")
    await club.settle()
    assert sorted(thread.name for thread in threads(club)) == [f"Primary: table {n}" for n in (1, 2, 3)]
    assert [len(tables(club, place)) for place in (club.channel, *threads(club))] == [1, 1, 1, 1]


async def test_the_same_command_again_points_to_the_lobby(club):
    await club.start()
    for _ in range(2):
        await club.slash(club.cy, "primary")
    [thread] = threads(club)
    assert "here already" in club.told(club.cy)
    assert buttons(club.private(club.cy))["Go to table"]["url"].endswith(str(club.board(thread).id))


async def test_a_server_can_give_every_game_a_thread_and_a_rematch_stays_in_it(club):
    await set_server(club, always_threads=True)
    await second_game(club)
    [thread] = threads(club)
    assert tables(club) == []
    await club.slash(club.moderator, "stop", thread)
    await club.click(club.cy, "Rematch", club.board(thread))
    assert (threads(club), len(tables(club, thread))) == ([thread], 1)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_finished_thread_is_archived_and_rematch_opens_it_again(club, restart):
    thread = await finished_in_a_thread(club)
    own = club.thread()
    if restart:
        await club.restart()
    assert not is_archived(club, thread)
    await club.wait(ARCHIVE_SECONDS)
    assert (is_archived(club, thread), is_archived(club, own)) == (True, False)

    await club.click(club.cy, "Rematch", club.board(thread))
    await club.wait(ARCHIVE_SECONDS)
    assert not is_archived(club, thread)
    await club.click(club.cy, "Start", club.board(thread))
    assert club.table(thread).running


async def test_a_nights_thread_is_archived_only_after_the_night(club):
    await night.gather(club, 2, rounds=2)
    await night.pick_game(club, "primary")
    await night.end_table(club, *night.tables(club))
    [thread] = threads(club)
    await club.slash(club.ann, "night pause")
    await club.wait(2 * ARCHIVE_SECONDS)
    assert not is_archived(club, thread)
    await club.slash(club.ann, "night end")
    await club.pick(club.ann, "end=", club.private(club.ann))
    await club.wait(ARCHIVE_SECONDS)
    assert is_archived(club, thread)


async def test_a_thread_stays_open_while_people_talk(club):
    thread = await finished_in_a_thread(club)
    await club.wait(ARCHIVE_SECONDS - 60)
    await club.cy.send(thread, "good game")
    await club.wait(120)
    assert not is_archived(club, thread)
    await club.wait(ARCHIVE_SECONDS)
    assert is_archived(club, thread)


async def test_a_thread_that_a_crash_left_empty_is_used_and_not_doubled(club):
    await club.start()
    thread = club.channel.create_thread("Primary: table 1", club.backend.bot_user)
    await club.restart()
    await club.slash(club.cy, "primary")
    assert (threads(club), len(tables(club, thread))) == ([thread], 1)


async def test_a_thread_whose_answer_is_lost_is_not_made_twice(club):
    await club.start()
    club.env.lose_answer(*MAKE_THREAD)
    await club.slash(club.cy, "primary")
    await club.wait(30)
    [thread] = threads(club)
    assert len(tables(club, thread)) == 1


async def test_in_a_forum_a_second_game_is_a_post_that_outlives_the_first(club):
    forum = club.guild.create_channel("arcade", discord.ChannelType.forum)
    first = forum.create_thread("anybody?", club.ann)
    await club.settle()
    await club.start(channel=first)
    table = await second_game(club, channel=first)
    [_, post] = threads(club, forum)
    assert (table.place.channel_id, table.place.parent_id) == (post.id, forum.id)
    assert any(post.mention in text(message) for message in first.messages)
    club.backend.delete_channel(first.id)
    await club.move(club.mover(post), table, "5")
    assert club.table(post).game.moves == 1


# Shared channels


@pytest.mark.parametrize("where", ["no permission", "thread", "voice"])
async def test_where_no_thread_can_be_made_a_few_tables_share(club, where):
    channel = club.thread() if where == "thread" else club.channel
    if where == "voice":
        channel = club.guild.create_channel("lounge", discord.ChannelType.voice)
    await club.deny(create_public_threads=where == "no permission")
    since = len(club.env.calls)
    for person in club.people[: TABLES_A_CHANNEL + 1]:
        await club.slash(person, "figure-it", channel)
    assert "which is the most" in club.told(club.people[TABLES_A_CHANNEL], channel)
    await club.restart()
    assert len(tables(club, channel)) == len(club.boards(channel)) == TABLES_A_CHANNEL
    assert not [call for call in club.calls(since) if call.endswith("/threads")]


async def test_when_discord_makes_the_bot_wait_the_table_opens_in_the_channel_in_time(club):
    await club.start()
    hold = club.env.hold(*MAKE_THREAD)
    club.hasty(club.cy).slash(club.channel.id, "primary")
    await club.wait(1.4)
    assert club.board().interaction_metadata["name"] == "primary"
    hold.drop()
    await club.slash(club.people[3], "figure")
    assert (len(tables(club)), threads(club)) == (3, [])
    await club.wait(60)
    await club.slash(club.people[4], "figure")
    assert len(threads(club)) == 1


@pytest.mark.parametrize(("status", "code"), [(429, 0), (400, 160006), (403, 50013)])
async def test_a_refused_thread_is_asked_for_once_and_the_table_shares(club, status, code):
    await club.start()
    club.env.inject_error(*MAKE_THREAD, status=status, code=code)
    for person in club.people[2:4]:
        await club.slash(person, "primary")
    await club.wait(30)
    assert (len(club.boards()), threads(club)) == (3, [])
    assert len([call for call in club.calls() if call.endswith("/threads")]) == 1


async def sharing(club, game="figure-it"):
    await club.deny(create_public_threads=True)
    await club.start(game)
    return club.table(), await second_game(club, game)


async def test_a_command_acts_on_its_callers_table(club):
    await sharing(club)
    await club.slash(club.cy, "pause")
    assert [table.running for table in tables(club)] == [True, False]
    await club.slash(club.people[5], "pause")
    assert "no seat" in club.told(club.people[5])
    await club.resign(club.ann)
    assert [table.host_id for table in tables(club)] == [club.cy.id]


async def test_a_moderator_is_asked_which_table_and_must_still_be_one_at_the_tap(club):
    first, second = await sharing(club)
    await club.slash(club.moderator, "stop")
    question = club.private(club.moderator)
    offered = menus(question)["Choose a table"]["options"]
    assert [entry["description"] for entry in offered] == ["Ann and Bob", "Cy and Dee"]
    await club.choose(club.moderator, question, "Choose a table", second.id)
    assert [table.id for table in tables(club)] == [first.id]

    second = await second_game(club)
    await club.slash(club.moderator, "stop")
    club.backend.guilds[club.guild.id].members[club.moderator.id].role_ids.clear()
    await club.choose(club.moderator, club.private(club.moderator), "Choose a table", second.id)
    assert "no seat" in club.told(club.moderator)
    assert len(tables(club)) == 2


async def test_a_deleted_board_comes_back_for_its_own_table(club):
    first, second = await sharing(club)
    kept, deleted = board_of(club, first), board_of(club, second)
    await club.moderator.delete(deleted)
    assert board_of(club, first).id == kept.id
    assert board_of(club, second).id > deleted.id


async def test_a_reaction_counts_at_the_table_whose_board_it_is_on(club):
    await club.deny(create_public_threads=True)
    await club.start("figure")
    await club.slash(club.cy, "figure")
    await club.click(club.ann, "Join")
    await club.click(club.cy, "Start", board_of(club, club.table()))
    for _ in range(100):
        if all(table.prompt.waiting for table in tables(club)):
            break
        await club.wait(0.2)
    board = board_of(club, tables(club)[1])
    await club.react(club.ann, board.reactions[0].emoji, board)
    assert [table.players[table.seat_of(club.ann.id)].moves for table in tables(club)] == [0, 1]


async def test_a_lobby_that_starts_with_computers_alone_leaves_its_channel_free(club):
    await club.start_with_computer()
    await club.slash(club.bob, "primary")
    assert (len(tables(club)), threads(club)) == (2, [])


# Against a computer


def public(club):
    return [message for message in club.messages() if not message.is_ephemeral]


async def under_more(club, label):
    await club.slash(club.ann, "board")
    await club.click(club.ann, "More", club.private(club.ann))
    await club.click(club.ann, label, club.private(club.ann))


@pytest.mark.parametrize("game", list(GAMES))
async def test_a_game_against_a_computer_is_private_until_its_player_shows_it(club, game):
    await club.slash(club.ann, game, opponent="easy")
    await club.wait(4)
    assert (public(club), club.dms(club.ann)) == ([], [])
    await under_more(club, "Show to others")
    await club.restart()
    [board] = public(club)
    assert (len(board.attachments), buttons(board), board.reactions) == (1, {}, [])
    await club.slash(club.bob, "board")
    assert "no table" in club.told(club.bob)
    await club.slash(club.bob, game)
    assert (len(public(club)), threads(club)) == (2, [])
    await under_more(club, "Hide from others")
    assert public(club) == [club.board()]


async def test_a_moderator_can_stop_a_private_game_only_while_it_is_shown(club):
    await club.slash(club.ann, "figure-it", opponent="easy")
    await club.slash(club.moderator, "stop")
    assert "no table" in club.told(club.moderator)
    await under_more(club, "Show to others")
    await club.slash(club.moderator, "stop")
    assert (club.free, list(buttons(club.board()))) == (True, ["Replay", "Review"])


async def test_a_private_game_costs_no_turn_while_its_message_is_out_of_reach(club):
    await club.slash(club.ann, "primary", opponent="easy")
    await club.wait(10)
    moves = club.table().game.moves
    club.ann.dismiss(club.channel.id, club.private(club.ann).id)
    for _ in range(3):
        await club.jump(3600)
    assert (club.table().running, club.table().game.moves, public(club)) == (True, moves, [])
    await club.slash(club.ann, "games")
    await club.click(club.ann, "Play on", club.private(club.ann))
    await club.click(club.ann, "More", club.private(club.ann))
    await club.click(club.ann, "Hint", club.private(club.ann))
    assert club.told(club.ann).startswith("💡")


async def test_a_second_game_against_a_computer_brings_back_the_first_and_a_rematch_is_private(club):
    for level in ("easy", "hard"):
        await club.slash(club.ann, "figure-it", opponent=level)
    assert "going already" in club.told(club.ann)
    [first] = tables(club)
    await club.slash(club.ann, "stop")
    [ended] = [message for message in club.messages() if "Rematch" in buttons(message)]
    await club.click(club.ann, "Rematch", ended)
    [second] = tables(club)
    assert (second.id != first.id, second.running, second.turn_seconds) == (True, True, None)
    assert public(club) == []


# Lists


def listed(message):
    return re.findall(r"\*\*([\w ]+)\*\* · <#", text(message))


def hidden_channel(club, shown_to):
    channel = club.guild.create_text_channel("staff")
    channel.hide(but_from=[club.backend.bot_user, *shown_to])
    return channel


async def test_games_lists_what_waits_for_me_first_and_then_the_lobbies(club):
    await club.start("primary")
    mover = club.mover()
    await club.slash(mover, "figure")
    await club.slash(club.cy, "figure-it")
    await club.slash(club.cy, "graduation")
    await club.slash(mover, "games")
    assert listed(club.private(mover)) == ["Primary", "Figure", "Figure It"]
    assert "Your move" in club.told(mover)
    await club.click(mover, "Next", club.private(mover))
    await club.click(mover, "Join", club.private(mover))
    assert club.table(threads(club)[2]).seat_of(mover.id) == 1


async def test_games_lists_a_table_that_another_process_owns(club):
    await club.start()
    elsewhere = replace(club.table(), id="abc", revision=1, place=ServerChannel(7, 8, "Elsewhere"))
    await club.bot.store.save_table(to_row(elsewhere))
    await club.slash(club.ann, "games", club.ann.dm_channel)
    assert "<#8>" in club.told(club.ann, club.ann.dm_channel)


async def test_a_lobby_in_a_hidden_channel_is_neither_listed_nor_joined(club):
    await set_server(club, list_channel=club.channel.id)
    staff = hidden_channel(club, [club.ann, club.bob])
    await club.slash(club.ann, "primary", staff)
    for person in (club.bob, club.cy):
        await club.slash(person, "games")
    assert [listed(one) for one in (club.private(club.bob), club.private(club.cy), *public(club))] == [
        ["Primary"],
        [],
        [],
    ]
    staff.deny(club.bob, view_channel=True)
    await club.click(club.bob, "Join", club.private(club.bob))
    assert "not open to you" in club.told(club.bob)


async def test_a_former_manager_cannot_put_the_list_up(club):
    await club.slash(club.moderator, "parlour settings")
    await club.choose(club.moderator, club.private(club.moderator), "More settings", "places")
    club.backend.guilds[club.guild.id].members[club.moderator.id].role_ids.clear()
    await club.click(club.moderator, "Put it here", club.private(club.moderator))
    assert ("Manage Server" in club.told(club.moderator), public(club)) == (True, [])


async def test_joining_from_a_list_meets_the_settings_of_the_lobbys_channel(club):
    lounge = club.guild.create_text_channel("lounge")
    await set_server(club, channels=(club.channel.id,), list_channel=lounge.id)
    await club.slash(club.ann, "primary")
    await club.click(club.bob, "Join", lounge.messages[0])
    assert club.table().seat_of(club.bob.id) == 1


async def test_a_servers_list_follows_its_tables_through_a_deletion_a_restart_and_a_move(club):
    lounge = club.guild.create_text_channel("lounge")

    async def in_settings(label, channel):
        await club.slash(club.moderator, "parlour settings", channel)
        await club.choose(club.moderator, club.private(club.moderator, channel), "More settings", "places")
        await club.click(club.moderator, label, club.private(club.moderator, channel))

    def lists(channel):
        return [one for one in channel.messages if not one.is_ephemeral and "Open tables" in text(one)]

    await club.slash(club.ann, "figure-it")
    await in_settings("Put it here", lounge)
    await club.moderator.delete(*lists(lounge))
    await club.restart()
    [message] = lists(lounge)
    assert listed(message) == ["Figure It"]
    await club.click(club.bob, "Join", message)
    assert "3 free seats" in text(message)
    await club.click(club.ann, "Start")
    assert (listed(message), "1 game is under way" in text(message)) == ([], True)

    await in_settings("Put it here", club.channel)
    assert (len(lists(lounge)), len(lists(club.channel))) == (0, 1)
    await in_settings("Take it away", lounge)
    assert lists(club.channel) == []
    await in_settings("Put it here", lounge)
    assert len(lists(lounge)) == 1
    await club.bot.store.servers.purge(club.guild.id)
    assert await club.bot.store.messages() == []
