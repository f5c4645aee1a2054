"""The computer players of Pebbles. Whoever always leaves a multiple of four takes the last pebble."""

from dataclasses import dataclass

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayers, Level, play_at_random
from engines.pebbles.view import MOST_A_TURN, View

_NORMAL_COUNTS_FROM = 8


@dataclass(frozen=True)
class Reason:
    """A fact for a hint, which the presenter words."""

    wins: bool


def hard(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    spare = view.heap % (MOST_A_TURN + 1)
    return Advice(spare or 1, Reason(wins=spare > 0))


def normal(view: View, legal: tuple[int, ...], chance: Chance, effort: float) -> Advice[int]:
    player = hard if view.heap <= _NORMAL_COUNTS_FROM else play_at_random
    return player(view, legal, chance, effort)


PLAYERS: ComputerPlayers = {Level.EASY: play_at_random, Level.NORMAL: normal, Level.HARD: hard}
