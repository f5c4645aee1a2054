"""Computer players that answer after a human spread of time, and slip as people do."""

from collections import Counter
from dataclasses import dataclass

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayers, Level
from engines.figure.components import FIGURES, PASS, Answer, Card, Die, Figure, Question
from engines.figure.view import View


@dataclass(frozen=True)
class Spotter:
    typical_time: int
    accuracy: float

    def __call__(
        self, view: View, legal: tuple[Answer, ...], chance: Chance, effort: float
    ) -> Advice[Answer]:
        assert view.card is not None
        # Three draws together make a bell from half to one and a half times the typical time.
        time = round(self.typical_time * (0.5 + sum(chance.fraction() for _ in range(3)) / 3))
        open_dice = [die for die in view.dice if view.card.answer(die) in legal]
        if not open_dice:
            return Advice(PASS, "The right figure has been taken.", time // 4)
        die = chance.choice(open_dice)
        slips = [answer for answer in _near_misses(view.card, die) if answer in legal]
        if slips and chance.fraction() >= self.accuracy:
            return Advice(chance.choice(slips), "It looks right at a glance.", time)
        return Advice(view.card.answer(die), _reason(die), time)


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


def _reason(die: Die) -> str:
    if not isinstance(die, Question):
        return "That is how many there are."
    return {
        Question.ONCE: "It is on the card just once.",
        Question.MISSING: "It is nowhere on the card.",
        Question.MOST: "Its colour is the commonest, and so is its shape.",
    }[die]


PLAYERS: ComputerPlayers = {
    Level.EASY: Spotter(9000, 0.70),
    Level.NORMAL: Spotter(5500, 0.85),
    Level.HARD: Spotter(3000, 0.95),
}
