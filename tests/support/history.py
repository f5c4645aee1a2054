"""Results of games that ended long ago, stored without playing them."""

from db.standings import Outcome, ResultKind, ResultRow
from db.store import TableRow
from tables.lobby import new_table_id


async def store_result(store, guild_id, at, game, people, has_result=True):
    rows = [
        ResultRow(seat, user_id, "", seat + 1 if has_result else None, ResultKind.HINTS)
        for seat, user_id in enumerate(people)
    ]
    await store.save_table(
        TableRow(new_table_id(), game, 1, guild_id, 1, False, False, 1, "{}"), (), Outcome(at, rows)
    )
