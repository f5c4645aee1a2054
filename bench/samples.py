"""Summing up samples."""

from collections.abc import Sequence


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[int(share * (len(samples) - 1))]
