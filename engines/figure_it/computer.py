"""Figure It's computer players, and the baselines that the arena measures them against."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from math import exp, prod

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayers, Level
from engines.figure_it.components import NUMBERS
from engines.figure_it.reading import Counts, by_habit, chances
from engines.figure_it.view import Rack, View

# Among numbers that are about equally likely, hard picks by chance, so that its guess tells little.
_SPREAD = 0.04
_WIDE_SPREAD = 0.2
_LAST_TILES = 3
_NORMAL_READS = 0.5
"""The share of its turns on which normal weighs the others' guesses."""
_NORMAL_MEMORY = 2
"""How many of each rival's last guesses normal remembers."""
_EASY_FORGETS = 0.6
"""The share of its turns on which easy ignores the tiles in sight."""


@dataclass(frozen=True)
class Likely:
    """Why a number is advised: the probability that it is on the rack."""

    probability: float


def plausible(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    """Names any number that could be on its rack."""
    return Advice(chance.choice(view.possible()))


def counter(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    """Names the number with the most unseen tiles."""
    unseen = view.unseen()
    return Advice(max(chance.shuffled(view.possible()), key=unseen.__getitem__))


def easy(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    """Counts tiles, but often just plays a number that there are many of, forgetting what it has seen."""
    if chance.fraction() < _EASY_FORGETS:
        return Advice(chance.weighted({number: number for number in NUMBERS}))
    return counter(view, legal, chance, effort)


def normal(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    """Mostly counts, and now and then reads the others by their last guesses."""
    if chance.fraction() >= _NORMAL_READS:
        return counter(view, legal, chance, effort)
    return Advice(chance.weighted(_softmax(chances(view, by_habit(view, _NORMAL_MEMORY)), _SPREAD)))


def hard(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    odds = chances(view, by_habit(view))
    number = chance.weighted(_hard_weights(view, odds))
    return Advice(number, Likely(odds[number]))


def _hard_weights(view: View, odds: dict[int, float]) -> dict[int, float]:
    """How likely hard is to name each number. Early guesses tell the others most, so they vary more."""
    assert view.seat is not None
    return _softmax(odds, _WIDE_SPREAD if view.racks[view.seat].hidden > _LAST_TILES else _SPREAD)


def _softmax(odds: dict[int, float], spread: float) -> dict[int, float]:
    """Weights that sum to 1. The smaller the spread, the more they favour the likeliest number."""
    weights = {number: exp(odd / spread) for number, odd in odds.items()}
    return {number: weight / sum(weights.values()) for number, weight in weights.items()}


def informed_reader(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    """Takes every rival for hard, and works out exactly what hard would have guessed at each rack."""

    def likelihood(rack: Counts) -> float:
        return prod(
            1e-9 + _hard_policy(_rivals_view(view, rack, moment)).get(guess.number, 0)
            for moment, guess in enumerate(view.guesses)
            if guess.seat != view.seat
        )

    odds = chances(view, likelihood)
    return Advice(max(odds, key=odds.__getitem__))


@lru_cache(maxsize=8192)
def _hard_policy(view: View) -> dict[int, float]:
    return _hard_weights(view, chances(view, by_habit(view)))


def _rivals_view(view: View, own: Counts, moment: int) -> View:
    """What the maker of a guess saw then, if the viewer's hidden rack is `own`."""
    guesser, earlier = view.guesses[moment].seat, view.guesses[:moment]

    def rack_then(seat: int, rack: Rack) -> Rack:
        hidden_now = Counter(dict(zip(NUMBERS, own, strict=True)) if seat == view.seat else rack.faces)
        found = tuple(guess.number for guess in earlier if guess.seat == seat and guess.right)
        faces = tuple(sorted((hidden_now + Counter(rack.found[len(found) :])).elements()))
        misses = tuple(guess.number for guess in earlier if guess.seat == seat and not guess.right)
        return Rack(len(faces), None if seat == guesser else faces, found, misses, resigned=False)

    racks = tuple(rack_then(seat, rack) for seat, rack in enumerate(view.racks))
    return replace(view, seat=guesser, racks=racks, guesses=earlier, mover=guesser, extra_guess=False)


PLAYERS: ComputerPlayers = {
    Level.EASY: easy,
    Level.NORMAL: normal,
    Level.HARD: hard,
    "plausible": plausible,
    "counter": counter,
    "reader": informed_reader,
}
