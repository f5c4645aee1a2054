"""Nobody pays for the host's trouble: a clock that jumps, a freeze, refused writes, a kill during a job."""

import asyncio
import re
import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from prometheus_client import CollectorRegistry

from cli import main
from cli.monitoring import gauge_readings, note_health
from db.database import StoreError
from engines.computer import Level
from engines.figure.components import Mode
from tables import puzzles
from tables.clock import DAY, SECOND
from tables.night.model import Phase
from tests.bot import test_figure as figure
from tests.bot.test_hosts_and_privacy import dump, my_data
from tests.bot.test_replays import finished
from tests.support import night as nights
from tests.support.computer_players import dies
from tests.support.figure_it import miss, play_to_win
from tests.support.reading import text
from tests.support.waiting import until
from workers.pool import WorkerFailed

pytestmark = pytest.mark.logs_errors


@pytest.fixture(autouse=True)
def _only_the_database_is_logged_as_an_error(caplog):
    yield
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"]
    assert [error for error in errors if not error.startswith("The database ")] == []


async def on_the_writer(club, statement):
    await club.bot.store.database._writer._connection.run(lambda it: it.execute(statement).fetchall())


@asynccontextmanager
async def writes_refused(club):
    await on_the_writer(club, "PRAGMA query_only = ON")
    yield
    await on_the_writer(club, "PRAGMA query_only = OFF")


def clock_set_by(seconds):
    async def trouble(club):
        club.clock.wrong_by += seconds
        club.clock.now()  # As the clock's watch does twice a second.
        await club.settle()

    return trouble


def restart_with_clock_set_by(seconds):
    async def trouble(club):
        await club.bot.services.tables.note_alive()
        await club.kill_bot()
        await club.start_bot(clock_wrong_by=seconds)

    return trouble


async def freeze(club):
    club.clock.freeze(100)
    await club.settle()


async def sleep(club):
    """The true time passes, and the monotonic clock misses it."""
    await clock_set_by(100)(club)


async def full_disk(club):
    async with writes_refused(club):
        await club.slash(club.people[7], "pings", turn="off")
        await club.wait(95)
    while club.bot.services.outages.missing:
        await club.wait(0.1)


TROUBLES = {
    "clock back": clock_set_by(-30),
    "clock back an hour": clock_set_by(-3600),
    "clock forward an hour": clock_set_by(3600),
    "clock back at a restart": restart_with_clock_set_by(-3600),
    "clock forward at a restart": restart_with_clock_set_by(600),
    "freeze": freeze,
    "sleep": sleep,
    "full disk": full_disk,
}
each_trouble = pytest.mark.parametrize("trouble", TROUBLES.values(), ids=TROUBLES)


def about(seconds):
    """Calls to Discord, and the test's own taps, take a little time."""
    return pytest.approx(seconds, abs=2.5)


def countdown(club, message):
    """Seconds left, for a reader whose clock agrees with the host's."""
    system_time = club.env.clock.now().timestamp() + club.clock.wrong_by
    return int(re.search(r"<t:(\d+):R>", text(message))[1]) - system_time


@each_trouble
async def test_a_turn_keeps_the_time_that_it_had_left(club, trouble):
    await club.start()
    await club.wait(40)
    await trouble(club)
    await club.wait(1)
    assert countdown(club, club.board()) == about(49)
    await club.wait(45)
    assert club.table().game.moves == 0
    await club.wait(8)
    assert club.table().game.last_move.by_timer


@each_trouble
async def test_a_lobby_stays_open_for_its_quarter_of_an_hour(club, trouble):
    await club.lobby()
    await club.jump(14 * 60)
    await trouble(club)
    await club.wait(50)
    assert not club.free
    await club.wait(15)
    assert club.free


@each_trouble
@pytest.mark.parametrize("mode", [Mode.SOLO, Mode.DUEL])
async def test_solo_and_duel_are_charged_nothing_and_go_on(club, trouble, mode):
    if mode is Mode.SOLO:
        await club.slash(club.ann, "figure", mode="solo")
    else:
        await club.start("figure", mode=mode)
    await figure.to_open_card(club)
    before = figure.state(club).scores[0]
    await trouble(club)
    await figure.to_open_card(club)
    await club.click(club.ann, figure.right(club), club.private(club.ann) if mode is Mode.SOLO else None)
    assert figure.state(club).scores[0] == before + 1
    assert 0 < figure.state(club).time_spent < 3 * SECOND


@each_trouble
async def test_a_nights_vote_is_neither_cut_short_nor_drawn_out(club, trouble):
    await nights.gather(club, 3)
    await club.click(club.ann, "Start", nights.scoreboard(club))
    await nights.vote(club, club.ann, "primary")
    await trouble(club)
    await club.wait(50)
    assert nights.night(club).phase is Phase.VOTING
    assert countdown(club, nights.scoreboard(club)) == about(10)
    await club.wait(13)
    assert nights.night(club).phase is Phase.PLAYING


