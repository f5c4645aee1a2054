"""Graduation's computer players."""

from engines.chance import Chance
from engines.computer import Advice, Level, Minds
from engines.graduation.actions import Action
from engines.graduation.greedy import gain
from engines.graduation.view import View

_PAUSE = 1500
"""Short, since a turn has several prompts."""


def greedy(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Advice[Action]:
    action = max(chance.shuffled(legal), key=lambda action: gain(view, action))
    return Advice(action, "It gains the most at once.", _PAUSE)


MINDS: Minds = {**dict.fromkeys(Level, greedy), "greedy": greedy}
