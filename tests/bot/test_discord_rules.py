"""Where Discord is stricter than a first guess, and what the bot does about it."""

import discord
import pytest

from cogs.messages.reposting import BURIED_UNDER
from simulator.routes import ENTRY_POINT
from simulator.state import Install
from tests.support.figure_it import hit, miss, right
from tests.support.make_the_shape import position
from tests.support.reading import buttons, controls, menus, text


def counted(club, since):
    return [call for call in club.env.calls[since:] if call.counts_against_global_limit]


async def move_by_dm(club):
    await club.click(club.mover(), right(club), club.dms(club.mover())[-1])


# Places


@pytest.mark.parametrize("command", ["parlour check", "figure-it", "night start"])
async def test_a_server_without_the_bot_user_is_told_so_and_given_the_invitation(club, command):
    guild = club.env.create_guild("Half way", Install.COMMANDS_ONLY)
    channel = guild.create_text_channel("games")
    guild.add_member(club.ann)
    await club.slash(club.ann, command, channel)
    assert "has my commands but not me" in club.told(club.ann, channel)
    assert f"({club.bot.invite_link})" in club.told(club.ann, channel)
    assert (club.free, club.bot.services.nights.all) == (True, [])


async def test_a_private_thread_says_why_no_game_opens_until_the_bot_is_in_it(club):
    thread = club.channel.create_thread("hush", club.ann, private=True)
    thread.add_to_thread(club.bob)
    for command in ("parlour check", "figure-it"):
        await club.slash(club.ann, command, thread)
        assert "not in this private thread. Mention me" in club.told(club.ann, thread)
    assert club.free
    thread.add_to_thread(club.backend.bot_user)
    await club.start(channel=thread)
    await hit(club, thread)
    assert "✅" in text(club.board(thread))


@pytest.mark.parametrize("kind", [discord.ChannelType.voice, discord.ChannelType.stage_voice])
async def test_a_voice_chat_without_connect_is_named(club, kind):
    chat = club.guild.create_channel("stage", kind)
    chat.deny(club.backend.bot_user, connect=True)
    for command in ("parlour check", "figure-it"):
        await club.slash(club.ann, command, chat)
        assert "**Connect" in club.told(club.ann, chat)
    assert club.free


async def test_the_settings_offer_every_kind_of_channel_that_can_hold_a_game(club):
    await club.slash(club.moderator, "parlour settings")
    offered = menus(club.private(club.moderator))["Add or remove a channel"]["channel_types"]
    names = {discord.ChannelType(kind).name for kind in offered}
    assert names == {"text", "news", "voice", "stage_voice", "forum", "media"}


@pytest.mark.parametrize("archived_too", [False, True])
@pytest.mark.parametrize("game", ["figure-it", "graduation", "make-the-shape"])
async def test_a_locked_thread_stops_the_clocks_and_says_locked(club, game, archived_too):
    thread = club.thread()
    await club.start(game, channel=thread)
    moves = club.table(thread).game.moves
    thread.set_thread(locked=True, archived=archived_too)
    await club.wait(600)
    assert (club.table(thread).game.moves, club.table(thread).running) == (moves, False)
    dm = club.dms(club.ann)[-1]
    assert "thread is locked" in text(dm)
    assert "I lack" not in text(dm)
    await club.click(club.ann, "Resume", dm)
    assert "thread is locked" in club.told(club.ann, club.ann.dm_channel)

    thread.set_thread(locked=False, archived=False)
    await club.wait(1)
    assert "locked" not in text(club.board(thread)) + text(dm)
    await club.click(club.ann, "Resume", club.board(thread))
    assert club.table(thread).running


@pytest.mark.parametrize("game", ["figure", "primary"])
async def test_a_locked_thread_stops_a_game_without_dms_too(club, game):
    thread = club.thread()
    await club.start(game, channel=thread)
    thread.set_thread(locked=True)
    await club.wait(30)
    assert not club.table(thread).running


async def test_an_archived_thread_plays_on(club):
    thread = club.thread()
    await club.start(channel=thread)
    thread.set_thread(archived=True)
    mover = club.mover(thread)
    await club.click(mover, right(club, thread), club.dms(mover)[-1])
    await club.wait(1)
    [board] = club.boards(thread)
    assert "✅" in text(board)


# Limits


async def test_a_move_makes_no_counted_call_once_each_message_has_been_tapped(club):
    await club.start(timer=300)
    for _ in range(2):
        mover = club.mover()
        await club.click(mover, "7" if right(club) != "7" else "1", club.dms(mover)[-1])
        while club.mover() is mover:
            await miss(club)
    before = len(club.env.calls)
    await move_by_dm(club)
    await club.wait(1)
    assert counted(club, before) == []
    assert all("✅" in text(one) for one in (club.board(), club.dms(club.ann)[-1], club.dms(club.bob)[-1]))


