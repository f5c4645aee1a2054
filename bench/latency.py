"""From a click to its answer at Discord, commit and picture included, on an idle bot."""

import asyncio
import statistics
from itertools import cycle

from bench.bot_process import open_bot_process
from bench.busy_tables import BusyTables, Click
from bench.samples import percentile
from cogs.games.registry import GAMES
from simulator.service import SimulatedDiscord

_TABLES = 30
"""So many that no channel comes near its rate limit."""
_BETWEEN_CLICKS = 0.06
"""Long enough for the other messages of the move before to be written."""


async def click_times(clicks: int, warm_up: int) -> dict[str, float]:
    async with open_bot_process(SimulatedDiscord(round_trip=0)) as bot:
        busy = BusyTables(bot)
        await busy.seat(_TABLES, list(GAMES))
        await bot.start()
        channels = cycle(busy.channels)
        while len(busy.clicks) < warm_up + clicks:
            if click := await busy.act(next(channels)):
                await bot.until(lambda: click.shown)
            await asyncio.sleep(_BETWEEN_CLICKS)
    measured = busy.clicks[warm_up:]
    return {
        **summary(measured),
        "slowest of all, warm-up included, ms": max(waits(busy.clicks)),
        "counted calls a move": sum(at > measured[0].sent for at in busy.calls) / clicks,
        "calls refused with 429": bot.discord.api.rate_limited_calls,
    }


def waits(clicks: list[Click]) -> list[float]:
    """In milliseconds, until the move is shown. One that never is has no end."""
    return [1000 * (click.shown - click.sent) if click.shown else float("inf") for click in clicks]


def summary(clicks: list[Click]) -> dict[str, float]:
    shown = waits(clicks)
    answers = [1000 * (click.answered - click.sent) if click.answered else float("inf") for click in clicks]
    return {
        "moves": len(clicks),
        "clicks refused": sum(click.refused for click in clicks),
        "click to picture, median ms": statistics.median(shown),
        "click to picture, p99 ms": percentile(shown, 0.99),
        "click to picture, slowest ms": max(shown),
        "click to answer, slowest ms": max(answers),
        "moves that wait for 1 call, %": 100 * sum(click.calls == 1 for click in clicks) / len(clicks),
    }