@each_trouble
async def test_a_nights_round_keeps_its_time(club, trouble):
    await nights.gather(club, 2, minutes=5)
    await nights.pick_game(club, "figure-it")
    before = countdown(club, nights.scoreboard(club))
    await trouble(club)
    await club.wait(1)
    assert countdown(club, nights.scoreboard(club)) == about(before - 1)


@each_trouble
async def test_a_computer_moves_without_delay_afterwards(club, trouble):
    await club.start_with_computer("figure-it", "easy")
    while not club.table().people_waited_for:
        await club.wait(1)
    await miss(club)
    await trouble(club)
    await club.wait(15)
    assert club.table().people_waited_for
    assert not club.table().game.last_move.by_timer


async def test_a_clock_set_back_refuses_no_tap_and_times_never_fall(club):
    await club.start()
    await miss(club)
    await miss(club)
    await clock_set_by(-30)(club)
    await miss(club)
    first, second, third = [move.at for move in await club.bot.store.actions(club.table().id)]
    assert first < second < third < second + 2 * SECOND


async def test_a_card_stays_up_when_the_clock_is_set_but_not_after_a_freeze(club):
    await figure.racing(club)
    prompt = club.table().prompt
    await clock_set_by(-30)(club)
    assert club.table().prompt == prompt
    await freeze(club)
    assert club.table().prompt.number > prompt.number


async def test_a_freeze_in_the_middle_of_a_commit_is_excused_too(club):
    await club.start()
    storage = club.bot.services.tables.storage
    save = storage.save

    async def frozen_once(*arguments, **options):
        storage.save = save
        club.clock.freeze(100)
        return await save(*arguments, **options)

    storage.save = frozen_once
    await miss(club)
    await club.wait(85)
    assert club.table().game.moves == 1


async def test_after_a_lasting_correction_dates_follow_the_system_clock(club):
    today = puzzles.day_of(club.clock.now())
    await club.start()
    await clock_set_by(2 * DAY / SECOND)(club)
    await play_to_win(club, club.ann)
    [result] = (await club.bot.store.people.export(club.ann.id))["results"]
    await club.slash(club.ann, "daily")
    [attempt] = club.bot.services.tables.all
    assert (puzzles.day_of(result["ended_at"]), attempt.puzzle.day) == (today + 2, today + 2)


async def is_healthy(club, monkeypatch):
    monkeypatch.setenv("PARLOUR_DATA_DIR", str(club.folder))
    await note_health(club.bot, club.folder / "alive-0")
    return main(["health"]) == 0


async def test_refused_writes_fail_the_health_check_until_they_work_again(club, monkeypatch):
    await club.start()
    mover = club.mover()
    assert await is_healthy(club, monkeypatch)
    async with writes_refused(club):
        await miss(club)
        assert "save" in club.told(mover)
        assert not await is_healthy(club, monkeypatch)
        await club.wait(95)
        assert not await is_healthy(club, monkeypatch)
    await club.wait(3)
    assert await is_healthy(club, monkeypatch)
    assert club.mover() is mover
    await miss(club)
    assert club.table().game.moves == 1


async def test_the_metrics_tell_refused_writes_from_a_lost_gateway(club):
    def connected_and_storing():
        registry = CollectorRegistry()
        for gauge, read in gauge_readings(club.bot, registry).items():
            gauge.set(read())
        return [registry.get_sample_value(name) for name in ("parlour_connected", "parlour_storing")]

    await club.start()
    async with writes_refused(club):
        await miss(club)
        assert connected_and_storing() == [0, 0]
    await club.wait(15)
    assert connected_and_storing() == [1, 1]
    await club.gateway("disconnect")
    await club.wait(5)
    assert connected_and_storing() == [0, 1]


async def test_a_table_that_alone_is_refused_stands_still_and_holds_up_no_other(club, monkeypatch):
    await club.start(channel=(side := club.thread()))
    await club.start()
    await on_the_writer(
        club,
        f"CREATE TEMP TRIGGER refuse BEFORE UPDATE ON tables WHEN OLD.id = '{club.table().id}'"
        " BEGIN SELECT RAISE(ABORT, 'damaged'); END",
    )
    await miss(club)
    await club.wait(95)
    assert club.table(side).game.last_move.by_timer
    assert not await is_healthy(club, monkeypatch)
    await on_the_writer(club, "DROP TRIGGER refuse")
    await club.wait(10)
    assert await is_healthy(club, monkeypatch)
    assert (club.table().game.moves, countdown(club, club.board()) > 75) == (0, True)


