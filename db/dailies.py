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


_COLUMNS = "user_id, day, table_id, game, is_solved, time_ms, is_deserted, is_by_text"


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int, day: int) -> DailyRow | None:
        return next(iter(await self._tries("user_id = ? AND day = ?", user_id, day)), None)

    async def in_server(self, guild_id: int, day: int) -> list[DailyRow]:
        """The finished tries of those who have asked for the puzzle there."""
        members = "SELECT user_id FROM daily_servers WHERE guild_id = ? AND day = ?"
        return await self._tries(
            f"day = ? AND time_ms IS NOT NULL AND user_id IN ({members})", day, guild_id, day
        )

    async def note_server(self, user_id: int, day: int, guild_id: int) -> None:
        await self._database.write(
            "INSERT INTO daily_servers (guild_id, day, user_id) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            *(guild_id, day, user_id),
        )

    async def forget_servers_before(self, day: int) -> None:
        await self._database.write("DELETE FROM daily_servers WHERE day < ?", day)

    async def _tries(self, condition: str, *values: object) -> list[DailyRow]:
        rows = await self._database.read(f"SELECT {_COLUMNS} FROM dailies WHERE {condition}", *values)
        return [
            DailyRow(user_id, day, table_id, game, bool(solved), time, bool(deserted), bool(by_text))
            for user_id, day, table_id, game, solved, time, deserted, by_text in rows
        ]

    async def set_shared(self, user_id: int, day: int, shared: bool) -> bool:
        """Gives whether that changed it. Of two calls at once, only one does."""
        changed = await self._database.write(
            "UPDATE dailies SET is_shared = ? WHERE user_id = ? AND day = ? AND is_shared <> ?",
            *(shared, user_id, day, shared),
        )
        return changed > 0

    async def solved_days(self, user_id: int) -> set[int]:
        rows = await self._database.read("SELECT day FROM dailies WHERE user_id = ? AND is_solved", user_id)
        return {day for (day,) in rows}
