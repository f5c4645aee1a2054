"""The photo of two players, reduced to the rows in which their pawns stand.

That leaves about 350 photos of 100,000, so an array can hold a number for each.
"""

from functools import cache
from itertools import combinations_with_replacement, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from engines.chance import Chance
from engines.contract import Seat
from engines.graduation.components import PAWNS, Card, Components, Deck
from engines.graduation.forecast import Forecast
from engines.graduation.photo import Photo

Lineup: TypeAlias = tuple[tuple[int, ...], tuple[int, ...]]
"""The row of each of the seat's pawns, and of each of the rival's."""

_SAMPLES = 2
_BY_NEIGHBOURS = (Card.BEST_FRIEND, Card.MAKE_SPACE)
"""What these do depends on the very places, so it is taken from several photos with the same rows."""


class Rows:
    def __init__(self, components: Components) -> None:
        self.forecast = Forecast(components, 2, ())
        self.cards = list(dict.fromkeys(components.deck(Deck.GREEN)))
        self._components = components
        self._row_of = [row for row, _ in components.cells]
        teams = list(combinations_with_replacement(range(1, components.back_row + 1), PAWNS))
        lineups = [
            (own, rival)
            for own, rival in product(teams, teams)
            if all((own + rival).count(row) <= len(components.places_in(row)) for row in own)
        ]
        self._numbers = {lineup: number for number, lineup in enumerate(lineups)}
        points = np.array([0, *components.row_points])[np.array(lineups)].sum(axis=2)
        self.leads: NDArray[np.int64] = points[:, 1] - points[:, 0]
        """By how many points the seat's pawns stand better."""
        self.own_uses = self._uses(lineups)
        """By card, use, sample and lineup: the lineup that follows."""
        swapped = np.array([self._numbers[rival, own] for own, rival in lineups])
        self.rival_uses = swapped[self.own_uses[..., swapped]]

    def number(self, photo: Photo, seat: Seat) -> int:
        own = tuple([row for row, owner in zip(self._row_of, photo, strict=True) if owner == seat])
        rival = tuple([row for row, owner in zip(self._row_of, photo, strict=True) if owner == 1 - seat])
        return self._numbers[own, rival]

    def _uses(self, lineups: list[Lineup]) -> NDArray[np.int64]:
        chance, found = Chance("rows", "samples"), {}
        for number, lineup in enumerate(lineups):
            photos = [self._sample(lineup, chance) for _ in range(_SAMPLES)]
            for index, card in enumerate(self.cards):
                for sample, photo in enumerate(photos):
                    if sample == 0 or card in _BY_NEIGHBOURS:
                        following = list({self.number(after, 0) for after in self.forecast.uses(photo, card)})
                    found[index, sample, number] = following
        uses = np.zeros((len(self.cards), max(map(len, found.values())), _SAMPLES, len(lineups)), np.int64)
        for (index, sample, number), following in found.items():
            # Repeats fill the array, and change no choice.
            uses[index, :, sample, number] = (following * uses.shape[1])[: uses.shape[1]]
        return uses

    def _sample(self, lineup: Lineup, chance: Chance) -> Photo:
        photo: list[Seat | None] = [None] * len(self._row_of)
        for seat, rows in enumerate(lineup):
            for row in rows:
                free = [place for place in self._components.places_in(row) if photo[place] is None]
                photo[chance.choice(free)] = seat
        return tuple(photo)


rows_of = cache(Rows)
