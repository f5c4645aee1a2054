"""Time zones, and moments as a wall clock shows them."""

import zoneinfo
from datetime import date, datetime, time
from functools import cache

from tables.clock import SECOND, as_datetime

# Only the pinned `tzdata` is read, so every host and shard has the same zones and the same rules.
zoneinfo.reset_tzpath(())

UTC = "UTC"
_AREAS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")


@cache
def all_zones() -> tuple[str, ...]:
    """Not names such as EST, which keep one offset all year whatever the people who type them do."""
    places = (name for name in zoneinfo.available_timezones() if name.partition("/")[0] in _AREAS)
    return (*sorted(places), UTC)


def moment_of(day: date, at: time, zone: str) -> int:
    """A time that the clocks skip comes an hour later. One that they repeat counts the first time."""
    return round(datetime.combine(day, at, zoneinfo.ZoneInfo(zone)).timestamp()) * SECOND


def wall_clock(moment: int, zone: str) -> datetime:
    return as_datetime(moment, zoneinfo.ZoneInfo(zone))
