"""Ours: Figure for a crowd. A card has one die, and a figure is not used up by whoever taps it."""

from dataclasses import dataclass

from engines.chance import Chance
from engines.figure.cards import make_card
from engines.figure.components import FIGURES, Card, Question
from engines.figure.rules import write_answer
from engines.quiz import Quiz


@dataclass(frozen=True)
class Asked:
    card: Card
    die: Question


class FigureQuiz(Quiz[Asked]):
    choices = tuple(map(write_answer, FIGURES))

    def card(self, seed: str, number: int) -> Asked:
        """Each three cards have each question once, so that no short game is all of one kind."""
        three, place = divmod(number, len(Question))
        return Asked(make_card(seed, number), Chance(seed, f"questions {three}").shuffled(Question)[place])

    def answer(self, card: Asked) -> str:
        return write_answer(card.card.answer(card.die))
