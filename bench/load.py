"""A busy bot, and one that starts with very many tables."""

import asyncio
import os
import statistics
import time
from bisect import bisect_left
from itertools import cycle
from random import Random

import psutil

from bench import latency, memory, probe
from bench.bot_process import BotProcess, open_bot_process
from bench.busy_tables import BusyTables
from bench.probe import Readings
from bench.samples import percentile
from cogs.games.registry import GAMES
from simulator.low_cost import at_low_cost
from simulator.service import SimulatedDiscord

_EVERY_AGAINST_HARD = 10
_SETTLE_SECONDS = 5


async def under_load(
    tables: int, moves_a_second: int, seconds: int, head_start: int = 10, niceness: int = 0
) -> dict[str, float]:
    """The clicks begin `head_start` seconds after the bot has woken.

    With `niceness`, the simulated Discord lets the bot's loop go first. A click's time includes its delay.
    """
    async with open_bot_process(SimulatedDiscord(round_trip=0)) as bot:
        busy = BusyTables(bot)
        await busy.seat(tables, list(GAMES), _EVERY_AGAINST_HARD)
        await _start(bot)
        if niceness and hasattr(os, "nice"):
            os.nice(niceness)
        await asyncio.sleep(head_start)
        process = psutil.Process(bot.pid)
        readings = Readings.of(bot.folder)
        lags_before, thoughts_before = len(readings.lags), len(readings.thoughts)
        began, cpu_before, stolen_before = time.monotonic(), _cpu(process), _stolen()
        clicking = asyncio.create_task(_click_steadily(bot, busy, moves_a_second, began + seconds))
        samples = []
        while not clicking.done():
            samples.append(await asyncio.to_thread(memory.sample, process, time.monotonic() - began))
            await asyncio.wait([clicking], timeout=min(5, seconds / 4))
            bot.require_alive()
        clicking.result()
        cpu, calls = _cpu(process) - cpu_before, sum(at >= began for at in busy.calls)
        stolen, readings = _stolen() - stolen_before, Readings.of(bot.folder)
        lags, thoughts = readings.lags[lags_before:], readings.thoughts[thoughts_before:] or [0]
    return {
        **latency.summary(busy.clicks),
        "moves a second": len(busy.clicks) / seconds,
        "move by DM to the board, median s": statistics.median(busy.board_lags or [0]),
        "move by DM to the board, p99 s": percentile(busy.board_lags or [0], 0.99),
        "a computer's thought, p99 s": percentile(thoughts, 0.99),
        "event loop lag, p99 ms": 1000 * percentile(lags, 0.99),
        "event loop lag, longest ms": 1000 * max(lags),
        **memory.summary(samples),
        "CPU with workers, % of a core": 100 * cpu / seconds,
        "CPU that the hypervisor took, %": 100 * stolen / seconds,
        "counted calls a second": calls / seconds,
        "counted calls a move": calls / len(busy.clicks),
        "calls refused with 429": bot.discord.api.rate_limited_calls,
        "errors in the bot's log": bot.errors_logged,
    }


async def _click_steadily(bot: BotProcess, busy: BusyTables, moves_a_second: int, end: float) -> None:
    """At random moments, as strangers would, and whether or not the bot keeps up."""
    chance, due = Random(0), time.monotonic()
    channels = cycle(chance.sample(busy.channels, len(busy.channels)))
    with at_low_cost():
        while due < end and time.monotonic() < end:
            await asyncio.sleep(max(0.001, due - time.monotonic()))
            if await busy.act(next(channels)):
                due += chance.expovariate(moves_a_second)
        # Still inside the block: the garbage collection that follows it would hold up the last answers.
        unshown, last_call = [click for click in busy.clicks if not click.shown], end + _SETTLE_SECONDS
        await bot.until(lambda: all(click.shown for click in unshown) or time.monotonic() > last_call)


async def start_up(tables: int) -> dict[str, float]:
    """Without real-time games: a race that is under way is shown at once, while other boards take turns."""
    async with open_bot_process(SimulatedDiscord(round_trip=0)) as bot:
        busy = BusyTables(bot)
        await busy.seat(tables, [key for key, presenter in GAMES.items() if not presenter.engine.real_time])
        began = time.monotonic()
        await _start(bot)
        took = time.monotonic() - began
        await asyncio.sleep(_SETTLE_SECONDS)
        readings, calls = Readings.of(bot.folder), sorted(busy.calls)
    return {
        "launch until all clocks run, s": took,
        "  of that loading and waking tables": readings.loaded[0] + readings.woke[0],
        "event loop lag, longest ms": 1000 * max(readings.lags),
        "most calls in a second": max(bisect_left(calls, at + 1) - index for index, at in enumerate(calls)),
    }


async def _start(bot: BotProcess) -> None:
    await bot.start(probe.PRELUDE)
    await bot.until(lambda: Readings.of(bot.folder).woke)


def _cpu(process: psutil.Process) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in (process, *process.children()))


def _stolen() -> float:
    """Seconds in which a core of this virtual machine was given to another."""
    return float(getattr(psutil.cpu_times(), "steal", 0))
