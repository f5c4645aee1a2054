"""The end of a season, on the test clock."""

from tables.clock import SECOND
from tables.seasons import Season


def seconds_left(club):
    """Until this season's champion is due."""
    now = club.clock.now()
    return (Season.at(now).ends_at - now) / SECOND + 60
