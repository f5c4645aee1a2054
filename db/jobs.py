"""Work that somebody was promised, until it is done."""

from dataclasses import dataclass

from db.database import Database


@dataclass(frozen=True)
class JobRow:
    kind: str
    data: str


class JobRows:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, job: JobRow, shard: int) -> None:
        await self._database.write(
            "INSERT INTO jobs (kind, data, shard) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
            *(job.kind, job.data, shard),
        )

    async def remove(self, job: JobRow) -> None:
        await self._database.write("DELETE FROM jobs WHERE kind = ? AND data = ?", job.kind, job.data)
        await self._database.forget_old_versions()  # An erasure's row names its person.

    async def of_shard(self, number: int, count: int) -> list[JobRow]:
        """With fewer shards than before, those of a shard that is gone fall to another."""
        rows = await self._database.read("SELECT kind, data, shard FROM jobs")
        return [JobRow(kind, data) for kind, data, shard in rows if shard % count == number]
