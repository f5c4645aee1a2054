"""Results for a season, without the games."""

from itertools import count

from db.standings import Outcome, ResultKind, ResultRow, Skill
from db.store import TableRow
from tables.clock import SECOND
from tables.seasons import Season

_ids = count()


async def store_result(store, guild_id, at, *people, game="primary", rated=True):
    """`people` have an id and a name, and are in the order of their places."""
    tally = ResultKind.RATED if rated else ResultKind.HINTS
    rows = [ResultRow(seat, one.id, one.name, seat + 1, tally) for seat, one in enumerate(people)]
    rate = (lambda before: [Skill(25, 8, 1000)] * len(before)) if rated else None
    table = TableRow(f"f{next(_ids):x}", game, 1, guild_id, 1, False, False, 1, "{}")
    await store.save_table(table, outcome=Outcome(at, rows, rate, day_began=at))


def seconds_left(club):
    """Until this season's champion is due."""
    now = club.clock.now()
    return (Season.at(now).ends_at - now) / SECOND + 60
