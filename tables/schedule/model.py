"""A schedule as an immutable value. These fields are the stored format: add with a default, never rename."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from enum import StrEnum
from itertools import count

from tables.access import Access
from tables.night.model import MOST_GUESTS, StoredFormat
from tables.night.party import Party
from tables.night.rounds import CrowdPlan
from tables.places import ServerChannel
from tables.players import Person

MOST_WAITING = 50


@dataclass(frozen=True)
class Plan:
    """What kind of night it is."""

    rounds: int = 3
    minutes: int | None = None
    """`None` follows the server's default."""
    seats: int = MOST_GUESTS
    fewest: int = 2
    role_id: int | None = None
    """It is reminded too."""
    tables_in: int | None = None
    crowd_plan: CrowdPlan | None = None
    format: StoredFormat = field(default_factory=Party)


@dataclass(frozen=True)
class Weekly:
    day: date
    """Any one of its days. It and `at` are as the wall clock shows them, so they follow daylight saving."""
    at: time
    plan: Plan
    skipped: tuple[date, ...] = ()

    def days_from(self, first: date) -> Iterator[date]:
        """Also those that are skipped."""
        return (first + timedelta(days=(self.day - first).days % 7, weeks=weeks) for weeks in count())


@dataclass(frozen=True)
class SignUp:
    person: Person
    checked_in: bool = False


class Stage(StrEnum):
    ANNOUNCED = "announced"
    REMINDED = "reminded"
    CHECK_IN = "check-in"


@dataclass(frozen=True)
class Coming:
    """The schedule's next night."""

    night_id: str
    """Chosen before the night opens, so that a restart opens it once."""
    week: date
    """The regular day that it stands for, even if it has been moved."""
    starts_at: int
    plan: Plan
    announced_at: int
    stage: Stage = Stage.ANNOUNCED
    sign_ups: tuple[SignUp, ...] = ()
    """In order of arrival. Those beyond the seats are the waiting list."""
    delay: int = 0
    """Added to the check-in, for time that an outage took from it."""
    seen_at: int = 0
    """When the check-in was last known to be open."""
    blocked: bool = False
    """It is due, and waits for another night to end."""

    @property
    def begins_at(self) -> int:
        return self.starts_at + self.delay

    @property
    def holders(self) -> tuple[SignUp, ...]:
        return self.sign_ups[: self.plan.seats]

    @property
    def waiting(self) -> tuple[SignUp, ...]:
        return self.sign_ups[self.plan.seats :]

    @property
    def checked_in(self) -> tuple[Person, ...]:
        """In the order in which they get seats."""
        return tuple(one.person for one in self.sign_ups if one.checked_in)

    def find(self, user_id: int) -> int | None:
        return next((at for at, one in enumerate(self.sign_ups) if one.person.id == user_id), None)


class News(StrEnum):
    REMINDER = "reminder"
    CHECK_IN = "check-in"
    SEAT_FREE = "seat free"
    NO_SEAT = "no seat"
    MOVED = "moved"
    CANCELLED = "cancelled"
    TOO_FEW = "too few"
    MISSED = "missed"


@dataclass(frozen=True)
class Notice:
    """What people are told in a message of its own, which pings them."""

    news: News
    number: int
    """Unique in its schedule. A new number is a new message."""
    starts_at: int
    """Of the night that it is about."""
    people: tuple[int, ...] = ()
    role_id: int | None = None
    made_at: int = 0


@dataclass(frozen=True)
class Schedule:
    id: str
    place: ServerChannel
    host_id: int
    zone: str
    language: str
    coming: Coming | None
    weekly: Weekly | None = None
    notice: Notice | None = None
    promotion: Notice | None = None
    """Apart from `notice`, so that it takes no reminder away."""
    page: int = 0
    """A new one posts the announcement anew."""
    event_at: int | None = None
    """The start of the Discord event that has been made for it."""
    under_way: str | None = None
    """The night that it has started. Next week's is announced when that is over."""
    threads: tuple[int, ...] = ()
    """Those of its last night, which the next uses again, since Discord rations new ones."""
    access: Access = field(default_factory=Access)
    """For its sign-ups and each of its nights. A lock alone ends with the week."""
    saved_at: int = 0
    revision: int = 0

    @property
    def live(self) -> bool:
        return self.coming is not None or self.event_at is not None

    @property
    def announced(self) -> Coming | None:
        """A night under way holds it back, but only until people are called to its buttons."""
        coming = self.coming
        return None if self.under_way and coming and coming.stage is Stage.ANNOUNCED else coming

    def names(self, user_id: int) -> bool:
        told = (one for notice in (self.notice, self.promotion) if notice for one in notice.people)
        is_signed_up = self.coming is not None and self.coming.find(user_id) is not None
        return is_signed_up or user_id == self.host_id or user_id in told or bool(self.access.about(user_id))
