"""The failings of `test_pitfalls.py` that any game can have, tried on each of the others.

Reactions and races are in `test_figure.py`. `tests/conformance` looks for leaks in every game.
"""

import pytest

from bench.positions import sensible_move
from cogs.games.registry import GAMES as PRESENTERS
from cogs.screens.game import board_screen
from cogs.screens.ids import Verb, control_id
from engines.chance import Chance
from tables import timers
from tests.bot.test_pitfalls import slow_drawing
from tests.support.club import open_club
from tests.support.reading import alt, text
from tests.support.waiting import until

GAMES = [key for key in PRESENTERS if key != "figure-it"]
TURN_BASED = [key for key in GAMES if not PRESENTERS[key].engine.real_time]
WITH_SECRETS = [key for key in GAMES if PRESENTERS[key].secret]
each_game = pytest.mark.parametrize("game", GAMES)


async def begin(club, game, **options):
    """Figure as a duel, which stays on one message. Make the Shape past its hidden throws."""
    await club.start(game, **options, **({"mode": "duel"} if game == "figure" else {}))
    while getattr(club.table().view(None), "mover", 0) is None:
        await move(club)
    await until_asked(club)


async def until_asked(club):
    while not club.table().prompt.waiting:
        await club.wait(1)
    await club.wait(0.5)


def next_move(club):
    table = club.table()
    choice = sensible_move(table, table.prompt.waiting[0], Chance("pitfalls", str(table.game.moves)))
    return control_id(table.id, Verb.MOVE, choice, table.prompt.number)


async def move(club, message=None):
    await until_asked(club)
    click = club.tap(club.mover(), message or club.board(), next_move(club))
    await club.env.settle()
    return click


async def moves_made(club):
    return sum(row.seat is not None for row in await club.bot.store.actions(club.table().id))


def assert_board_is_store(club):
    [board] = club.boards()
    [picture] = board_screen(club.table(), PRESENTERS[club.table().engine.key]).pictures
    assert club.png(board) == picture.png()


@each_game
async def test_after_a_restart_the_old_board_works_and_no_clock_has_run(club, game):
    await begin(club, game)
    for _ in range(3):
        await move(club)
    board, made, turn = club.board(), await moves_made(club), club.table().prompt.turn
    await club.restart(down_for=1800)
    await club.wait(10)
    assert (await moves_made(club), club.table().prompt.turn) == (made, turn)
    await move(club, board)
    assert await moves_made(club) == made + 1
    assert_board_is_store(club)


@each_game
async def test_a_deserted_table_closes_after_a_restart_and_a_moderator_can_free_the_channel(club, game):
    await begin(club, game)
    await club.slash(club.moderator, "stop")
    assert club.free
    await begin(club, game)
    await club.restart()
    for _ in range(60):
        if not club.free:
            await club.jump(120)
    assert club.free


@pytest.mark.parametrize("game", WITH_SECRETS)
async def test_dms_that_close_in_mid_game_give_one_notice_and_no_more_tries(club, game):
    await begin(club, game)
    before = len(club.calls())
    club.close_dms(club.bob)
    for _ in range(4):
        await move(club)
    [notice] = club.saying("can't send you DMs")
    await club.click(club.bob, PRESENTERS[game].secret, notice)
    assert alt(club.private(club.bob)) != alt(club.board())
    assert sum(f"/channels/{club.bob.user.dm_channel.id}/" in call for call in club.calls(before)) == 1
    assert_board_is_store(club)


@each_game
async def test_a_purged_board_comes_back_once_and_a_deleted_channel_ends_the_table(club, game):
    await begin(club, game)
    made = await moves_made(club)
    club.tap(club.mover(), club.board(), next_move(club))
    club.backend.messages[club.channel.id].clear()
    await club.env.settle()
    await club.wait(3)
    assert await moves_made(club) == made + 1
    assert_board_is_store(club)
    club.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert club.free


@each_game
async def test_a_lost_permission_is_named_and_the_table_plays_in_text_or_pauses(club, game):
    await begin(club, game)
    made = await moves_made(club)
    await club.deny(attach_files=True)
    await move(club)
    assert await moves_made(club) == made + 1
    assert "**Attach Files**" in text(club.board())
    assert club.board().attachments == []
    await club.deny(view_channel=True)
    await club.wait(3)
    assert not club.table().running


@each_game
async def test_a_slow_picture_is_acknowledged_and_a_refused_answer_made_good(club, game, monkeypatch):
    await begin(club, game)
    before = club.table().game.moves
    with slow_drawing(monkeypatch):
        click = club.tap(club.mover(), club.board(), next_move(club))
        await until(lambda: club.table().game.moves > before)
        club.clock.move_to(club.clock.now() + 2000)
        await until(lambda: click.responded)
    await club.env.settle()
    assert_board_is_store(club)

    made = await moves_made(club)
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await move(club)
    assert await moves_made(club) == made + 1
    assert_board_is_store(club)


@pytest.mark.parametrize("game", TURN_BASED)
async def test_the_timer_needs_no_token_and_a_click_that_meets_it_is_too_late(club, game):
    await begin(club, game, timer=3600)
    await move(club)
    mover, late, made = club.mover(), next_move(club), await moves_made(club)
    await club.jump(50 * 60)
    before = len(club.calls())
    club.clock.move_to(timers.turn_ends(club.table()))
    click = club.tap(mover, club.board(), late)
    await club.env.settle()
    played = (await club.bot.store.actions(club.table().id))[made:]
    assert {row.by_timer for row in played} == {True}
    assert click.responded
    assert not any("/webhooks/" in call for call in club.calls(before))
    assert_board_is_store(club)


@each_game
async def test_a_double_click_is_one_move_and_ten_moves_leave_one_picture(club, game):
    await begin(club, game)
    mover, control, made = club.mover(), next_move(club), await moves_made(club)
    clicks = [club.tap(mover, club.board(), control)]
    club.clock.move_to(club.clock.now() + 30)
    clicks.append(club.tap(mover, club.board(), control))
    await club.env.settle()
    assert await moves_made(club) == made + 1
    assert all(click.responded for click in clicks)
    assert "had moved on" in club.told(mover)
    for _ in range(3 if game == "figure" else 9):  # Five can win a duel.
        await move(club)
    await club.slash(club.ann, "stop")  # Changes the text alone.
    await club.wait(2)
    assert_board_is_store(club)


@each_game
async def test_names_stay_text_ping_nobody_and_get_a_label_in_pictures(tmp_path, game):
    async with open_club(tmp_path, ("@everyone `", "ᚠᚢᚦ **a**", "Cy")) as club:
        await begin(club, game)
        await move(club)
        await club.resign(club.bob)
        assert "**\\@\u200beveryone \\`** wins!" in text(club.board())
        assert "Player 2 is **ᚠᚢᚦ \\*\\*a\\*\\***" in text(club.board())
        assert not any(one.mention_everyone or one.ping_user_ids for one in club.boards())
