"""Who sits with whom."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from engines.chance import Chance

_STARTS = 3
_MANY = 30
"""More people get one start: it seats them well enough, and the event loop waits meanwhile."""


def table_sizes(people: int, allowed: range) -> list[int]:
    """As few tables as will do, as even as can be. Computers fill one that is too small for the game."""
    tables = math.ceil(people / allowed[-1])
    return [people // tables + (number < people % tables) for number in range(tables)]


def seat(
    people: Sequence[int], allowed: range, earlier: Iterable[Sequence[int]], chance: Chance
) -> list[tuple[int, ...]]:
    """Tables at which as few as possible meet again, and nobody is left with a computer twice."""
    met: Counter[tuple[int, int]] = Counter()
    for table in earlier:
        pairs = list(combinations(table, 2)) or [(table[0], table[0])]
        met.update([*pairs, *((b, a) for a, b in pairs)])

    def cost(table: Sequence[int]) -> int:
        return sum(met[pair] ** 2 for pair in list(combinations(table, 2)) or [(table[0], table[0])])

    def cost_with(person: int, table: Sequence[int], instead_of: int) -> int:
        """Of one person's meetings at a table, if they sat in another's place there."""
        others = [one for one in table if one != instead_of] or [person]
        return sum(met.get((person, other), 0) ** 2 for other in others)

    def attempt() -> list[list[int]]:
        waiting = iter(chance.shuffled(people))
        tables = [[next(waiting) for _ in range(size)] for size in table_sizes(len(people), allowed)]
        improved = True
        while improved:
            improved = False
            for one, other in combinations(tables, 2):
                for i, j in ((i, j) for i in range(len(one)) for j in range(len(other))):
                    a, b = one[i], other[j]
                    before = cost_with(a, one, a) + cost_with(b, other, b)
                    if before and cost_with(b, one, a) + cost_with(a, other, b) < before:
                        one[i], other[j], improved = b, a, True
        return tables

    best = min(
        (attempt() for _ in range(1 if len(people) > _MANY else _STARTS)),
        key=lambda tables: sum(map(cost, tables)),
    )
    return [tuple(table) for table in best]
