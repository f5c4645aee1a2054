"""Chance drawn from a table's secret seed."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

T = TypeVar("T")

_DRAW_RANGE = 1 << 64


class Chance:
    """A stream of draws, fixed by a seed and a purpose.

    Draw n is the first 8 bytes of SHA-256("seed/purpose/n"), so a stored game
    replays on any Python, and one purpose's draws say nothing about another's.
    """

    def __init__(self, seed: str, purpose: str) -> None:
        self._prefix = f"{seed}/{purpose}/"
        self._draws = 0

    def below(self, bound: int) -> int:
        """A uniform whole number from 0 to `bound - 1`."""
        if not 0 < bound <= _DRAW_RANGE:
            raise ValueError(f"cannot draw below {bound}")
        unbiased = _DRAW_RANGE - _DRAW_RANGE % bound
        while True:
            digest = hashlib.sha256(f"{self._prefix}{self._draws}".encode()).digest()
            self._draws += 1
            draw = int.from_bytes(digest[:8], "big")
            if draw < unbiased:
                return draw % bound

    def fork(self) -> "Chance":
        """A stream that may be handed on: it does not hold the seed."""
        return Chance(f"{self.below(_DRAW_RANGE):x}", "fork")

    def fraction(self) -> float:
        """From 0 up to 1."""
        return self.below(1 << 53) / (1 << 53)

    def weighted(self, weights: Mapping[T, float]) -> T:
        mark = self.fraction() * sum(weights.values())
        for item, weight in weights.items():
            mark -= weight
            if mark < 0:
                return item
        return max(weights, key=weights.__getitem__)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates, from the last place to the first."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result
