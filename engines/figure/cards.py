"""Ours: each game makes its own cards from its seed, in whole numbers so that every machine agrees."""

import itertools
from collections import Counter
from functools import cache, lru_cache
from typing import TypeAlias

from engines.chance import Chance
from engines.figure.components import CARD_HEIGHT, CARD_WIDTH, COUNTS, FIGURES, Card, Figure, Placed, Shape
from engines.figure.layouts import LAYOUTS, Layout

DECK_SIZE = 54
MOST_FIGURES = 22
"""More would not fit on a card at a size that a phone can show."""
SMALLEST_RADIUS = 30
_EDGE, _GAP = 12, 10
_SYMMETRIES = ((0, 2, 1, 3, 5, 4, 6, 8, 7), (0, 1, 2, 6, 7, 8, 3, 4, 5), (0, 3, 6, 1, 4, 7, 2, 5, 8))
"""Swapping the last two colours, the last two shapes, and colours with shapes."""

Answers: TypeAlias = tuple[bytes, bytes, bytes]
"""For each card of a deck the figures that are missing, there once, and "most", as indices into FIGURES."""
_Disc: TypeAlias = tuple[int, int, int]


def make_card(seed: str, number: int) -> Card:
    """The game's card of this number, from 0. After 54, the next deck is made."""
    missing, once, most = (column[number % DECK_SIZE] for column in _deck_answers(seed, number // DECK_SIZE))
    chance = Chance(seed, f"card {number}")
    counts = chance.choice(_tallies(_relative_to(most, missing), _relative_to(most, once)))
    figures = [
        figure for index, figure in enumerate(FIGURES) for _ in range(counts[_relative_to(most, index)])
    ]
    shapes = Counter(figure.shape for figure in figures)
    layouts = [layout for layout in LAYOUTS if Counter(slot.shape for slot in layout.slots) <= shapes]
    while True:
        layout = chance.choice(layouts)
        if placed := _arrange(layout, chance.shuffled(figures), chance):
            mirrored = chance.below(2) == 1
            return Card(layout.motif, mirrored, tuple(map(_mirror, placed)) if mirrored else placed)


def _relative_to(origin: int, index: int) -> int:
    """A figure's index once shapes and colours are renamed so that `origin` is the first."""
    return (index // 3 - origin // 3) % 3 * 3 + (index - origin) % 3


@cache
def _tallies(missing: int, once: int) -> list[tuple[int, ...]]:
    """Every way to count a card whose first figure is "most". Some pairs have none."""
    if len({0, missing, once}) < 3:
        return []
    # Searching is slow, so a pair reuses the result of a pair that is symmetric to it.
    for twin in _SYMMETRIES:
        if (twin[missing], twin[once]) < (missing, once):
            return [tuple(counts[index] for index in twin) for counts in _tallies(twin[missing], twin[once])]
    tallies = []
    for seven in itertools.product((2, 3, 4), repeat=7):
        counts = list(seven)
        for index, count in sorted([(missing, 0), (once, 1)]):
            counts.insert(index, count)
        if (
            sum(counts) <= MOST_FIGURES
            and _first_leads(sum(counts[:3]), sum(counts[3:6]), sum(counts[6:]))
            and _first_leads(sum(counts[::3]), sum(counts[1::3]), sum(counts[2::3]))
        ):
            tallies.append(tuple(counts))
    return tallies


def _first_leads(first: int, second: int, third: int) -> bool:
    """Whether the first total is the greatest alone, and all three are within `COUNTS`."""
    return COUNTS[0] <= second < first <= COUNTS[-1] and COUNTS[0] <= third < first


@lru_cache(maxsize=1024)
def _deck_answers(seed: str, deck: int) -> Answers:
    """Each figure is each answer six times. Answers are swapped about until every card can be made."""
    chance = Chance(seed, f"deck {deck}")
    columns = [chance.shuffled(list(range(len(FIGURES))) * (DECK_SIZE // len(FIGURES))) for _ in range(3)]
    missing, once, most = columns

    def possible(card: int) -> bool:
        return bool(_tallies(_relative_to(most[card], missing[card]), _relative_to(most[card], once[card])))

    for card in range(DECK_SIZE):
        while not possible(card):
            column, other = chance.choice(columns), chance.below(DECK_SIZE)
            column[card], column[other] = column[other], column[card]
            if other < card and not possible(other):
                column[card], column[other] = column[other], column[card]
    return bytes(missing), bytes(once), bytes(most)


def _arrange(layout: Layout, figures: list[Figure], chance: Chance) -> tuple[Placed, ...] | None:
    """Fill the layout's slots and scatter the other figures around them; `None` if they find no room."""
    placed = []
    for slot in layout.slots:
        figure = next(figure for figure in figures if figure.shape is slot.shape)
        figures.remove(figure)
        placed.append(Placed(figure, slot.x, slot.y, slot.radius, slot.tilt, slot.smiles))
    taken = [(one.x, one.y, _reach(one.radius)) for one in placed] + list(layout.keep_clear)
    # Few sizes and tilts, so that the renderer can reuse its cached sprites.
    sizes = 3 if layout.slots else 6
    radii = sorted((SMALLEST_RADIUS + 5 * chance.below(sizes) for _ in figures), reverse=True)
    for figure, radius in zip(figures, radii, strict=True):
        spot = _free_spot(_reach(radius), taken, chance)
        if spot is None:
            return None
        taken.append(spot)
        placed.append(
            Placed(
                figure,
                spot[0],
                spot[1],
                radius,
                0 if figure.shape is Shape.CIRCLE else 12 * chance.below(5) - 24,
            )
        )
    return tuple(placed)


def _reach(radius: int) -> int:
    """The radius of the room that a figure needs: a tenth more, since a square's corners stick out."""
    return radius * 11 // 10


def _free_spot(reach: int, taken: list[_Disc], chance: Chance) -> _Disc | None:
    margin = reach + _EDGE
    width, height = CARD_WIDTH - 2 * margin, CARD_HEIGHT - 2 * margin
    for _ in range(200):
        y, x = divmod(chance.below(width * height), width)
        x, y = x + margin, y + margin
        if all((x - a) ** 2 + (y - b) ** 2 >= (reach + other + _GAP) ** 2 for a, b, other in taken):
            return x, y, reach
    return None


def _mirror(placed: Placed) -> Placed:
    return Placed(placed.figure, CARD_WIDTH - placed.x, placed.y, placed.radius, -placed.tilt, placed.smiles)
