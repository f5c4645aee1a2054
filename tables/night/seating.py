"""Who sits with whom."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations, product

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

    costs = {a: {b: met.get((a, b), 0) ** 2 for b in people} for a in people}

    def cost(table: Sequence[int]) -> int:
        return sum(costs[a][b] for a, b in list(combinations(table, 2)) or [(table[0], table[0])])

    def attempt() -> list[list[int]]:
        waiting = iter(chance.shuffled(people))
        tables = [[next(waiting) for _ in range(size)] for size in table_sizes(len(people), allowed)]
        _swap_while_it_helps(tables, costs)
        return tables

    best = min(
        (attempt() for _ in range(1 if len(people) > _MANY else _STARTS)),
        key=lambda tables: sum(map(cost, tables)),
    )
    return [tuple(table) for table in best]


def _swap_while_it_helps(tables: list[list[int]], costs: Mapping[int, Mapping[int, int]]) -> None:
    """`costs[a][b]` is that of seating two together, and `costs[a][a]` that of seating one alone."""

    def costs_at(table: list[int]) -> dict[int, int]:
        """Of each person with all the others at this table. Kept, since thousands of swaps are tried."""
        return {
            person: sum(map(row.__getitem__, table)) - (row[person] if person in table else 0)
            for person, row in costs.items()
        }

    def gain(at: int, leaves: int, comes: int) -> int:
        if len(tables[at]) == 1:
            return costs[leaves][leaves] - costs[comes][comes]
        return known[at][leaves] - known[at][comes] + costs[comes][leaves]

    known, improved = [costs_at(table) for table in tables], True
    while improved:
        improved = False
        for (here, one), (there, other) in combinations(enumerate(tables), 2):
            for i, j in product(range(len(one)), range(len(other))):
                a, b = one[i], other[j]
                if gain(here, a, b) + gain(there, b, a) > 0:
                    one[i], other[j], improved = b, a, True
                    known[here], known[there] = costs_at(one), costs_at(other)
