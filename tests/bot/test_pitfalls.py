"""The ways in which game bots fail, in depth on Figure It. Other games and timers have their own files."""

import asyncio
import sqlite3
import threading
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial

import pytest

from cogs.games.figure_it.presenter import FigureItPresenter
from cogs.messages.outbox import Outbox, Urgency
from cogs.screens.game import board_screen
from engines.figure_it.rules import FigureIt
from render.picture import Picture
from simulator.clock import ManualClock
from tables import lobby, timers
from tests.support.club import open_club
from tests.support.figure_it import hit, miss, play_to_win, right
from tests.support.reading import alt, buttons, text
from tests.support.waiting import until


def newest_picture(club):
    [picture] = [
        block
        for block in board_screen(club.table(), FigureItPresenter()).blocks
        if isinstance(block, Picture)
    ]
    return picture.png()


@contextmanager
def slow_drawing(monkeypatch):
    """Pictures begun inside the block finish only after it."""
    release, real = threading.Event(), Picture.png
    with monkeypatch.context() as patch:
        patch.setattr(ManualClock.current, "waits_for_threads", False)
        patch.setattr(Picture, "png", lambda picture: release.wait(20) and real(picture))
        try:
            yield
        finally:
            release.set()


# Restart


def refuse_tokens(club):
    """So that messages are edited by their channel."""
    club.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027, times=None)


async def test_after_a_restart_old_buttons_work_and_the_downtime_is_free(club):
    await club.start()
    await club.click(club.ann, "See tiles")
    for _ in range(3):
        await miss(club)
    await club.wait(40)
    state, board = club.table().game.state, club.board()
    await club.restart(down_for=1800)
    assert club.table().game.state == state
    await club.wait(48)
    assert club.table().game.moves == 3

    await club.click(club.mover(), right(club), board)
    await club.click(club.mover(), right(club), club.dms(club.mover())[0])
    assert club.table().game.moves == 5
    await club.click(club.ann, "Refresh", club.private(club.ann))
    assert alt(club.private(club.ann)) == alt(club.dms(club.ann)[0])
    assert (club.boards(), len(club.dms(club.ann))) == ([board], 1)


async def test_a_private_view_stays_current_across_a_short_restart(club):
    await club.start()
    await club.click(club.ann, "See tiles")
    await club.restart(down_for=20)
    await hit(club)
    assert "✅" in club.told(club.ann)


async def test_a_result_that_was_stored_but_never_shown_is_shown_after_a_restart(club):
    await club.start()
    refuse_tokens(club)
    club.env.inject_error("PATCH", "/channels/*", times=None)
    await club.resign(club.ann)
    assert "wins" not in text(club.board())
    club.env.clear_errors()
    await club.restart()
    await club.wait(2)
    assert "**Bob** wins!" in text(club.board())


@pytest.mark.logs_errors
async def test_one_damaged_table_is_set_aside_and_the_others_go_on(club, caplog):
    thread = club.thread()
    await club.start()
    await club.start(channel=thread)
    damaged = club.table()
    with closing(sqlite3.connect(club.folder / "parlour.db")) as database, database:
        database.execute(
            "UPDATE tables SET data = replace(data, '\"mover\"', '\"x\"') WHERE id = ?", (damaged.id,)
        )
    await club.restart()
    assert f"Table {damaged.id} is set aside" in caplog.text
    assert damaged.game.seed not in caplog.text
    await hit(club, thread)
    await club.click(club.ann, "7")
    assert "has closed" in club.told(club.ann)
    await club.slash(club.cy, "figure-it")
    assert club.table().host_id == club.cy.id


@pytest.mark.logs_errors
async def test_a_move_that_cannot_be_stored_is_not_shown(club):
    await club.start()
    before = text(club.board())
    with closing(sqlite3.connect(club.folder / "parlour.db")) as database:
        database.execute("CREATE TRIGGER full BEFORE INSERT ON actions BEGIN SELECT no_room(); END")
        await hit(club)
        assert "couldn't save that" in club.told(club.mover())
        assert (text(club.board()), club.table().game.moves) == (before, 0)
        database.execute("DROP TRIGGER full")
    await hit(club)
    assert club.table().game.moves == 1


# Closed DMs


