"""The figures, the dice, a card and the options."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import Final, Literal, TypeAlias

from engines.contract import GameOptions


# Ours: all nine of these colours and shapes are stock emoji, so they work as reactions everywhere.
class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"
    BLUE = "blue"


class Shape(StrEnum):
    CIRCLE = "circle"
    SQUARE = "square"
    HEART = "heart"


@dataclass(frozen=True)
class Figure:
    colour: Colour
    shape: Shape


FIGURES = tuple(Figure(colour, shape) for shape in Shape for colour in Colour)
COUNTS = range(3, 11)
"""How many figures of one colour, or of one shape, a card can have."""


class Question(StrEnum):
    ONCE = "once"
    MISSING = "missing"
    MOST = "most"


Die: TypeAlias = Question | Colour | Shape
"""A face of a question die or of the counting die."""

PASS: Final = "pass"
Answer: TypeAlias = Figure | int | Literal["pass"]

CARD_WIDTH, CARD_HEIGHT = 752, 580


@dataclass(frozen=True)
class Placed:
    """One figure on a card, with its centre and radius in the card's pixels."""

    figure: Figure
    x: int
    y: int
    radius: int
    tilt: int
    """In degrees, clockwise."""
    smiles: bool = False


class Motif(StrEnum):
    """What some of a card's figures form together. It is decoration, and no rule depends on it."""

    SCATTER = "scatter"
    HOUSE = "house"
    ROCKET = "rocket"
    ROBOT = "robot"
    FLOWER = "flower"
    TRAIN = "train"
    CATERPILLAR = "caterpillar"
    BALLOONS = "balloons"


@dataclass(frozen=True)
class Card:
    scene: Motif
    """The card's motif, under the name that stored games have for it."""
    mirrored: bool
    placed: tuple[Placed, ...]

    def count(self, kind: Colour | Shape) -> int:
        return sum(kind in (placed.figure.colour, placed.figure.shape) for placed in self.placed)

    def answer(self, die: Die) -> Figure | int:
        if not isinstance(die, Question):
            return self.count(die)
        kinds = [(placed.figure.colour, placed.figure.shape) for placed in self.placed]
        if die is Question.MOST:
            [(colour, _)] = Counter(colour for colour, _ in kinds).most_common(1)
            [(shape, _)] = Counter(shape for _, shape in kinds).most_common(1)
            return Figure(colour, shape)
        wanted = 1 if die is Question.ONCE else 0
        return next(figure for figure in FIGURES if kinds.count((figure.colour, figure.shape)) == wanted)


class Mode(StrEnum):
    BASIC = "basic"
    EASY = "easy"
    SOLO = "solo"
    DUEL = "duel"

    @property
    def has_rounds(self) -> bool:
        """Whether each card has a countdown and a result. Otherwise the next card follows at once."""
        return self in (Mode.BASIC, Mode.EASY)


class Options(GameOptions):
    mode: Mode = Mode.BASIC
    buttons: bool = False
    """Answer by buttons in the modes that have reactions."""
    relaxed: bool = False
    """A right answer does not shorten the others' time."""


class Pace(StrEnum):
    """When a round of Basic or Easy ends, if not all have answered and its time is not up."""

    VERSION_1 = "version 1"
    """Never. Its result then has a phase of its own, and a pause after an answer ends the round."""
    RELAXED = "relaxed"
    """Once nothing more can be won."""
    QUICK = "quick"
    """Once nothing more can be won, or `CLOSING_TIME` after the first right answer."""


CARDS_TO_WIN = 5
TOKENS = len(FIGURES)

# In milliseconds. Ours, except the count of three and the Duel's two minutes.
COUNT_TIME = 3000
COUNT_TIME_WITH_RESULT = 4000
ROUND_TIME = 20_000
CLOSING_TIME = 5000
VERSION_1_RESULT_TIME = 6000
SOLO_CARD_TIME = 60_000
DUEL_TIME = 120_000
