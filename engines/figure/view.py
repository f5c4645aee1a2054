"""What everybody knows of a game: no player has a secret, but a card has one until it turns up."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from engines.contract import Seat
from engines.figure.components import Answer, Card, Die, Mode, Pace


class Phase(IntEnum):
    COUNT = 0
    """The countdown, with the card face down."""
    RACE = 1
    RESULT = 2
    """After the last card. In version 1, also after each round."""


class Break(StrEnum):
    """Why the countdown began again within a round."""

    OUTAGE = "outage"
    PAUSE = "pause"
    PAUSE_AFTER_ANSWER = "pause after answer"
    """The one break that keeps the card."""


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
    """Runs ahead of the round by one for each break."""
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
    pace: Pace
    after_break: Break | None

    @property
    def result(self) -> Result | None:
        """The one to show now. A round's result shares its time with the next round's countdown."""
        return self.last if self.phase is Phase.RESULT or self.counts_with_result else None

    @property
    def counts_with_result(self) -> bool:
        is_fresh = self.last is not None and self.after_break is None and self.phase is Phase.COUNT
        return is_fresh and self.mode.has_rounds and self.pace is not Pace.VERSION_1
