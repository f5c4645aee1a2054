"""The whole truth about a game. Only the engine imports it."""

from dataclasses import dataclass, field

from engines.contract import Seat
from engines.figure.components import TOKENS, Card, Die, Mode, Pace
from engines.figure.view import Break, Phase, Result, Take


@dataclass(frozen=True)
class State:
    seed: str = field(repr=False)
    card: Card = field(repr=False)
    mode: Mode
    roller: Seat
    dice: tuple[Die, ...]
    scores: tuple[int, ...]
    round: int = 1
    cards_dealt: int = 1
    dealt_at: int = 0
    phase: Phase = Phase.COUNT
    shown_at: int | None = None
    """When the players could first see this phase. Its time runs from then."""
    takes: tuple[Take, ...] = ()
    last: Result | None = None
    finalists: tuple[Seat, ...] = ()
    resigned: tuple[Seat, ...] = ()
    time_spent: int = 0
    winners: tuple[Seat, ...] = ()
    solo_goal: int = TOKENS
    """How many tokens end a Solo game. Practice asks for fewer than all."""
    pace: Pace = Pace.VERSION_1
    after_break: Break | None = None
    seen_for: int = 0
    """How long this card was up before a pause."""

    @property
    def right_takes(self) -> tuple[Take, ...]:
        answers = {self.card.answer(die) for die in self.dice}
        return tuple(take for take in self.takes if take.answer in answers)

    @property
    def racers(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.finalists or range(len(self.scores)) if seat not in self.resigned)
