"""The commands that all games share, and the More button."""

import discord
import pytest

from tests.support.figure_it import hit, miss
from tests.support.reading import alt, buttons, text


@pytest.mark.parametrize("command", ["board", "pause", "resume", "resign", "stop"])
async def test_a_table_command_says_when_there_is_no_table(club, command):
    await club.slash(club.ann, command)
    assert "no table in this channel" in club.told(club.ann)


async def test_rules_and_help_explain_in_private(club):
    await club.slash(club.ann, "rules", game="figure-it")
    assert "How to play Figure It" in club.told(club.ann)
    await club.slash(club.ann, "help")
    told = club.told(club.ann)
    for topic in ("At the table", "Big groups", "More to do", "Settings"):
        await club.click(club.ann, topic, club.private(club.ann))
        told += club.told(club.ann)
    for command in club.ann.available_commands(club.channel):
        assert command == "help" or f"`/{command}`" in told
    assert [way for way in ("`/figure mode:crowd`", "`teams`", "`cup`") if way not in told] == []
    await club.slash(club.ann, "rules")
    await club.click(club.ann, "Primary", club.private(club.ann))
    assert "How to play Primary" in club.told(club.ann)
    await club.lobby()
    await club.click(club.cy, "How to play")
    await club.slash(club.bob, "rules")
    assert club.told(club.cy) == club.told(club.bob)
    assert "How to play Figure It" in club.told(club.cy)


async def test_board_brings_the_board_down(club):
    await club.start()
    await club.cy.send(club.channel, "hello")
    await club.slash(club.cy, "board")
    assert club.boards() == club.messages()[-1:]
    await hit(club)
    assert "✅" in text(club.board())


@pytest.mark.parametrize(("chat", "moves_down"), [(5, False), (6, True)])
async def test_a_buried_board_moves_down_with_the_next_move(club, chat, moves_down):
    await club.start()
    old = club.board()
    for _ in range(chat):
        await club.cy.send(club.channel, "chat")
    assert club.board() is old
    await hit(club)
    [board] = club.boards()
    assert (board is not old) == moves_down
    assert "✅" in text(board)


async def test_pause_freezes_the_clock_and_resume_thaws_it(club):
    await club.start()
    guess = buttons(club.board())["7"]["custom_id"]
    await club.wait(49.5)
    await club.slash(club.bob, "pause")
    assert "Paused by **Bob**" in text(club.board())
    club.tap(club.mover(), club.board(), guess)
    await club.jump(3600)
    assert club.table().game.moves == 0
    await club.slash(club.ann, "resume")
    await club.wait(39)
    assert club.table().game.moves == 0
    await club.wait(1)
    assert club.table().game.moves > 0


async def test_only_players_and_moderators_pause_and_resume(club):
    await club.start()
    await club.slash(club.cy, "pause")
    assert club.table().running
    await club.slash(club.moderator, "pause")
    await club.click(club.cy, "Resume")
    assert not club.table().running
    await club.click(club.bob, "Resume", club.dms(club.bob)[0])
    assert "7" in buttons(club.board())


async def test_resigning_leaves_the_tiles_on_show_and_the_game_going(club):
    await club.start(players=3)
    leaver = club.mover()
    await club.resign(leaver)
    assert f"**{leaver.name}** resigned." in text(club.board())
    assert f"{leaver.name}: hidden " in alt(club.dms(club.mover())[0])
    for _ in range(3):
        assert club.mover() is not leaver
        await miss(club)
    await club.slash(leaver, "resign")
    assert "You have resigned from this game" in club.told(leaver)


async def test_resigning_from_more_asks_first_and_the_last_player_wins(club):
    await club.start()
    dms = club.ann.user.dm_channel
    await club.click(club.ann, "More", club.dms(club.ann)[0])
    panel = club.private(club.ann, dms)
    for label in ("Resign", "Back", "Resign"):
        await club.click(club.ann, label, panel)
    assert not club.free
    await club.click(club.ann, "Yes, resign", panel)
    assert "**Bob** wins!" in text(club.board())
    assert "**Ann** · resigned" in text(club.board())


async def test_in_a_lobby_the_host_stops_alone_and_a_player_cannot(club):
    await club.lobby()
    await club.slash(club.bob, "stop")
    assert not club.free
    await club.slash(club.ann, "stop")
    assert club.free


async def test_in_a_game_it_takes_a_majority_even_for_the_host(club):
    await club.start(players=3)
    for person in (club.ann, club.ann, club.people[3]):
        await club.slash(person, "stop")
    assert "Stop the game? 1/2 votes" in text(club.board())
    await club.click(club.cy, "Vote to stop")
    assert "was stopped" in text(club.board())
    assert "Ann: hidden " in alt(club.board())
    assert club.free


async def test_a_vote_can_be_taken_back(club):
    await club.start()
    await club.slash(club.ann, "stop")
    await club.click(club.ann, "More")
    await club.click(club.ann, "Take back my vote", club.private(club.ann))
    await club.slash(club.bob, "stop")
    assert not club.free


@pytest.mark.parametrize("started", [False, True])
async def test_a_moderator_can_always_free_the_channel(club, started):
    await (club.start if started else club.lobby)()
    await club.slash(club.moderator, "stop")
    await club.slash(club.cy, "figure-it")
    assert club.table().host_id == club.cy.id


async def test_commands_are_synced_only_when_they_have_changed(club, monkeypatch):
    def syncs():
        return sum(call.startswith("PUT /applications") for call in club.calls())

    await club.restart()
    assert syncs() == 1
    monkeypatch.setattr(type(club.bot.get_cog("TableCommands")).board, "description", "Something new.")
    await club.restart()
    assert syncs() == 2


async def test_the_bot_asks_for_nothing_privileged(club):
    intents = club.bot.intents
    assert [intents.members, intents.presences, intents.message_content] == [False] * 3
    least = discord.Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        create_events=True,
        attach_files=True,
        add_reactions=True,
        read_message_history=True,
    )
    assert f"&permissions={least.value}" in club.bot.invite_link
