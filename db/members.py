"""People as members of a server: their roles as last seen, and what moderators have put on them."""

from dataclasses import astuple, dataclass
from enum import StrEnum

from db.database import Database, Transaction


class Restriction(StrEnum):
    BAR = "bar"
    HIDDEN_NAME = "hidden name"


@dataclass(frozen=True, slots=True)
class MemberRow:
    guild_id: int
    user_id: int
    role_ids: str
    """With spaces between them, and without @everyone."""
    authority: int
    timeout_until: int
    seen_on_day: int


@dataclass(frozen=True)
class RestrictionRow:
    guild_id: int
    user_id: int
    kind: Restriction
    ends_at: int


_MEMBER_COLUMNS = "guild_id, user_id, role_ids, authority, timeout_until, seen_on_day"
_RESTRICTION_COLUMNS = "guild_id, user_id, kind, ends_at"
_ONE = "guild_id = ? AND user_id = ?"


class MemberRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def all(self) -> list[MemberRow]:
        return [
            MemberRow(*row) for row in await self._database.read(f"SELECT {_MEMBER_COLUMNS} FROM members")
        ]

    async def of(self, guild_id: int, user_id: int) -> MemberRow | None:
        rows = await self._database.read(
            f"SELECT {_MEMBER_COLUMNS} FROM members WHERE {_ONE}", guild_id, user_id
        )
        return MemberRow(*rows[0]) if rows else None

    async def save(self, row: MemberRow) -> None:
        await self._database.write(
            f"INSERT INTO members ({_MEMBER_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT (user_id, guild_id) DO UPDATE SET role_ids = excluded.role_ids,"
            " authority = excluded.authority, timeout_until = excluded.timeout_until,"
            " seen_on_day = excluded.seen_on_day",
            *astuple(row),
        )

    async def delete(self, guild_id: int, user_id: int) -> None:
        await self._database.write(f"DELETE FROM members WHERE {_ONE}", guild_id, user_id)

    async def all_restrictions(self) -> list[RestrictionRow]:
        return await self._restrictions("TRUE")

    async def restrictions_of(self, guild_id: int, user_id: int) -> list[RestrictionRow]:
        return await self._restrictions(_ONE, guild_id, user_id)

    async def restrict(self, row: RestrictionRow) -> None:
        await self._database.write(
            f"INSERT INTO restrictions ({_RESTRICTION_COLUMNS}) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (user_id, guild_id, kind) DO UPDATE SET ends_at = excluded.ends_at",
            *(row.guild_id, row.user_id, row.kind.value, row.ends_at),
        )

    async def lift(self, guild_id: int, user_id: int, kind: Restriction) -> None:
        await self._database.write(
            f"DELETE FROM restrictions WHERE {_ONE} AND kind = ?", guild_id, user_id, kind.value
        )

    async def delete_old(self, seen_before_day: int, now: int) -> None:
        async def work(transaction: Transaction) -> None:
            await transaction.execute("DELETE FROM members WHERE seen_on_day < ?", seen_before_day)
            await transaction.execute("DELETE FROM restrictions WHERE ends_at <= ?", now)

        await self._database.transact(work)

    async def _restrictions(self, condition: str, *values: object) -> list[RestrictionRow]:
        rows = await self._database.read(
            f"SELECT {_RESTRICTION_COLUMNS} FROM restrictions WHERE {condition}", *values
        )
        return [
            RestrictionRow(guild, user, Restriction(kind), ends_at) for guild, user, kind, ends_at in rows
        ]
