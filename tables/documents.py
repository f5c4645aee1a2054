"""Values that are stored as one JSON document each, to and from the store's rows."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Generic

from pydantic import TypeAdapter, ValidationError

from db.documents import DocumentRow, Documents
from tables.live import Unreadable, V
from tables.shard import Shard
from tables.shard_events import ShardEvent

log = logging.getLogger(__name__)


class DocumentStorage(Generic[V]):
    def __init__(self, rows: Documents, adapter: TypeAdapter[V], saved: ShardEvent) -> None:
        """`saved` is the event that tells a value's owner of a save by another process."""
        self._rows = rows
        self._adapter = adapter
        self._saved = saved

    async def save(self, value: V, tell_owner: bool) -> V:
        place, data = value.place, self._adapter.dump_json(value, by_alias=True).decode()
        row = DocumentRow(value.id, place.guild_id or 0, place.channel_id, value.live, value.revision, data)
        await self._rows.save(row, self._saved.about(value.id) if tell_owner else None)
        return value

    async def load(self, key: str) -> V | None:
        row = await self._rows.find(key)
        return self._from_row(row) if row else None

    async def unfinished(self, shard: Shard) -> list[V]:
        """The live ones, and those whose end is still to be shown. An unreadable one is set aside."""
        values = []
        for row in await self._rows.unfinished():
            if shard.owns(row.guild_id):
                try:
                    values.append(self._from_row(row))
                except Unreadable:
                    if row.live:
                        kind = self._saved.capitalize()
                        log.error("%s %s cannot be read and is set aside, with its data kept.", kind, row.id)
                        await self._rows.save(replace(row, live=False, revision=row.revision + 1))
        return values

    async def ended_in(self, guild_id: int) -> list[V]:
        values = []
        for row in await self._rows.ended_in(guild_id):
            with suppress(Unreadable):
                values.append(self._from_row(row))
            await asyncio.sleep(0)  # A long history must not hold up the loop.
        return values

    async def naming(self, user_id: int) -> list[V]:
        """Those whose data holds the id, by chance or not."""
        values = []
        for row in await self._rows.naming(user_id):
            with suppress(Unreadable):
                values.append(self._from_row(row))
        return values

    async def blank_unreadable(self, user_id: int) -> None:
        """One person cannot be taken out of a document that does not load, so all of its data goes."""
        for row in await self._rows.naming(user_id):
            try:
                self._from_row(row)
            except Unreadable:
                await self._rows.save(replace(row, live=False, revision=row.revision + 1, data="{}"))

    def _from_row(self, row: DocumentRow) -> V:
        try:
            return self._adapter.validate_json(row.data)
        except ValidationError:
            raise Unreadable("its data is damaged") from None
