"""Nights to and from the store's rows."""

import logging
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from db.nights import NightRow
from db.store import Store
from tables.live import Unreadable
from tables.night.model import Night
from tables.shard import Shard
from tables.shard_events import ShardEvent

log = logging.getLogger(__name__)

_ADAPTER = TypeAdapter(Night)


class NightStorage:
    def __init__(self, store: Store) -> None:
        self._rows = store.nights

    async def save(self, value: Night, tell_owner: bool) -> Night:
        place, data = value.place, _ADAPTER.dump_json(value, by_alias=True).decode()
        row = NightRow(value.id, place.guild_id, place.channel_id, value.live, value.revision, data)
        await self._rows.save(row, ShardEvent.NIGHT.about(value.id) if tell_owner else None)
        return value

    async def load(self, key: str) -> Night | None:
        row = await self._rows.find(key)
        return _from_row(row) if row else None

    async def unfinished(self, shard: Shard) -> list[Night]:
        """The live nights, and those whose podium is still to be shown. An unreadable one is set aside."""
        nights = []
        for row in await self._rows.unfinished():
            if shard.owns(row.guild_id):
                try:
                    nights.append(_from_row(row))
                except Unreadable:
                    if row.live:
                        log.error("Night %s cannot be read and is set aside, with its data kept.", row.id)
                        await self._rows.save(replace(row, live=False, revision=row.revision + 1))
        return nights

    async def naming(self, user_id: int) -> list[Night]:
        nights = []
        for row in await self._rows.naming(user_id):
            with suppress(Unreadable):
                night = _from_row(row)
                is_guest = night.find_guest(user_id) is not None
                if is_guest or user_id == night.host_id or night.access.about(user_id):
                    nights.append(night)
        return nights

    async def blank_unreadable(self, user_id: int) -> None:
        """One person cannot be taken out of a night that does not load, so all of its data goes."""
        for row in await self._rows.naming(user_id):
            try:
                _from_row(row)
            except Unreadable:
                await self._rows.save(replace(row, live=False, revision=row.revision + 1, data="{}"))


def _from_row(row: NightRow) -> Night:
    try:
        return _ADAPTER.validate_json(row.data)
    except ValidationError:
        raise Unreadable("its data is damaged") from None
