"""A short chaos run, and proof that it notices a bot that breaks each promise."""

import asyncio
import sys
from random import Random

import pytest

import cli
from bench.chaos import run
from bench.chaos.players import Plan
from bench.chaos.promises import BrokenPromise, Promise
from bench.chaos.run import ChaosOptions, Report, run_chaos
from bench.chaos.troubles import Trouble, deal
from simulator.faults import CALL_FAULTS, Fault, RandomFaults

SHOWS_WITHOUT_STORING = """
from dataclasses import replace
from tables.storage import TableStorage
save = TableStorage.save
async def forgetful(self, table, tell_owner):
    if not table.game or table.game.moves < 2:
        await save(self, table, tell_owner)
    return replace(table, unsaved_moves=())
TableStorage.save = forgetful
"""
PLAYS_TWICE = """
from tables import play
act = play.act
def twice(table, now, user_id, prompt, text):
    table = act(table, now, user_id, prompt, text)
    return act(table, now, table.players[table.prompt.waiting[0]].id, table.prompt.number, text)
play.act = twice
"""
SWAPS_THE_DMS = """
from cogs.messages import table as messages
dm_screen = messages.dm_screen
messages.dm_screen = lambda table, face, seat, extras: dm_screen(table, face, 1 - seat, extras)
"""
STOPS_TAKING_MOVES = """
from tables import play
act = play.act
play.act = lambda table, *rest: table if table.game.moves == 2 else act(table, *rest)
"""
NEVER_SHOWS_THE_RESULT = """
from cogs.messages.table import TableMessages
compose = TableMessages._board_screen
TableMessages._board_screen = lambda self: compose(self) if self.table.live else self.board._attempted
"""
BREAKAGES = {
    Promise.NOT_LOST: (SHOWS_WITHOUT_STORING, "saw what the store does not hold"),
    Promise.NOT_DOUBLED: (PLAYS_TWICE, "move 2 is stored, but no tap"),
    Promise.SECRET: (SWAPS_THE_DMS, "got the view of seat"),
    Promise.NOT_STUCK: (STOPS_TAKING_MOVES, "after 2 moves: nothing for"),
    Promise.BOARD_IS_STORE: (NEVER_SHOWS_THE_RESULT, "the channel says"),
}

MOVES_NO_CLOCK = """
from tables import timers
timers.excuse_outage = lambda table, *rest: table
"""
MISSES_FREEZES = """
from tables.clock import Clock
Clock.watch = lambda self: None
"""
IS_ALWAYS_HEALTHY = """
from cli import monitoring
monitoring._is_storing = lambda bot: True
"""
WAITS_FOR_WORKERS = """
from workers import pool
pool._SILENT_CHECKS = pool._SILENT_CHECKS_AT_START = 10**6
"""
SCORES_NOTHING = """
from tables.night import party
party.points_for = lambda ranks: (0,) * len(ranks)
"""
TAKES_BACK_UNASKED = """
from engines.log import TAKE_BACK, Move
from tables import play
act = play.act
def undone(table, *rest):
    table = act(table, *rest)
    return play.apply_move(table, Move(table.game.last_move.seat, TAKE_BACK, 0))
play.act = undone
"""
UNREADY = [
    (Trouble.CLOCK_BACK, MOVES_NO_CLOCK, Promise.NOT_CHARGED),
    (Trouble.FREEZE, MISSES_FREEZES, Promise.NOT_CHARGED),
    (Trouble.REFUSED_WRITES, IS_ALWAYS_HEALTHY, Promise.TRUE_HEALTH),
    (Trouble.HUNG_WORKERS, WAITS_FOR_WORKERS, Promise.REPLACED),
]


async def test_the_five_games_a_night_and_reactions_survive_faults_troubles_and_kills():
    report = await run_chaos(ChaosOptions(games=7, kills=2, seed=1))
    assert report.breaches == []
    assert (report.counts["games finished"], report.counts["kills"]) == (7, 2)
    assert report.counts["errors in the bot's log"] == 0, report.log
    assert [fault for fault in Fault if not report.counts[fault]] == []
    expected = (*deal(len(Trouble), Random(0)), "nights", "reactions", "clocks checked")
    assert [name for name in expected if not report.counts[name]] == []


def test_every_hundred_calls_meet_each_fault_once():
    faults = RandomFaults(0.01, Random(0))
    for _ in range(5):
        met = [faults.draw(CALL_FAULTS) for _ in range(100)]
        assert sorted(filter(None, met)) == sorted(CALL_FAULTS)


@pytest.mark.logs_errors
async def test_a_bot_that_breaks_a_promise_is_caught_at_it():
    plans = [Plan("figure-it", 2)]
    trials = [
        ChaosOptions(1, 0, 0, plans, troubles=(), fault_share=0, patience=12, prelude=code)
        for code, _ in BREAKAGES.values()
    ]
    reports = await asyncio.gather(*map(run_chaos, trials))  # At once, since they mostly wait.
    for (promise, (_, details)), report in zip(BREAKAGES.items(), reports, strict=True):
        [breach] = report.breaches
        assert breach.promise is promise
        assert details in str(breach)


@pytest.mark.logs_errors
@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop a process")
async def test_a_bot_that_is_unready_for_trouble_is_caught():
    # The game stands still after eight moves, so that it outlasts the check and the run ends soon after.
    stops_later = STOPS_TAKING_MOVES.replace("== 2", "== 8")
    trials = [
        ChaosOptions(1, 0, 0, [Plan("primary", 2)], [trouble], 0, patience=15, prelude=code + stops_later)
        for trouble, code, _ in UNREADY
    ]
    reports = await asyncio.gather(*map(run_chaos, trials))
    for (_, _, promise), report in zip(UNREADY, reports, strict=True):
        assert {breach.promise for breach in report.breaches} - {Promise.NOT_STUCK} == {promise}


@pytest.mark.logs_errors
async def test_a_take_back_that_nobody_agreed_to_is_caught():
    trial = ChaosOptions(1, 0, 0, [Plan("primary", 2)], (), 0, prelude=TAKES_BACK_UNASKED)
    [breach] = (await run_chaos(trial)).breaches
    assert "a take-back that not all agreed to" in str(breach)


@pytest.mark.logs_errors
async def test_a_night_that_scores_wrongly_is_caught():
    night = Plan("figure-it", 2, at_night=True)
    [breach] = (await run_chaos(ChaosOptions(1, 0, 0, [night], (), 0, prelude=SCORES_NOTHING))).breaches
    assert breach.promise is Promise.SCORED


@pytest.mark.parametrize(("breaches", "status"), [([], 0), ([BrokenPromise(Promise.SECRET, "seat 1")], 1)])
def test_a_breach_is_a_failing_exit(monkeypatch, breaches, status):
    async def reported(options, on_game_over):
        return Report(breaches=breaches)

    monkeypatch.setattr(run, "run_chaos", reported)
    assert cli.main(["bench", "chaos"]) == status
