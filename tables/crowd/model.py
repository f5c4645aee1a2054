"""A crowd game as a value. These fields are the stored format: add with a default, never rename."""

from dataclasses import dataclass, field
from enum import IntEnum

from tables.places import ServerChannel

CARDS = 10
OWN_SLOT = "own "
"""With a user id, the name under which that person's private message is stored."""


class Phase(IntEnum):
    WELCOME = 0
    CARD = 1
    RESULT = 2
    OVER = 3


@dataclass(frozen=True, slots=True)
class Answer:
    card: int
    """Which card of the game it is for, from 1."""
    choice: str
    second: int
    """The whole seconds that had passed since the card was shown."""
    points: int | None = None
    """`None` until the card closes."""


@dataclass(frozen=True, slots=True)
class Entrant:
    """Somebody who has answered a card."""

    id: int
    """0 once their data is erased."""
    name: str
    language: str
    latest: Answer | None = None
    total: int | None = None
    """`None` until one of their answers has been scored."""


@dataclass(frozen=True)
class Crowd:
    id: str
    game: str
    place: ServerChannel
    language: str
    """Of its board."""
    seed: str = field(repr=False)
    began_at: int
    """When this phase did."""
    shown_at: int | None = None
    """When people could first see this phase. Its time runs from then."""
    phase: Phase = Phase.WELCOME
    card: int = 0
    dealt: int = 0
    """Runs ahead of `card` by one for each card that an outage has cut short."""
    scored: int = 0
    """How many cards have been."""
    last_answered: int = 0
    """The last card that anybody answered."""
    after_outage: bool = False
    entrants: tuple[Entrant, ...] = ()
    host_id: int | None = None
    """Whoever opened it, if a person did."""
    night_id: str | None = None
    saved_at: int = 0
    revision: int = 0

    @property
    def live(self) -> bool:
        return self.phase is not Phase.OVER

    @property
    def prompt(self) -> int:
        """Each control carries it, so a late tap is recognised."""
        return self.dealt * len(Phase) + self.phase

    @property
    def answers(self) -> list[Answer]:
        """To the present card."""
        return [one.latest for one in self.entrants if one.latest and one.latest.card == self.card]

    @property
    def totals(self) -> list[int]:
        return [one.total for one in self.entrants if one.total is not None]

    def find(self, user_id: int) -> int | None:
        """A person's position among the entrants."""
        return next((at for at, one in enumerate(self.entrants) if one.id == user_id), None)

    def standings(self) -> list[tuple[int, Entrant]]:
        """Each place and its holder, the best first. Equal totals share a place."""
        ranked = sorted(
            (one for one in self.entrants if one.total is not None), key=lambda one: -(one.total or 0)
        )
        places: dict[int | None, int] = {}
        return [(places.setdefault(one.total, place), one) for place, one in enumerate(ranked, start=1)]
