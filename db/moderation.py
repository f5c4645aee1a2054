"""What keeping order reads and changes in a server's results and standings."""

from collections import Counter
from dataclasses import dataclass

from db.database import Database, Transaction
from db.standings import POINTS_A_UNIT, Incident, ResultKind, rename


@dataclass(frozen=True)
class DesertionRow:
    guild_id: int
    user_id: int
    table_id: str
    ended_at: int


_DESERTED = f"FROM incidents WHERE kind = '{Incident.DESERTED}'"
_DESERTIONS = f"SELECT guild_id, user_id, table_id, ended_at {_DESERTED} AND ended_at >= ?"
_ONE = "guild_id = ? AND user_id = ?"


class ModerationRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def desertions(self, since: int) -> list[DesertionRow]:
        return [DesertionRow(*row) for row in await self._database.read(_DESERTIONS, since)]

    async def desertions_of(self, guild_id: int, user_id: int, since: int) -> list[DesertionRow]:
        rows = await self._database.read(f"{_DESERTIONS} AND {_ONE}", since, guild_id, user_id)
        return [DesertionRow(*row) for row in rows]

    async def pardon(self, guild_id: int, user_id: int) -> None:
        await self._database.write(f"DELETE {_DESERTED} AND {_ONE}", guild_id, user_id)

    async def removed_from(self, table_id: str) -> tuple[int, ...]:
        query = "SELECT user_id FROM incidents WHERE table_id = ? AND kind = ? ORDER BY user_id"
        return tuple(row[0] for row in await self._database.read(query, table_id, Incident.REMOVED.value))

    async def forget_incidents_before(self, moment: int) -> None:
        await self._database.write("DELETE FROM incidents WHERE ended_at < ?", moment)

    async def rename(self, guild_id: int, user_id: int, name: str) -> None:
        await self._database.transact(lambda transaction: rename(transaction, guild_id, user_id, name))

    async def results_to_void(self, guild_id: int, user_id: int, game: str | None) -> int:
        theirs, values = _theirs(guild_id, user_id, game)
        [(count,)] = await self._database.read(
            f"SELECT COUNT(*) FROM results WHERE {theirs} AND tally <> ?", *values, ResultKind.VOID.value
        )
        return int(count)

    async def void(self, guild_id: int, user_id: int, game: str | None) -> int:
        """Of one game, or of all. Gives how many results that was; a second call finds none.

        The rows stay, since they lead to the person's tables when their data is exported or erased.
        """
        theirs, values = _theirs(guild_id, user_id, game)

        async def work(transaction: Transaction) -> int:
            await transaction.lock(guild_id)  # A table that ends meanwhile changes the same standings.
            await _refund(
                transaction, guild_id, f"SELECT table_id, place FROM results WHERE {theirs}", values
            )
            voided = await transaction.execute(
                "UPDATE results SET tally = ?, place = NULL, rating = NULL, rating_change = NULL"
                f" WHERE {theirs} AND tally <> ?",
                *(ResultKind.VOID.value, *values, ResultKind.VOID.value),
            )
            await transaction.execute(f"DELETE FROM standings WHERE {theirs}", *values)
            # The best times of those who read text are under a longer key.
            await transaction.execute(
                f"DELETE FROM records WHERE {_ONE} AND (game = ? OR game LIKE ?)",
                *(guild_id, user_id, game or "", f"{game} %" if game else "%"),
            )
            return voided

        return await self._database.transact(work)


def _theirs(guild_id: int, user_id: int, game: str | None) -> tuple[str, tuple[object, ...]]:
    return (f"{_ONE} AND game = ?", (guild_id, user_id, game)) if game else (_ONE, (guild_id, user_id))


async def _refund(transaction: Transaction, guild_id: int, voided: str, values: tuple[object, ...]) -> None:
    """Whoever finished behind gets back the rating that they lost, split among all who were ahead of them.

    Rating the server's games anew would move everybody, and erased people's results are gone.
    """
    losses = await transaction.read(
        "SELECT lost.table_id, lost.user_id, lost.game, -lost.rating_change,"
        " (SELECT COUNT(*) FROM results ahead"
        "  WHERE ahead.table_id = lost.table_id AND ahead.place < lost.place)"
        f" FROM ({voided}) voided JOIN results lost ON lost.table_id = voided.table_id"
        " WHERE lost.place > voided.place AND lost.rating_change < 0",
        *values,
    )
    refunds = Counter[tuple[int, str]]()
    for table_id, user_id, game, points, ahead in losses:
        refunds[user_id, game] += points // ahead
        await transaction.execute(
            "UPDATE results SET rating_change = rating_change + ? WHERE table_id = ? AND user_id = ?",
            *(points // ahead, table_id, user_id),
        )
    for (user_id, game), points in refunds.items():
        await transaction.execute(
            f"UPDATE standings SET rating = rating + ?, mu = mu + ? WHERE {_ONE} AND game = ?",
            *(points, points / POINTS_A_UNIT, guild_id, user_id, game),
        )