async def test_the_dm_of_somebody_who_plays_in_the_channel_lags_a_minute_at_most(club):
    await club.start(timer=300)
    player = club.mover()
    [dm] = club.dms(player)
    await club.click(player, "See tiles")
    before = len(club.env.calls)
    await hit(club)
    await miss(club)
    assert ("❌" in club.told(player), "❌" in text(dm)) == (True, False)
    await club.wait(60)
    assert ("❌" in text(dm), sum(call.written is dm for call in club.env.calls[before:])) == (True, 1)

    await miss(club)
    club.tap(player, dm, buttons(dm)["1"]["custom_id"])  # A tap on the stale DM brings it up to date.
    await club.wait(1)
    assert "Your turn" in text(dm)
    await miss(club)
    await club.resign(club.mover())
    assert "wins!" in text(dm)


@pytest.mark.parametrize("why", ["it has run out", "it is refused"])
async def test_without_a_token_the_board_is_edited_by_its_channel(club, why):
    await club.start(timer=3600)
    board = club.board()
    if why == "it has run out":
        await club.wait(16 * 60)
    else:
        club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    before = len(club.env.calls)
    await move_by_dm(club)
    assert f"PATCH /channels/{club.channel.id}/messages/{board.id}" in club.calls(before)
    assert "✅" in text(board)


async def test_a_board_and_a_dm_over_an_hour_old_are_posted_anew_at_their_next_change(club):
    await club.start(timer=24 * 3600)
    await club.jump(3700)
    old = {club.board().id, club.dms(club.waiter())[-1].id}
    waiter, before = club.waiter(), len(club.env.calls)
    await move_by_dm(club)
    await club.wait(3)
    [board], [dm] = club.boards(), club.dms(waiter)
    assert old.isdisjoint({board.id, dm.id})
    assert "✅" in text(board)
    assert "✅" in text(dm)
    assert [call for call in counted(club, before) if call.method == "PATCH"] == []


async def test_a_restart_leaves_old_messages_where_they_are(club):
    await club.start(timer=24 * 3600)
    await club.jump(3700)
    before = [club.board().id, club.dms(club.ann)[-1].id]
    await club.restart(down_for=30)
    await club.wait(3)
    assert [club.board().id, club.dms(club.ann)[-1].id] == before


@pytest.mark.parametrize("first", ["play", "figure-it", "leaderboard", "night start"])
async def test_limited_uploads_give_text_at_the_first_answer(club, first):
    club.guild.refuse_uploads()
    await club.slash(club.ann, first)
    await club.wait(2)
    [answer] = club.messages()
    assert controls(answer)
    assert answer.attachments == []
    assert "Discord has limited uploads" in text(answer)
    assert "I lack" not in text(answer)


async def test_uploads_that_are_limited_in_mid_game_give_a_text_board_and_are_not_tried_each_turn(club):
    await club.start()
    await club.click(club.ann, "See tiles")
    club.guild.refuse_uploads()
    await move_by_dm(club)
    await club.wait(2)
    for message in (club.board(), club.private(club.ann)):
        assert (message.attachments, "✅" in text(message)) == ([], True)
        assert "Discord has limited uploads" in text(message)
    assert club.dms(club.ann)[-1].attachments
    before = len(club.env.calls)
    await miss(club)
    assert [call for call in club.env.calls[before:] if call.answer.status >= 400] == []


# Answers


@pytest.mark.parametrize("status", [400, 403])
async def test_a_private_answer_that_fails_is_followed_by_a_word(club, status):
    club.env.inject_error("POST", "/interactions/*", status=status, code=50035)
    await club.slash(club.ann, "help")
    assert "did not take my answer" in club.told(club.ann)


async def test_a_menu_that_cannot_be_updated_says_so(club):
    await club.slash(club.ann, "rules", game="primary")
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    await club.click(club.ann, "Next", club.private(club.ann))
    assert "did not take my answer" in club.told(club.ann)


@pytest.mark.logs_errors
async def test_a_command_that_this_release_lacks_is_answered(club):
    club.bot.tree.remove_command("help")
    await club.slash(club.ann, "help")
    assert "could not run that command" in club.told(club.ann)


async def test_a_repost_whose_nonce_belongs_to_a_deleted_message_takes_a_new_one(club):
    await club.start()
    club.env.lose_answer("POST", f"/channels/{club.channel.id}/messages")
    await club.moderator.delete(club.board())
    await club.moderator.delete(club.board())  # The repost, of which the bot has not heard.
    await club.wait(10)
    assert any(call.answer.status == 404 and call.method == "POST" for call in club.env.calls)
    assert len(club.boards()) == 1


