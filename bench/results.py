"""Stored results, without their games."""

from typing import Protocol

from db.standings import Outcome, ResultKind, ResultRow, Skill
from db.store import Store, TableRow
from tables.lobby import new_table_id


class Named(Protocol):
    @property
    def id(self) -> int: ...

    @property
    def name(self) -> str: ...


async def store_ranking(
    store: Store, guild_id: int, at: int, *people: Named, game: str = "primary", rated: bool = True
) -> None:
    """`people` are in the order of their places."""
    tally = ResultKind.RATED if rated else ResultKind.HINTS
    rows = [ResultRow(seat, one.id, one.name, seat + 1, tally) for seat, one in enumerate(people)]
    rate = (lambda before: [Skill(25, 8, 1000)] * len(before)) if rated else None
    table = TableRow(new_table_id(), game, 1, guild_id, 1, False, False, 1, "{}")
    await store.save_table(table, outcome=Outcome(at, rows, rate, day_began=at))