@pytest.mark.parametrize("moves_before", [0, 4])
async def test_closed_dms_give_one_notice_and_play_goes_on_in_private(club, moves_before):
    if not moves_before:
        club.close_dms(club.bob)
    await club.start()
    for _ in range(moves_before):
        await miss(club)
    before = len(club.calls()) if moves_before else 0
    club.close_dms(club.bob)
    await miss(club)
    await club.restart()
    await miss(club)
    [notice] = club.saying("can't send you DMs")
    assert (notice.ping_user_ids, notice.attachments) == ([club.bob.id], [])

    await club.click(club.bob, "See tiles", notice)
    assert "Ann: hidden " in alt(club.private(club.bob))
    assert "hidden " not in alt(club.board())
    await play_to_win(club, club.bob)
    assert sum(f"/channels/{club.bob.user.dm_channel.id}/" in call for call in club.calls(before)) == (
        2  # The lobby's greeting and the deal; or, for a DM that was open, a move and the restart.
    )


async def test_a_dm_refused_for_haste_is_sent_later(club):
    club.env.inject_error("POST", "/users/@me/channels", status=400, code=40003, times=2)
    await club.start()
    await club.wait(2)
    assert len(club.dms(club.ann)) == len(club.dms(club.bob)) == 1


# Deleted message


@pytest.mark.parametrize("bot_hears_of_it", [True, False])
async def test_a_purged_board_is_posted_again_exactly_once(club, bot_hears_of_it):
    await club.start()
    if bot_hears_of_it:
        await club.moderator.delete(club.messages()[-1])
    else:
        club.backend.messages[club.channel.id].clear()
    await club.click(club.mover(), right(club), club.dms(club.mover())[0])
    await club.wait(5)
    [board] = club.boards()
    assert "✅" in text(board)


@pytest.mark.parametrize("how", ["channel", "thread", "the thread's channel", "unheard"])
async def test_a_deleted_channel_ends_the_table(club, how):
    place = club.thread() if "thread" in how else club.channel
    await club.start(channel=place)
    if how == "unheard":
        refuse_tokens(club)
        club.env.inject_error("*", f"/channels/{place.id}/*", status=404, code=10003, times=None)
        await club.click(club.mover(), "7", club.dms(club.mover())[0])
    else:
        club.backend.delete_channel(place.id if how == "thread" else club.channel.id)
        await club.env.settle()
    assert club.free
    assert "channel is gone" in text(club.dms(club.ann)[0])
    assert club.bot.services.messages.tables == {}


@pytest.mark.parametrize("code", [30046, 50083])
async def test_a_board_that_takes_no_more_edits_is_replaced(club, code):
    await club.start()
    old = club.board()
    refuse_tokens(club)
    club.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=400, code=code, times=None)
    await club.wait(90)
    [board] = club.boards()
    assert board is not old


async def test_a_failed_edit_is_made_good(club):
    await club.start()
    refuse_tokens(club)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", times=3)
    await club.click(club.mover(), right(club), club.dms(club.mover())[0])
    assert "✅" not in text(club.board())
    await club.wait(7.5)  # Tries after 1, 2 and 4 s, and their round trips.
    assert "✅" in text(club.board())


async def test_a_repeated_send_carries_the_same_nonce_also_after_a_restart(club):
    await club.start()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", times=2)
    await club.moderator.delete(club.messages()[-1])
    await club.wait(1)
    await club.restart()
    await club.wait(2)
    sends = [call for call in club.env.calls if call.path == f"/channels/{club.channel.id}/messages"]
    assert len(sends) == 3
    assert len({call.json["nonce"] for call in sends}) == 1


# Permissions


@pytest.mark.parametrize(
    ("flag", "name"), [("view_channel", "View Channel"), ("send_messages", "Send Messages")]
)
async def test_no_table_opens_where_the_bot_cannot_post(club, flag, name):
    await club.deny(**{flag: True})
    await club.slash(club.ann, "figure-it")
    assert f"**{name}**" in club.told(club.ann)
    assert club.free


async def test_a_thread_needs_its_own_permission_and_not_the_channels(club):
    thread = club.thread()
    await club.deny(send_messages_in_threads=True)
    await club.slash(club.ann, "figure-it", thread)
    assert "**Send Messages in Threads**" in club.told(club.ann, thread)
    await club.deny(send_messages=True)
    await club.start(channel=thread)
    assert club.table(thread).running


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_without_attach_files_the_table_plays_in_text(club, from_the_start):
    if from_the_start:
        await club.deny(attach_files=True)
    await club.start()
    await club.deny(attach_files=True)
    await hit(club)
    await club.click(club.ann, "See tiles")
    assert "**Attach Files**" in text(club.board())
    assert "6 hidden; found" in text(club.board())
    assert "Bob\\: hidden " in club.told(club.ann)
    assert not any(message.attachments for message in club.messages())
    await club.deny()
    assert club.png(club.board()) == newest_picture(club)


