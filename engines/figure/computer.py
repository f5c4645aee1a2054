"""Computer players that answer about as fast as people do, and make the same mistakes."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayers, Level
from engines.figure.components import FIGURES, PASS, Answer, Card, Die, Figure, Question
from engines.figure.view import View


class Reason(Enum):
    """Why an answer is advised."""

    ONCE = auto()
    MISSING = auto()
    MOST = auto()
    COUNTED = auto()
    RIGHT_FIGURE_TAKEN = auto()
    LOOKS_RIGHT = auto()
    """The answer is a deliberate mistake."""


_REASONS: dict[Die, Reason] = {
    Question.ONCE: Reason.ONCE,
    Question.MISSING: Reason.MISSING,
    Question.MOST: Reason.MOST,
}


@dataclass(frozen=True)
class HumanLikePlayer:
    typical_time: int
    """Milliseconds from the card to the answer."""
    accuracy: float
    """The share of its answers that are right."""

    def __call__(
        self, view: View, legal: tuple[Answer, ...], chance: Chance, effort: float
    ) -> Advice[Answer]:
        assert view.card is not None
        # The mean of three draws gives a bell curve, from half to one and a half times the typical time.
        time = round(self.typical_time * (0.5 + sum(chance.fraction() for _ in range(3)) / 3))
        open_dice = [die for die in view.dice if view.card.answer(die) in legal]
        if not open_dice:
            return Advice(PASS, Reason.RIGHT_FIGURE_TAKEN, time // 4)
        die = chance.choice(open_dice)
        mistakes = [answer for answer in _near_misses(view.card, die) if answer in legal]
        if mistakes and chance.fraction() >= self.accuracy:
            return Advice(chance.choice(mistakes), Reason.LOOKS_RIGHT, time)
        return Advice(view.card.answer(die), _REASONS.get(die, Reason.COUNTED), time)


def _near_misses(card: Card, die: Die) -> list[Answer]:
    """A count that is off by one, a figure that is nearly as rare, or one that is half right."""
    right = card.answer(die)
    if not isinstance(right, Figure):
        return [right - 1, right + 1]
    if die is Question.MOST:
        return [
            figure for figure in FIGURES if (figure.colour is right.colour) != (figure.shape is right.shape)
        ]
    counts = Counter(placed.figure for placed in card.placed)
    return [figure for figure in sorted(FIGURES, key=counts.__getitem__)[:4] if figure != right]


PLAYERS: ComputerPlayers = {
    Level.EASY: HumanLikePlayer(9000, 0.70),
    Level.NORMAL: HumanLikePlayer(5500, 0.85),
    Level.HARD: HumanLikePlayer(3000, 0.95),
}
