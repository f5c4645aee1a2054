"""Who has lately challenged a person without being accepted, and whose challenges that person refuses."""

from dataclasses import dataclass

from db.database import Database

_PAIR = "user_id = ? AND challenger_id = ?"
_INSERT = "INSERT INTO challengers (user_id, challenger_id, name, asked_at, is_pinged, is_refused)"


@dataclass(frozen=True)
class Challenger:
    id: int
    name: str
    is_refused: bool


class Challengers:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int) -> list[Challenger]:
        """The latest first."""
        rows = await self._database.read(
            "SELECT challenger_id, name, is_refused FROM challengers WHERE user_id = ?"
            " ORDER BY asked_at DESC, challenger_id",
            user_id,
        )
        return [Challenger(one, name, bool(is_refused)) for one, name, is_refused in rows]

    async def is_refused(self, user_id: int, challenger_id: int) -> bool:
        query = f"SELECT 1 FROM challengers WHERE {_PAIR} AND is_refused"
        return bool(await self._database.read(query, user_id, challenger_id))

    async def set_refused(self, user_id: int, challenger_id: int, is_refused: bool) -> None:
        """If the challenge has been forgotten meanwhile, the id stands in for the name."""
        await self._database.write(
            f"{_INSERT} VALUES (?, ?, ?, 0, FALSE, ?)"
            " ON CONFLICT (user_id, challenger_id) DO UPDATE SET is_refused = excluded.is_refused",
            *(user_id, challenger_id, str(challenger_id), is_refused),
        )

    async def pings(self, user_id: int, challenger_id: int, since: int) -> list[tuple[int, int]]:
        """Those that the one has had or the other has caused, each as its two people in the same order."""
        rows = await self._database.read(
            "SELECT user_id, challenger_id FROM challengers"
            " WHERE (user_id = ? OR challenger_id = ?) AND is_pinged AND asked_at > ?",
            *(user_id, challenger_id, since),
        )
        return [(row[0], row[1]) for row in rows]

    async def note(self, user_id: int, challenger_id: int, name: str, now: int, is_pinged: bool) -> None:
        """A challenge without a ping leaves the time of the last ping as it is."""
        await self._database.write(
            f"{_INSERT} VALUES (?, ?, ?, ?, ?, FALSE) ON CONFLICT (user_id, challenger_id)"
            " DO UPDATE SET name = excluded.name, asked_at = excluded.asked_at, is_pinged = TRUE"
            " WHERE excluded.is_pinged",
            *(user_id, challenger_id, name, now, is_pinged),
        )

    async def forget(self, user_id: int, challenger_id: int) -> None:
        await self._database.write(
            f"DELETE FROM challengers WHERE {_PAIR} AND NOT is_refused", user_id, challenger_id
        )

    async def forget_until(self, moment: int) -> None:
        """A block stays, without the time of the challenge that led to it."""
        await self._database.write("DELETE FROM challengers WHERE asked_at <= ? AND NOT is_refused", moment)
        await self._database.write(
            "UPDATE challengers SET asked_at = 0 WHERE asked_at BETWEEN 1 AND ?", moment
        )

    async def sent_by(self, challenger_id: int) -> list[dict[str, object]]:
        """For the export of their data, which must not tell them who refuses them."""
        rows = await self._database.read(
            "SELECT name, asked_at FROM challengers WHERE challenger_id = ? AND asked_at > 0", challenger_id
        )
        return [{"name": name, "asked_at": asked_at} for name, asked_at in rows]

    async def erase_name(self, challenger_id: int, placeholder: str) -> None:
        """The rows stay, or erasing would be a way round a block and the limit on pings."""
        await self._database.write(
            "UPDATE challengers SET name = ? WHERE challenger_id = ?", placeholder, challenger_id
        )
