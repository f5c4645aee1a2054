"""What goes wrong between Discord and the bot: by chance in a chaos run, or as a test plans it."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from simulator.calls import Answer, Call


class Fault(StrEnum):
    RATE_LIMITED = "429"
    LIMIT_USED_UP = "call that uses up a rate limit"
    SERVER_ERROR = "5xx"
    SERVER_ERROR_AFTER = "5xx after the call took effect"
    LOST_CALL = "lost call"
    LOST_ANSWER = "lost answer"
    SLOW_CALL = "delayed call"
    SLOW_ANSWER = "delayed answer"
    REPEATED_EVENT = "repeated event"
    LATE_EVENT = "reordered event"


EVENT_FAULTS = (Fault.REPEATED_EVENT, Fault.LATE_EVENT)
CALL_FAULTS = tuple(fault for fault in Fault if fault not in EVENT_FAULTS)


@dataclass
class RandomFaults:
    """None by default."""

    share: float = 0
    """Of calls or events that meet each fault."""
    chance: Random = field(default_factory=Random)
    given: Counter[str] = field(default_factory=Counter)
    _decks: dict[tuple[Fault, ...], list[Fault | None]] = field(default_factory=dict)

    def draw(self, among: tuple[Fault, ...]) -> Fault | None:
        """From a shuffled deck, so that even a short run meets every kind."""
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


@dataclass(eq=False)
class PlannedError:
    """Discord's answer to the next calls that match."""

    method: str
    path: str
    answer: Answer
    times: int | None
    """`None` is for ever."""
    after_effect: bool = False
    """The call is carried out all the same."""

    def strikes(self, call: Call) -> bool:
        if self.times == 0 or not call.matches(self.method, self.path):
            return False
        if self.times:
            self.times -= 1
        return True


@dataclass(eq=False)
class Hold:
    """Keeps the calls that match waiting, after the first `skip`, until a test lets them go or drops them."""

    method: str
    path: str
    skip: int = 0
    reached: bool = False
    _verdict: asyncio.Event = field(default_factory=asyncio.Event)
    _dropped: bool = False

    def release(self) -> None:
        self._verdict.set()

    def drop(self) -> None:
        """The connections of the waiting calls break. Later calls go through."""
        self._dropped = True
        self._verdict.set()

    async def lets_through(self, call: Call) -> bool:
        if self._verdict.is_set() or not call.matches(self.method, self.path):
            return True
        if self.skip:
            self.skip -= 1
            return True
        self.reached = True
        await self._verdict.wait()
        return not self._dropped
