"""Discord carries a call out, and the bot never hears of it. The chaos benchmark found these."""

import asyncio

import pytest

from cogs.messages.outbox import Outbox, Urgency
from cogs.messages.reposting import BURIED_UNDER
from tests.support.figure_it import hit, right
from tests.support.reading import text
from tests.support.waiting import until


async def bury(club):
    for _ in range(BURIED_UNDER):
        await club.cy.send(club.channel, "Good luck!")


async def move_by_dm(club):
    await club.click(club.mover(), right(club), club.dms(club.mover())[-1])


async def test_a_lobby_whose_answer_is_lost_is_there_once(club):
    club.env.lose_answer("POST", "/interactions/*", times=5)
    await club.slash(club.ann, "figure-it")
    await club.click(club.bob, "Join")
    [lobby] = club.boards()
    assert "Bob" in text(lobby)


async def test_a_board_posted_as_the_bot_dies_is_taken_away_at_the_next_start(club):
    await club.start()
    club.env.lose_answer("POST", "/interactions/*", times=5)
    club.env.inject_error("POST", "/channels/*", times=None)
    club.env.inject_error("DELETE", "/webhooks/*", times=None)
    await club.slash(club.ann, "board")
    assert len(club.boards()) == 2
    club.env.clear_errors()
    await club.restart()
    await club.wait(2)
    await hit(club)
    [board] = club.boards()
    assert "✅" in text(board)


@pytest.mark.parametrize("restart", [False, True])
async def test_a_board_that_moved_down_unheard_is_found_again(club, restart):
    await club.start()
    await bury(club)
    club.env.lose_answer("POST", f"/channels/{club.channel.id}/messages")
    await move_by_dm(club)
    _, moved = club.boards()
    if restart:
        await club.restart()
    await club.wait(3)
    assert club.boards() == [moved]


@pytest.mark.parametrize("restart", [False, True])
async def test_an_old_board_is_deleted_though_the_first_try_fails(club, restart):
    await club.start()
    club.env.inject_error("DELETE", f"/channels/{club.channel.id}/*")
    await club.slash(club.ann, "board")
    _, new = club.boards()
    if restart:
        await club.restart()
    await club.wait(3)
    assert club.boards() == [new]


async def test_a_click_on_a_stray_board_brings_the_real_one_up_to_date(club):
    await club.start()
    real = club.board()
    club.env.lose_answer("POST", "/interactions/*", times=5)
    club.env.inject_error("POST", "/channels/*", status=403, code=50013, times=None)
    club.env.inject_error("DELETE", "/webhooks/*", times=None)
    await club.slash(club.ann, "board")
    await club.click(club.mover(), right(club), club.boards()[-1])
    assert "✅" in text(real)


@pytest.mark.parametrize("arrives", [True, False])
@pytest.mark.parametrize(("next_tap", "greetings"), [("Leave", 0), ("Join", 1)])
async def test_a_notice_posted_unheard_is_neither_left_nor_doubled(club, arrives, next_tap, greetings):
    await club.slash(club.ann, "figure-it")
    (club.env.lose_answer if arrives else club.env.inject_error)("POST", "/channels/*/messages")
    await club.click(club.bob, "Join")
    assert len(club.dms(club.bob)) == arrives
    await club.click(club.bob if next_tap == "Leave" else club.cy, next_tap)
    await club.wait(5)
    assert ["You have a seat" in text(dm) for dm in club.dms(club.bob)] == [True] * greetings


async def test_a_bot_at_the_global_limit_still_redraws_its_tables(club):
    outbox, redrawn = Outbox(club.clock), asyncio.Event()

    async def redraw():
        redrawn.set()

    for _ in range(200):
        outbox.submit(lambda: asyncio.sleep(0), Urgency.WAITED_FOR)
    outbox.submit(redraw, Urgency.REDRAW)
    club.clock.move_to(club.clock.now() + 1000)
    await until(redrawn.is_set)
    assert redrawn.is_set()