async def test_a_refusal_that_the_cache_did_not_foresee_is_not_tried_each_turn(club):
    await club.start()
    refuse_tokens(club)
    club.env.inject_error("PATCH", f"/channels/{club.channel.id}/*", status=403, code=50013)
    await club.wait(180)
    assert "**Attach Files**" in text(club.board())
    assert club.board().attachments == []


async def test_without_view_channel_the_table_pauses_and_others_play_on(club):
    other = club.guild.create_text_channel("other")
    await club.start()
    await club.start(channel=other)
    before = len(club.calls())
    await club.deny(view_channel=True)
    assert "**View Channel**" in text(club.dms(club.ann)[0])
    await hit(club, other)
    await club.wait(200)
    await club.slash(club.ann, "resume")
    assert "**View Channel**" in club.told(club.ann)
    assert club.table().game.moves == 0
    assert not any(f"/channels/{club.channel.id}/" in call for call in club.calls(before))
    await club.deny()
    await club.click(club.ann, "Resume")
    await hit(club)
    assert club.table().game.moves == 1


# The 3 s deadline


async def test_a_slow_picture_is_acknowledged_in_time(club, monkeypatch):
    await club.start()
    await club.wait(0.5)
    board = club.board()
    with slow_drawing(monkeypatch):
        click = club.tap(club.mover(), board, buttons(board)[right(club)]["custom_id"])
        await until(lambda: club.table().game.moves)
        club.clock.move_to(club.clock.now() + 2000)
        await until(lambda: click.responded)
        club.clock.move_to(club.clock.now() + 2000)
    await club.env.settle()
    assert club.png(board) == newest_picture(club)


async def test_a_slow_lobby_still_reaches_the_channel(club, monkeypatch):
    with slow_drawing(monkeypatch):
        command = club.hasty(club.ann).slash(club.channel.id, "figure-it")
        await until(lambda: not club.free)
        club.clock.move_to(club.clock.now() + 2000)
        await until(lambda: command.responded)
    await club.env.settle()
    assert len(club.boards()) == 1
    assert not command.loading


async def test_board_and_store_agree_after_an_answer_is_refused(club):
    await club.start()
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await hit(club)
    assert club.table().game.moves == 1
    assert club.png(club.board()) == newest_picture(club)


# Expired token


async def test_sixteen_minutes_on_no_dead_token_is_used(club):
    await club.start(timer=3600)
    await club.click(club.ann, "See tiles")
    view = club.private(club.ann)
    await club.jump(50 * 60)
    await club.click(club.bob, "See tiles")
    before = len(club.calls())
    await club.jump(600)
    assert "The timer moved for" in text(club.board())
    assert "The timer moved for" in club.told(club.bob)
    assert sum("/webhooks/" in call for call in club.calls(before)) == 1

    await club.click(club.ann, "Refresh", view)
    await miss(club)
    await club.wait(60)
    assert alt(view) == alt(club.dms(club.ann)[0])


# Double click


async def test_a_double_click_is_one_guess(club):
    await club.start()
    await club.wait(0.5)
    mover, board = club.mover(), club.board()
    guess = buttons(board)[right(club)]["custom_id"]
    clicks = [club.tap(mover, board, guess)]
    club.clock.move_to(club.clock.now() + 30)
    clicks.append(club.tap(mover, board, guess))
    await club.env.settle()
    assert club.table().game.moves == 1
    assert club.mover() is mover
    assert all(click.responded for click in clicks)
    assert "had moved on" in club.told(mover)
    assert club.png(board) == newest_picture(club)


# Names


async def test_names_stay_text_and_ping_nobody(tmp_path):
    async with open_club(tmp_path, ("@everyone", "**a_b**", "`", "<@1> [x](y)", "ᚠᚢᚦ")) as club:
        await club.start(players=5)
        slow = club.mover()
        await club.wait(61)
        assert [message.ping_user_ids for message in club.messages()] == [[], [slow.id]]
        await play_to_win(club, club.ann)
        for shown in (
            "**\\@\u200beveryone** wins!",
            r"**\*\*a\_b\*\***",
            r"**\`**",
            r"**\<\@1\> \[x\]\(y\)**",
        ):
            assert shown in text(club.board())
        assert "Player 5 is **ᚠᚢᚦ**" in text(club.board())
        for call in club.env.calls:
            body = (call.json or {}).get("data", call.json) if isinstance(call.json, dict) else None
            if body and "components" in body:
                assert body["allowed_mentions"]["parse"] == []