@pytest.mark.parametrize("follow_up", [False, True])
async def test_a_private_view_is_kept_current_after_a_restart_and_the_board_stays_public(club, follow_up):
    await club.start()
    viewer = club.waiter()
    if follow_up:  # The click is acknowledged first, which makes the board its token's original message.
        transport = (
            club.bot.services.messages.of_table(club.table().id)
            .private_view(club.table().seat_of(viewer.id))
            .transport
        )
        answer_anew = transport.answer_anew

        async def slow(screen, reply, shown):
            await reply.acknowledge()
            return await answer_anew(screen, reply, shown)

        transport.answer_anew = slow
    await club.click(viewer, "See tiles")
    view = club.private(viewer)
    await club.restart()
    await club.wait(3)
    before = len(club.env.calls)
    await move_by_dm(club)
    assert "✅" in text(view)
    assert "See tiles" in buttons(club.board())
    [edit] = [call for call in club.env.calls[before:] if call.written is view]
    assert edit.path.endswith(str(view.id) if follow_up else "@original")


# The start


async def test_the_command_sync_keeps_an_activitys_entry_point(club):
    club.env.enable_activity()
    await club.bot.store.save_setting(f"commands of {club.bot.application_id}", "of an older release")
    del club.backend.commands[None]["help", 1]
    await club.restart()
    assert {("launch", ENTRY_POINT), ("help", 1)} <= set(club.backend.commands[None])


# Controls that somebody takes away


async def test_dms_that_were_closed_for_a_moment_recover(club):
    await club.start(timer=3600)
    waiter = club.waiter()
    [dm] = club.dms(waiter)
    waiter.close_dms()
    await hit(club)
    assert ("✅" in text(dm), len(club.saying("can't send you DMs"))) == (False, 1)
    waiter.close_dms(False)
    await club.wait(35)
    assert club.dms(waiter) == [dm]
    assert ("✅" in text(dm), club.saying("can't send you DMs")) == (True, [])


async def test_dms_that_stay_closed_are_tried_ever_more_seldom(club):
    await club.start(timer=3600)
    club.waiter().close_dms()
    await hit(club)
    await club.wait(1000)
    refused = [call.arrived for call in club.env.calls if call.answer.status == 403]
    assert [round(moment - refused[0], -1) for moment in refused] == [0, 30, 90, 210, 450, 930]


@pytest.mark.parametrize("taken", ["all", "one emoji", "the bot's own"])
async def test_reactions_that_a_moderator_takes_off_come_back(club, taken):
    await club.start("figure")
    await club.wait(8)
    board, state = club.board(), club.backend
    offered = {reaction.emoji for reaction in board.reactions}
    assert len(offered) == 10
    if taken == "all":
        state.clear_reactions(board.channel_id, board.id)
    elif taken == "one emoji":
        state.clear_reaction(board.channel_id, board.id, "❤\ufe0f")
    else:
        state.set_reaction(board.channel_id, board.id, "🤷", state.bot_user.id, False)
    await club.wait(4)
    assert {reaction.emoji for reaction in board.reactions} == offered


async def test_a_deleted_notice_with_a_control_comes_back(club):
    club.bob.close_dms()
    await club.start()
    [notice] = club.saying("can't send you DMs")
    await club.moderator.delete(notice)
    await club.wait(1)
    [again] = club.saying("can't send you DMs")
    assert "See tiles" in buttons(again)


async def test_a_buried_duel_comes_down_with_its_next_card(club):
    await club.start("figure", mode="duel")
    await club.wait(5)
    buried = club.board()
    for _ in range(BURIED_UNDER):
        await club.cy.send(club.channel, "Go on!")
    assert club.board() is buried
    await club.click(club.ann, "🔴")
    await club.wait(1)
    assert club.boards() == [club.messages()[-1]] != [buried]
    assert club.table().prompt.waiting == (0, 1)


@pytest.mark.parametrize("where", ["board", "dm", "private view"])
async def test_a_restart_keeps_a_half_made_move(club, where):
    await club.start("make-the-shape")
    await club.rig(position("xx", "..o"))
    await club.click(club.ann, "My shape")
    message = {"board": club.board(), "dm": club.dms(club.ann)[-1], "private view": club.private(club.ann)}[
        where
    ]
    await club.pick(club.ann, "lift b1", message)
    offered = set(controls(message))
    assert any(control.endswith("b1-c1") for control in offered)
    await club.restart(down_for=30)
    await club.wait(3)
    assert set(controls(message)) == offered
