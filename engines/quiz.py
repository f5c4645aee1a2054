"""What a game offers for a crowd to play: cards that each have one right answer among the same choices."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeAlias, TypeVar

CardT = TypeVar("CardT")


class Quiz(ABC, Generic[CardT]):
    choices: tuple[str, ...]
    """Short texts for component ids, in an order that no card changes."""

    @abstractmethod
    def card(self, seed: str, number: int) -> CardT:
        """Frozen and hashable. It is all that the players get to see, so it holds nothing of the seed."""

    @abstractmethod
    def answer(self, card: CardT) -> str:
        """The right one of the choices."""


AnyQuiz: TypeAlias = Quiz[Any]