# Picture on edit


async def test_the_board_has_exactly_one_picture_and_it_is_the_newest(club, monkeypatch):
    await club.start()
    board = club.board()
    for _ in range(10):
        await miss(club)
    await club.slash(club.ann, "stop")  # Changes the text alone.
    assert club.png(board) == newest_picture(club)

    real, first_may_finish = Picture.draw, asyncio.Event()
    held = []

    async def first_is_last(picture):
        if "can't see" not in picture.alt and not held:
            held.append(picture)
            await first_may_finish.wait()
        return await real(picture)

    monkeypatch.setattr(Picture, "draw", first_is_last)
    for moves in (11, 12):
        club.clock.move_to(club.clock.now() + 500)
        table = club.table()
        click = club.tap(club.mover(), board, f"{table.id}:move:{table.prompt.number}:{right(club)}")
        await until(lambda moves=moves: held and club.table().game.moves == moves)
    await until(lambda: click.responded)
    first_may_finish.set()
    await club.env.settle()
    assert club.png(board) == newest_picture(club)


# Leak


async def all_that_ann_receives(folder, monkeypatch, rack, face_down):
    deal = FigureIt.start

    def rigged(engine, setup):
        state = deal(engine, replace(setup, first=0))
        return replace(
            state, racks=(rack, (5, 5, 6, 6, 6, 7, 7)), face_up=(4, 4, 4, 5, 5, 6, 6), face_down=face_down
        )

    with monkeypatch.context() as patch:
        patch.setattr(FigureIt, "start", rigged)
        patch.setattr(lobby, "new_table_id", lambda: "abc")
        patch.setattr(lobby, "new_seed", lambda: "same")
        async with open_club(folder) as club:
            received = []

            def look():
                mine = [m for m in club.messages() if m.visible_to(club.ann.id)] + club.dms(club.ann)
                for message in mine:
                    files = [
                        (a["filename"], a["description"], club.backend.cdn.get(a["url"]))
                        for a in message.attachments
                    ]
                    received.append((text(message), buttons(message), files))

            await club.start()
            await club.click(club.ann, "See tiles")
            for guess in "76111":
                look()
                await club.click(club.mover(), guess)
            return received


async def test_two_deals_that_differ_only_in_my_rack_look_the_same_until_a_guess_tells(tmp_path, monkeypatch):
    one = await all_that_ann_receives(
        tmp_path / "1", monkeypatch, (2, 2, 3, 3, 3, 7, 7), (1, 4, 5, 6, 7, 7, 7)
    )
    two = await all_that_ann_receives(
        tmp_path / "2", monkeypatch, (1, 4, 5, 7, 7, 7, 7), (2, 2, 3, 3, 3, 6, 7)
    )
    messages_a_look = 3
    before_ann_names_1 = 4 * messages_a_look
    assert one[:before_ann_names_1] == two[:before_ann_names_1]
    assert one[before_ann_names_1:] != two[before_ann_names_1:]


# Blocked loop and rate limit


async def test_while_ten_tables_draw_every_click_is_stored_and_acknowledged(club, monkeypatch):
    channels = [club.guild.create_text_channel(f"table-{number}") for number in range(10)]
    for channel in channels:
        await club.start(channel=channel)
    await club.wait(0.5)
    with slow_drawing(monkeypatch):
        boards = [club.board(channel) for channel in channels]
        clicks = [
            club.tap(club.mover(channel), board, buttons(board)["7"]["custom_id"])
            for channel, board in zip(channels, boards, strict=True)
        ]
        await until(lambda: all(club.table(channel).game.moves for channel in channels))
        club.clock.move_to(club.clock.now() + 2000)
        await until(lambda: all(click.responded for click in clicks))
    await club.env.settle()
    assert all("guessed 7" in text(board) for board in boards)


