"""What a game adds to the messages of a crowd game."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeAlias

from engines.quiz import CardT, Quiz
from render.crowd import Outcome, Scoring
from render.picture import Picture
from words import Words


class CrowdPresenter(ABC, Generic[CardT]):
    """Its three pictures have one height, so that no button moves just as a finger comes down."""

    quiz: Quiz[CardT]

    @abstractmethod
    def emoji(self, choice: str) -> str:
        """On the choice's button, and in sentences."""

    @abstractmethod
    def name(self, choice: str, words: Words) -> str:
        """In place of the emoji, for a reader who may not see."""

    @abstractmethod
    def ask(self, card: CardT, words: Words) -> str:
        """The card's question, in a line that does not wrap on a phone."""

    @abstractmethod
    def welcome_picture(self, scoring: Scoring, words: Words) -> Picture:
        """All that somebody who has read no rules needs to know."""

    @abstractmethod
    def card_picture(self, card: CardT, shuffle: str, words: Words) -> Picture:
        """`shuffle` decides the order of whatever the picture's words list."""

    @abstractmethod
    def result_picture(self, card: CardT, outcome: Outcome, words: Words) -> Picture:
        """The answer, how the room voted, and the leaders."""


AnyCrowdPresenter: TypeAlias = CrowdPresenter[Any]