def refuse_writes_after(club, writes):
    database = club.bot.store.database
    transact, left = database._transact, iter(range(writes))

    async def failing_soon(work):
        if next(left, None) is None:
            raise StoreError("the disk is full")
        await transact(work)

    database._transact = failing_soon


@pytest.mark.parametrize("writes", range(4))
async def test_figure_goes_on_soon_whichever_write_was_the_first_to_be_refused(club, writes):
    await club.start("figure")
    refuse_writes_after(club, writes)
    await club.wait(75)
    del club.bot.store.database._transact
    await club.wait(12)
    await club.react(club.ann, answer := figure.right(club))
    assert figure.state(club).scores[0] == 1 or figure.takes(club) == [(0, answer)]


# Stored jobs


def stored_jobs(club):
    with closing(sqlite3.connect(club.folder / "parlour.db")) as database:
        return database.execute("SELECT kind FROM jobs").fetchall()


@pytest.mark.parametrize("writes", range(1, 6))
@pytest.mark.parametrize("restart", [True, False])
async def test_an_erasure_that_is_cut_short_is_finished(club, writes, restart):
    await club.start()
    await play_to_win(club, club.ann)
    await club.start(players=3)
    question = await my_data(club, club.bob, "Erase it")
    refuse_writes_after(club, writes)
    await club.click(club.bob, "Yes, erase it", question)
    assert stored_jobs(club) == [("erasure",)]
    if restart:
        await club.restart()
    else:
        del club.bot.store.database._transact
    await club.wait(15)
    assert [line for line in dump(club).splitlines() if str(club.bob.id) in line or "Bob" in line] == []


async def test_a_promised_gif_comes_once_after_a_restart(club):
    _, replay = await finished(club)
    making = []

    async def never_done(*_):
        making.append(asyncio.current_task())
        await asyncio.Event().wait()

    club.bot.services.slow_jobs.run = never_done
    await club.click(club.cy, "Post as GIF", replay)
    [handler] = await until(lambda: making)
    await club.kill_bot()
    handler.cancel()
    await club.start_bot()
    await club.wait(1)
    [posted] = club.saying("with **Ann** and **Bob**")
    assert (club.file(posted)[0], stored_jobs(club)) == ("replay.gif", [])


async def test_a_gif_that_fails_is_explained_and_not_tried_for_ever(club):
    _, replay = await finished(club)

    async def failing(*_):
        raise WorkerFailed("it hung")

    club.bot.services.slow_jobs.run = failing
    await club.click(club.cy, "Post as GIF", replay)
    assert ("couldn't make the GIF" in club.told(club.cy), stored_jobs(club)) == (True, [])


async def test_a_hint_whose_worker_dies_twice_is_explained(club, monkeypatch):
    await club.start(hints=True)
    monkeypatch.setitem(club.bot.services.presenters["figure-it"].computer_players, Level.HARD, dies)
    await club.click(club.mover(), "More")
    await club.click(club.mover(), "Hint", club.private(club.mover()))
    assert "couldn't work that out" in club.told(club.mover())


async def test_a_daily_puzzle_whose_worker_fails_is_explained_and_costs_no_try(club, monkeypatch):
    async def failing(*_):
        raise WorkerFailed("it hung")

    with monkeypatch.context() as patch:
        patch.setattr(club.bot.services.slow_jobs, "run", failing)
        await club.slash(club.ann, "daily")
    assert "couldn't work that out" in club.told(club.ann)
    await club.slash(club.ann, "daily")
    [table] = club.bot.services.tables.all
    assert table.puzzle.day == puzzles.day_of(club.clock.now())


async def test_a_clock_that_is_hours_ahead_does_not_post_the_board_anew_at_every_move(club):
    await club.start()
    await clock_set_by(2 * 3600)(club)
    await miss(club)
    board = club.board()
    await miss(club)
    assert club.boards() == [board]


async def test_a_gif_that_discord_finds_too_large_is_made_smaller(club):
    _, replay = await finished(club)
    limits = []

    async def as_large_as_allowed(_work, _pictures, most_bytes):
        limits.append(most_bytes)
        return b"GIF89a".ljust(min(most_bytes, 1000))

    club.bot.services.slow_jobs.run = as_large_as_allowed
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=413, code=40005)
    await club.click(club.cy, "Post as GIF", replay)
    [posted] = club.saying("with **Ann** and **Bob**")
    assert len(club.file(posted)[1]) == limits[1] == 500


async def test_a_gif_in_a_server_with_limited_uploads_gives_that_reason(club):
    _, replay = await finished(club)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=400001)
    await club.click(club.cy, "Post as GIF", replay)
    assert "limited uploads" in club.told(club.cy)
