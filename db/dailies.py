"""Each person's one try at a day's puzzle. A day is counted from 1 January 1970, in UTC."""

from dataclasses import astuple, dataclass

from db.database import Database, Transaction


@dataclass(frozen=True)
class DailyRow:
    user_id: int
    day: int
    table_id: str
    game: str
    solved: bool
    time: int | None
    """Nothing while the try is under way."""
    deserted: bool = False
    """It closed because nobody was tapping."""
    by_text: bool = False
    """It was a race, and its cards were read as text."""


async def save_daily(transaction: Transaction, row: DailyRow, first: bool) -> None:
    """A second try at one day is a `Conflict`."""
    if first:
        await transaction.execute(
            "INSERT INTO dailies (user_id, day, table_id, game, is_solved, time_ms, is_deserted, is_by_text)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *astuple(row),
        )
    else:
        await transaction.execute(
            "UPDATE dailies SET is_solved = ?, time_ms = ?, is_deserted = ?, is_by_text = ?"
            " WHERE user_id = ? AND day = ?",
            *(row.solved, row.time, row.deserted, row.by_text, row.user_id, row.day),
        )


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._read = database.read

    async def of(self, user_id: int, day: int) -> DailyRow | None:
        rows = await self._read(
            "SELECT table_id, game, is_solved, time_ms, is_deserted, is_by_text FROM dailies"
            " WHERE user_id = ? AND day = ?",
            *(user_id, day),
        )
        for table_id, game, solved, time, deserted, by_text in rows:
            return DailyRow(user_id, day, table_id, game, bool(solved), time, bool(deserted), bool(by_text))
        return None

    async def set_shared(self, user_id: int, day: int, shared: bool) -> bool:
        """Gives whether that changed it. Of two calls at once, only one does."""
        changed = 0

        async def work(transaction: Transaction) -> None:
            nonlocal changed
            changed = await transaction.execute(
                "UPDATE dailies SET is_shared = ? WHERE user_id = ? AND day = ? AND is_shared <> ?",
                *(shared, user_id, day, shared),
            )

        await self._database.transact(work)
        return changed > 0

    async def solved_days(self, user_id: int) -> set[int]:
        rows = await self._read("SELECT day FROM dailies WHERE user_id = ? AND is_solved", user_id)
        return {day for (day,) in rows}
