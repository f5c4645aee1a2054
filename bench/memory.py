"""A bot's memory, and whether it grows."""

import statistics
from collections.abc import Sequence
from typing import NamedTuple

import psutil

_QUARTERS = ("first", "second", "third", "last")


class Sample(NamedTuple):
    """In MB. The libraries that the workers share with the bot count once."""

    seconds: float
    bot: float
    workers: float

    @property
    def total(self) -> float:
        return self.bot + self.workers


def sample(bot: psutil.Process, seconds: float) -> Sample:
    workers = sum(worker.memory_full_info().uss for worker in bot.children())
    return Sample(seconds, bot.memory_info().rss / 1e6, workers / 1e6)


def summary(samples: Sequence[Sample]) -> dict[str, float]:
    figures = {"memory with workers, most MB": max(one.total for one in samples)}
    for number, name in enumerate(_QUARTERS):
        quarter = samples[number * len(samples) // 4 : (number + 1) * len(samples) // 4] or samples
        figures[f"  mean of the {name} quarter"] = statistics.mean(one.total for one in quarter)
    late = samples[len(samples) // 2 :]
    hours = [one.seconds / 3600 for one in late]
    return {
        **figures,
        "  trend of the last half, MB an hour": _slope(hours, [one.total for one in late]),
        "    of that the workers": _slope(hours, [one.workers for one in late]),
    }


def _slope(times: Sequence[float], values: Sequence[float]) -> float:
    return statistics.linear_regression(times, values).slope if len(times) > 1 else float("nan")
