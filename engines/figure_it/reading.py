"""Reading one's own rack from the others' guesses.

Each rack that the viewer could hold is weighed by how likely it is to be dealt
and by how well it explains what the others, who can see it, have guessed.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from math import comb, prod
from typing import TypeAlias

from engines.figure_it.components import NUMBERS
from engines.figure_it.view import View

Counts: TypeAlias = tuple[int, ...]
"""How many tiles of each number, from 1 to 7."""
Likelihood: TypeAlias = Callable[[Counts], float]
"""How well a hidden rack explains the guesses so far."""

# How people guess: the most unseen copies, anything possible, or in proportion to the unseen copies.
_HABITS = (0.45, 0.3, 0.25)
_BLUFF = 0.02


def chances(view: View, likelihood: Likelihood) -> dict[int, float]:
    """For each number, the probability that the viewer holds it."""
    assert view.seat is not None
    possible = view.possible()
    unseen = tuple(count if number in possible else 0 for number, count in view.unseen().items())
    held, total = dict.fromkeys(possible, 0.0), 0.0
    for rack in _racks(unseen, view.racks[view.seat].hidden):
        weight = prod(map(comb, unseen, rack)) * likelihood(rack)
        total += weight
        for number in possible:
            if rack[number - 1]:
                held[number] += weight
    return {number: weight / total for number, weight in held.items()}


def _racks(unseen: Counts, size: int) -> Iterator[Counts]:
    if len(unseen) == 1:
        yield from [(size,)] if size <= unseen[0] else []
        return
    for count in range(max(0, size - sum(unseen[1:])), min(unseen[0], size) + 1):
        for rest in _racks(unseen[1:], size - count):
            yield (count, *rest)


def by_habit(view: View, memory: int | None = None) -> Likelihood:
    """Each rival keeps to one of the usual habits. With a `memory`, only so many last guesses count."""
    rivals = [
        _evidence(view, seat)[-memory if memory else 0 :]
        for seat in range(len(view.racks))
        if seat != view.seat
    ]

    def likelihood(rack: Counts) -> float:
        weight = 1.0
        for evidence in rivals:
            counting, anything, proportional = _HABITS
            for named, with_my_rack in evidence:
                unseen = [count - mine for count, mine in zip(with_my_rack, rack, strict=True)]
                options = [count for count in unseen if count > 0] or [1]
                copies, most = max(unseen[named], 0), max(options)
                counting *= _BLUFF / 7 + (copies == most) / options.count(most)
                anything *= _BLUFF / 7 + (copies > 0) / len(options)
                proportional *= _BLUFF / 7 + copies / sum(options)
            weight *= counting + anything + proportional
        return weight

    return likelihood


def _evidence(view: View, seat: int) -> list[tuple[int, Counts]]:
    """Each guess of a rival, with what they could not see then, plus the viewer's hidden rack."""
    rack = view.racks[seat]
    unseen = Counter(view.unseen()) + Counter(rack.found + (rack.faces or ()))
    evidence = []
    for guess in view.guesses:
        if guess.seat == seat:
            evidence.append((guess.number - 1, tuple(unseen[number] for number in NUMBERS)))
            unseen[guess.number] = unseen[guess.number] - 1 if guess.right else 0
    return evidence
