"""A busy bot, and one that starts with very many tables."""

import asyncio
import statistics
import time
from bisect import bisect_left
from itertools import cycle
from random import Random

import psutil

from bench import latency, memory, probe
from bench.crowd import Crowd
from bench.figures import percentile
from bench.host import Host, open_host
from bench.positions import PRESENTERS
from bench.probe import Readings
from bench.wire.haste import in_haste
from tables.workers import give_way

_EVERY_AGAINST_HARD = 10
_SETTLE_SECONDS = 5


async def under_load(
    tables: int, moves_a_second: int, seconds: int, head_start: int = 10, niceness: int = 0
) -> dict[str, float]:
    """The clicks begin `head_start` seconds after the bot has woken.

    With `niceness`, the simulated Discord lets the bot's loop go first. A click's time includes its delay.
    """
    async with open_host() as host:
        crowd = Crowd(host)
        await crowd.seat(tables, list(PRESENTERS), _EVERY_AGAINST_HARD)
        await _start(host)
        if niceness:
            give_way(niceness)
        await asyncio.sleep(head_start)
        bot = psutil.Process(host.pid)
        readings = Readings.of(host.folder)
        lags_before, thoughts_before = len(readings.lags), len(readings.thoughts)
        began, cpu_before, stolen_before = time.monotonic(), _cpu(bot), _stolen()
        clicking = asyncio.create_task(_click_steadily(host, crowd, moves_a_second, began + seconds))
        samples = []
        while not clicking.done():
            samples.append(await asyncio.to_thread(memory.sample, bot, time.monotonic() - began))
            await asyncio.wait([clicking], timeout=min(5, seconds / 4))
            host.require_alive()
        clicking.result()
        cpu, calls = _cpu(bot) - cpu_before, sum(at >= began for at in crowd.calls)
        stolen, readings = _stolen() - stolen_before, Readings.of(host.folder)
        lags, thoughts = readings.lags[lags_before:], readings.thoughts[thoughts_before:] or [0]
    return {
        **latency.summary(crowd.clicks),
        "moves a second": len(crowd.clicks) / seconds,
        "move by DM to the board, median s": statistics.median(crowd.board_lags or [0]),
        "move by DM to the board, p99 s": percentile(crowd.board_lags or [0], 0.99),
        "a computer's thought, p99 s": percentile(thoughts, 0.99),
        "event loop lag, p99 ms": 1000 * percentile(lags, 0.99),
        "event loop lag, longest ms": 1000 * max(lags),
        **memory.summary(samples),
        "CPU with workers, % of a core": 100 * cpu / seconds,
        "CPU that the hypervisor took, %": 100 * stolen / seconds,
        "calls a second under the global limit": calls / seconds,
        "errors in the bot's log": host.errors_logged,
    }


async def _click_steadily(host: Host, crowd: Crowd, moves_a_second: int, end: float) -> None:
    """At random moments, as strangers would, and whether or not the bot keeps up."""
    chance, due = Random(0), time.monotonic()
    channels = cycle(chance.sample(crowd.channels, len(crowd.channels)))
    with in_haste():
        while due < end and time.monotonic() < end:
            await asyncio.sleep(max(0.001, due - time.monotonic()))
            if await crowd.act(next(channels)):
                due += chance.expovariate(moves_a_second)
        # Still in haste: the garbage collection that follows it would hold up the last answers.
        unshown, last_call = [click for click in crowd.clicks if not click.shown], end + _SETTLE_SECONDS
        await host.until(lambda: all(click.shown for click in unshown) or time.monotonic() > last_call)


async def start_up(tables: int) -> dict[str, float]:
    """Without Figure: a race that is under way is shown at once, and not in the trickle."""
    async with open_host() as host:
        crowd = Crowd(host)
        await crowd.seat(
            tables, [key for key, presenter in PRESENTERS.items() if not presenter.engine.real_time]
        )
        began = time.monotonic()
        await _start(host)
        took = time.monotonic() - began
        await asyncio.sleep(_SETTLE_SECONDS)
        readings, calls = Readings.of(host.folder), sorted(crowd.calls)
    return {
        "launch until all clocks run, s": took,
        "  of that loading and waking tables": readings.loaded[0] + readings.woke[0],
        "event loop lag, longest ms": 1000 * max(readings.lags),
        "most calls in a second": max(bisect_left(calls, at + 1) - index for index, at in enumerate(calls)),
    }


async def _start(host: Host) -> None:
    await host.start(probe.PRELUDE)
    await host.until(lambda: Readings.of(host.folder).woke)


def _cpu(process: psutil.Process) -> float:
    return sum(sum(one.cpu_times()[:2]) for one in (process, *process.children()))


def _stolen() -> float:
    """Seconds in which a core of this virtual machine was given to another."""
    return float(getattr(psutil.cpu_times(), "steal", 0))
