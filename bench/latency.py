"""From a click to its answer at Discord, commit and picture included, on an idle bot."""

import asyncio
import statistics
from itertools import cycle

from bench.crowd import Click, Crowd
from bench.figures import percentile
from bench.host import open_host
from bench.positions import PRESENTERS

_TABLES = 10
_BETWEEN_CLICKS = 0.06
"""Long enough for the other messages of the move before to be written."""


async def click_times(clicks: int, warm_up: int) -> dict[str, float]:
    async with open_host() as host:
        crowd = Crowd(host)
        await crowd.seat(_TABLES, list(PRESENTERS))
        await host.start()
        channels = cycle(crowd.channels)
        while len(crowd.clicks) < warm_up + clicks:
            if click := await crowd.act(next(channels)):
                await host.until(lambda: click.shown)
            await asyncio.sleep(_BETWEEN_CLICKS)
    measured = crowd.clicks[warm_up:]
    return {
        **summary(measured),
        "slowest of all, warm-up included, ms": max(waits(crowd.clicks)),
        "calls a move under the global limit": sum(at > measured[0].sent for at in crowd.calls) / clicks,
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