async def test_a_restart_redraws_its_tables_in_a_trickle(club):
    for number in range(6):
        await club.start(channel=club.guild.create_text_channel(f"table-{number}"))
    before = len(club.calls())
    await club.restart(down_for=60)

    def edits():
        return sum(call.startswith("PATCH") for call in club.calls(before))

    assert edits() == 5
    await club.wait(5)
    assert edits() == 6 * 3


async def test_a_board_that_a_crash_left_unsent_does_not_wait_for_the_trickle(club):
    await club.lobby(players=1)
    await club.bot.store.forget_messages(club.table().id)
    club.backend.messages[club.channel.id].clear()
    await club.wait(1)
    for number in range(6):
        await club.start(channel=club.guild.create_text_channel(f"table-{number}"))
    await club.restart(down_for=60)
    assert len(club.boards()) == 1


async def test_the_trickle_goes_on_while_other_calls_are_made(club):
    outbox, done = Outbox(club.clock), []
    for number in range(10):
        outbox.submit(partial(note, done, "board", number), Urgency.WAITED_FOR)
    for number in range(10):
        outbox.submit(partial(note, done, "catch-up", number), Urgency.REDRAW)
    await until(lambda: len(done) == 15)
    club.clock.move_to(club.clock.now() + 1000)
    await until(lambda: len(done) == 20)
    assert done[15:] == ["catch-up"] * 5


async def test_over_the_global_limit_calls_wait_and_go_by_urgency(club):
    outbox, done = Outbox(club.clock), []
    for number, urgency in enumerate([Urgency.OTHER] * 41 + [Urgency.WAITED_FOR, Urgency.RACE]):
        outbox.submit(partial(note, done, urgency, number), urgency)
    await until(lambda: len(done) == 40)
    club.clock.move_to(club.clock.now() + 1000)
    await until(lambda: len(done) == 43)
    assert done[40:] == [Urgency.RACE, Urgency.WAITED_FOR, Urgency.OTHER]


async def test_a_bot_that_stays_at_the_global_limit_still_sends_its_least_urgent_messages(club):
    outbox, done = Outbox(club.clock), []
    for number in range(2000):
        outbox.submit(partial(note, done, "board", number), Urgency.WAITED_FOR)
        if number == 100:
            outbox.submit(partial(note, done, "other", number), Urgency.OTHER)
            await club.wait(1)
    await club.wait(28)
    assert "other" not in done
    await club.wait(3)
    assert "other" in done
    assert done.count("board") < 2000


async def note(done, kind, number):
    done.append(kind)


async def test_if_discord_wants_the_picture_with_every_edit_it_gets_it_from_then_on(club):
    await club.start(players=5)
    club.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035)
    await club.slash(club.ann, "stop")
    assert "1/3 votes" in text(club.board())
    uploaded = club.board().attachments
    await club.slash(club.bob, "stop")
    assert club.board().attachments != uploaded


async def test_a_message_that_missed_the_end_shows_it_at_the_next_click(club):
    await club.start(timer="none")
    await club.click(club.ann, "See tiles")
    view = club.private(club.ann)
    await club.jump(16 * 60)
    await club.resign(club.bob)
    await club.click(club.ann, "Refresh", view)
    assert "**Ann** wins!" in text(view)


@pytest.mark.parametrize(("silence", "excused"), [(60, 60), (40, 0)])
async def test_a_line_that_died_in_silence_is_an_outage_from_its_last_word(club, silence, excused):
    await club.start(timer=3600)
    ends = timers.turn_ends(club.table())
    club.bot.dispatch("socket_raw_receive", "{}")
    await club.env.settle()
    await club.wait(silence)
    await club.gateway("disconnect")
    await club.gateway("resumed")
    assert timers.turn_ends(club.table()) == ends + excused * 1000


async def test_at_the_global_limit_a_dm_that_was_busy_when_clicked_goes_before_other_messages(club):
    await club.start(players=5)
    await club.wait(0.5)
    mover, [messages] = club.mover(), club.bot.services.messages.tables.values()
    [dm] = club.dms(mover)
    for number in range(400):
        club.bot.services.delivery.outbox.submit(partial(note, [], "other", number), Urgency.OTHER)
    async with messages.dm(club.table().seat_of(mover.id))._writing:
        click = club.tap(mover, dm, buttons(dm)[right(club)]["custom_id"])
        await until(lambda: click.responded)
        message = messages.dm(club.table().seat_of(mover.id))
    message.refresh()  # As the write that was in flight does at its end.
    await club.wait(2)
    assert "✅" in text(dm)
