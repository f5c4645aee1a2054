"""What everybody knows of a game: no player has a secret, but a card has one until it turns up."""

from dataclasses import dataclass
from enum import IntEnum

from engines.contract import Seat
from engines.figure.components import Answer, Card, Die, Mode


class Phase(IntEnum):
    COUNT = 0
    """The countdown, with the card face down."""
    RACE = 1
    RESULT = 2


@dataclass(frozen=True)
class Take:
    """One player's answer to a card."""

    seat: Seat
    answer: Answer
    time: int
    """Milliseconds since Discord confirmed that the card was showing."""


@dataclass(frozen=True)
class Result:
    card: Card
    dice: tuple[Die, ...]
    takes: tuple[Take, ...]
    """In order of arrival."""
    scorers: tuple[Seat, ...]


@dataclass(frozen=True)
class View:
    mode: Mode
    phase: Phase
    round: int
    cards_dealt: int
    """Runs ahead of the round when a card was cut short and dealt afresh."""
    roller: Seat
    dice: tuple[Die, ...]
    card: Card | None
    takes: tuple[Take, ...]
    last: Result | None
    scores: tuple[int, ...]
    """Cards won; in Solo, tokens face up; in the Duel, tokens held."""
    racers: tuple[Seat, ...]
    """Who may answer: those who have not resigned, and in a final only the finalists."""
    final: bool
    time_spent: int
    """On the cards before this one, in Solo and the Duel."""
    dealt_at: int
    winners: tuple[Seat, ...]
