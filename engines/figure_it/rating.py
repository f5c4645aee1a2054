"""A guess's chance to win, for a review.

The guess itself is right with the probability that its maker could read. From there on the game counts as
a race in which every guess is right as often as a usual one. So a bluff counts as a guess thrown away.
"""

from collections.abc import Sequence
from functools import lru_cache

from engines.chance import Chance
from engines.contract import Seat
from engines.figure_it.components import DEALS, TILES
from engines.figure_it.reading import by_habit, chances
from engines.figure_it.view import View

_USUALLY_RIGHT = {1: 0.42, 2: 0.61, 3: 0.74, 4: 0.84, 5: 0.89, 6: 0.94, 7: 0.98}
"""By the tiles left on a rack: how often normal's guess was right, in 150 games of two to four."""

Race = tuple[int, ...]
"""The tiles that each player lacks, beginning with the one who guesses."""


def rate(view: View, actions: Sequence[int], chance: Chance, effort: float) -> list[float]:
    """A `Rater`."""
    assert view.seat is not None
    racks = view.racks[view.seat :] + view.racks[: view.seat]
    race = tuple(rack.hidden for rack in racks if not rack.resigned)
    a_turn = len(TILES) if view.keep_guessing else DEALS[len(racks)].guesses_a_turn
    if_right = _if_right(race, a_turn - view.extra_guess, a_turn)[0]
    if_wrong, odds = _handed_on(race, a_turn)[0], chances(view, by_habit(view))
    return [if_wrong + odds.get(number, 0) * (if_right - if_wrong) for number in actions]


def _turned(race: Race, by: Seat) -> Race:
    return race[by:] + race[:by]


def _if_right(race: Race, guesses_left: int, a_turn: int) -> list[float]:
    """Each player's chance to win, if the guess that is being made is right."""
    race = (race[0] - 1, *race[1:])
    if not race[0]:
        return [1.0] + [0.0] * (len(race) - 1)
    if guesses_left == 1:
        return _handed_on(race, a_turn)
    right = _USUALLY_RIGHT[race[0]]
    both = zip(_if_right(race, guesses_left - 1, a_turn), _handed_on(race, a_turn), strict=True)
    return [right * if_right + (1 - right) * if_wrong for if_right, if_wrong in both]


@lru_cache(maxsize=1 << 14)
def _handed_on(race: Race, a_turn: int) -> list[float]:
    """Each player's chance to win once the first one's turn is over. A round of misses changes nothing."""
    wins, all_wrong, count = [0.0] * len(race), 1.0, len(race)
    for guesser in (*range(1, count), 0):
        right = _USUALLY_RIGHT[race[guesser]]
        for place, win in enumerate(_if_right(_turned(race, guesser), a_turn, a_turn)):
            wins[(guesser + place) % count] += all_wrong * right * win
        all_wrong *= 1 - right
    return [win / (1 - all_wrong) for win in wins]
