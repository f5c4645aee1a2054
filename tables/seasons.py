"""A season is a calendar month in UTC, over all of a server's games."""

from dataclasses import dataclass
from datetime import date

from tables.clock import DAY, date_of

_EPOCH = date_of(0)


@dataclass(frozen=True)
class Season:
    number: int
    """Counts months from January 1970."""

    @classmethod
    def at(cls, moment: int) -> "Season":
        day = date_of(moment // DAY)
        return cls(12 * (day.year - _EPOCH.year) + day.month - 1)

    @property
    def first_day(self) -> date:
        years, months = divmod(self.number, 12)
        return date(_EPOCH.year + years, months + 1, 1)

    @property
    def begins_at(self) -> int:
        return (self.first_day - _EPOCH).days * DAY

    @property
    def ends_at(self) -> int:
        """The first moment of the next."""
        return Season(self.number + 1).begins_at
