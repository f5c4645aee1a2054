"""No absent person holds up a table."""

import pytest

from tests.support.reading import buttons, text

HOUR = 3600


async def test_the_timer_reminds_once_and_then_plays_the_turn(club):
    await club.start()
    slow = club.mover()
    await club.wait(59)
    assert club.saying("it's your move") == []
    await club.wait(30)
    [reminder] = club.saying("it's your move")
    assert reminder.ping_user_ids == [slow.id]
    assert club.table().game.moves == 0
    await club.wait(1)
    assert club.mover() is not slow
    assert f"timer moved for **{slow.name}**" in text(club.board())
    assert club.saying("it's your move") == []


async def test_a_restart_does_not_remind_again(club):
    await club.start()
    await club.wait(61)
    [reminder] = club.saying("it's your move")
    await club.restart()
    await club.wait(5)
    assert club.saying("it's your move") == [reminder]


@pytest.mark.parametrize("seconds", [30, 24 * HOUR])
async def test_the_shortest_and_the_longest_timer(club, seconds):
    await club.start(timer=seconds)
    await club.jump(seconds - 1)
    assert club.table().game.moves == 0
    await club.wait(1)
    assert club.table().game.moves > 0


@pytest.mark.parametrize("restart", [False, True])
async def test_an_idle_lobby_closes(club, restart):
    await club.lobby()
    lobby = club.board()
    await club.jump(14 * 60)
    if restart:
        await club.restart(down_for=HOUR)
    assert not club.free
    await club.wait(75)
    assert "Nobody started it" in text(lobby)
    assert club.free


@pytest.mark.parametrize("restart", [False, True])
async def test_a_deserted_game_closes_without_a_winner(club, restart):
    await club.start()
    if restart:
        await club.restart(down_for=HOUR)
    await club.wait(4 * 90)
    assert "Nobody was playing" in text(club.board())
    assert club.free


async def test_a_game_without_a_timer_closes_after_three_idle_days(club):
    await club.start(timer="none")
    await club.jump(71 * HOUR)
    assert club.table().game.moves == 0
    await club.wait(1)
    await club.jump(HOUR)
    assert club.free


async def test_a_forgotten_pause_closes_after_a_day(club):
    await club.start()
    await club.slash(club.ann, "pause")
    await club.jump(24 * HOUR)
    assert club.free


async def test_with_no_timer_a_player_who_is_long_gone_does_not_count_towards_the_majority(club):
    await club.start(timer="none")
    voter = club.waiter()
    await club.slash(voter, "stop")
    await club.jump(29 * 60)
    await club.wait(1)
    await club.slash(voter, "stop")
    await club.wait(60)
    assert not club.free, "an old vote must not end the game by itself"
    await club.slash(voter, "stop")
    assert "was stopped" in text(club.board())


@pytest.mark.parametrize("click_first", [True, False])
@pytest.mark.instant_discord
async def test_an_answer_and_the_deadline_together_give_one_outcome(club, click_first):
    await club.start(players=4)
    mover, board = club.mover(), club.board()
    guess = buttons(board)["1"]["custom_id"]
    await club.wait(89.999)
    if click_first:
        club.tap(mover, board, guess)
        await club.until_heard()
    club.clock.move_to(club.clock.now() + 1)
    if not click_first:
        club.tap(mover, board, guess)
    await club.env.settle()
    [action] = await club.bot.store.actions(club.table().id)
    assert action.by_timer != click_first
    assert click_first or "had moved on" in club.told(mover)


async def test_time_without_a_connection_is_charged_to_nobody(club):
    await club.start()
    await club.wait(30)
    await club.gateway("disconnect")
    await club.wait(300)
    await club.gateway("resumed")
    await club.wait(59)
    assert club.table().game.moves == 0
    await club.wait(1)
    assert club.table().game.moves > 0


async def test_a_vote_to_stop_stays_on_the_board_when_the_timer_moves(club):
    await club.start(players=3, timer=30)
    await club.slash(club.waiter(), "stop")
    await club.wait(31)
    assert "Stop the game? 1/2 votes\n⏰ " in text(club.board())


async def test_a_slow_games_pause_says_that_it_runs_out_and_does(club):
    await club.start(timer="none")
    await club.slash(club.mover(), "pause")
    assert "goes on by itself" in text(club.board())
    await club.jump(24 * HOUR)
    assert club.table().running
