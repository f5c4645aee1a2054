"""What a computer player is. Each game has its own in `engines/<game>/computer.py`."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Generic, TypeAlias

from engines.chance import Chance
from engines.contract import ActionT

PAUSE = 2000
"""Milliseconds before a computer moves: time for people to follow the last move, and for it to think."""
_LEAST_DOUBT = 0.01


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"
    """Only the games of strategy have one."""


COMPUTER_NAMES = {
    Level.EASY: ("🐣 Pip", "🐌 Moss", "🐸 Puddle", "🐹 Crumb", "🐞 Dot", "🐑 Fluff", "🐢 Amble"),
    Level.NORMAL: ("🐼 Bamboo", "🦔 Bramble", "🐧 Waddle", "🦦 Ripple", "🐨 Gumleaf", "🦝 Bandit", "🐝 Hum"),
    Level.HARD: ("🦊 Sly", "🦉 Athene", "🐙 Inky", "🐺 Howl", "🦅 Talon", "🐉 Ember", "🐈 Sphinx"),
    Level.MASTER: ("🦁 Rex", "🐘 Sage", "🐋 Fathom", "🐯 Blaze", "🦚 Plume", "🦍 Summit", "🦄 Myth"),
}
"""An emoji and a name for each computer at a table."""


@dataclass(frozen=True)
class Advice(Generic[ActionT]):
    action: ActionT
    why: object = None
    """A fact of the game's own, which its presenter words for a hint. Only the hard level needs one."""
    pause: int = PAUSE
    """Milliseconds from the question to the answer. It must not depend on a secret."""


class OutOfSteps(Exception):
    """A search has used up its budget."""


ComputerPlayer: TypeAlias = Callable[[Any, tuple[Any, ...], Chance, float], Advice[Any]]
"""From a seat's view, its legal actions, a stream of chance and an effort, to a choice.

Effort, from 0 to 1, scales a count of steps and never a time, so the same
arguments give the same choice on any machine. It must be picklable, since it runs in
another process.
"""

ComputerPlayers: TypeAlias = Mapping[str, ComputerPlayer]
"""A game's levels, and any baselines for the arena."""

Rater: TypeAlias = Callable[[Any, Sequence[Any], Chance, float], list[float]]
"""Like a computer player, but it gives the seat's chance of winning after each action, from 0 to 1.

The actions may be any of the legal ones. A shared win counts as its share. Effort 1 is a master's work.
"""


def levels_of(players: ComputerPlayers) -> list[Level]:
    """The levels that a game has, the weakest first."""
    return [level for level in Level if level in players]


def logistic(log_odds: float) -> float:
    """The chance that has these log-odds."""
    return (1 + math.tanh(log_odds / 2)) / 2


def unproven(chance: float) -> float:
    """Keeps a chance off 0 and 1, for a search that cannot be sure of a result that it foresees."""
    return min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT)


def play_at_random(
    view: object, legal: tuple[ActionT, ...], chance: Chance, effort: float
) -> Advice[ActionT]:
    return Advice(chance.choice(legal))
