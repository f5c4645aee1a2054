"""What goes wrong between Discord and the bot."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random


class Fault(StrEnum):
    RATE_LIMITED = "429"
    LAST_TOKEN = "call that uses up a rate limit"
    SERVER_ERROR = "5xx"
    SERVER_ERROR_AFTER = "5xx after the call took effect"
    LOST_CALL = "lost call"
    LOST_ANSWER = "lost answer"
    SLOW_CALL = "delayed call"
    SLOW_ANSWER = "delayed answer"
    REPEATED_EVENT = "repeated event"
    LATE_EVENT = "reordered event"


CALL_FAULTS = tuple(fault for fault in Fault if fault not in (Fault.REPEATED_EVENT, Fault.LATE_EVENT))
EVENT_FAULTS = (Fault.REPEATED_EVENT, Fault.LATE_EVENT)


@dataclass
class Weather:
    """Calm unless told otherwise."""

    share: float = 0
    """Of calls or events that meet each fault."""
    chance: Random = field(default_factory=Random)
    given: Counter[str] = field(default_factory=Counter)
    _decks: dict[tuple[Fault, ...], list[Fault | None]] = field(default_factory=dict)

    def fault(self, among: tuple[Fault, ...]) -> Fault | None:
        """Dealt from a shuffled deck, so that even a short run meets every kind."""
        if not self.share:
            return None
        deck = self._decks.setdefault(among, [])
        if not deck:
            deck += [*among, *[None] * (round(1 / self.share) - len(among))]
            self.chance.shuffle(deck)
        if fault := deck.pop():
            self.given[fault] += 1
        return fault

    def delay(self) -> float:
        """In seconds: mostly short, and now and then past an interaction's deadline."""
        return 3.5 * self.chance.random() ** 3
