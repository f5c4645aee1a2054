"""How far each server has got with each kind of timed post."""

from dataclasses import dataclass

from db.database import Database


@dataclass(frozen=True)
class PostRow:
    period: int
    channel_id: int | None
    tried_at: int
    is_done: bool


class PostRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(self, kind: str) -> dict[int, PostRow]:
        """By server."""
        rows = await self._database.read(
            "SELECT guild_id, period, channel_id, tried_at, is_done FROM timed_posts WHERE kind = ?", kind
        )
        return {row[0]: PostRow(row[1], row[2], row[3], bool(row[4])) for row in rows}

    async def save(self, guild_id: int, kind: str, row: PostRow) -> bool:
        """Gives `False`, and changes nothing, if that period or a later one is done."""
        changed = await self._database.write(
            "INSERT INTO timed_posts (guild_id, kind, period, channel_id, tried_at, is_done)"
            " VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (guild_id, kind) DO UPDATE"
            " SET period = excluded.period, channel_id = excluded.channel_id,"
            " tried_at = excluded.tried_at, is_done = excluded.is_done"
            " WHERE timed_posts.period < excluded.period"
            " OR (timed_posts.period = excluded.period AND NOT timed_posts.is_done)",
            *(guild_id, kind, row.period, row.channel_id, row.tried_at, row.is_done),
        )
        return changed > 0
