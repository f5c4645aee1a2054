"""Nights to and from the store's rows."""

from dataclasses import replace

from pydantic import TypeAdapter

from db.store import Store
from tables.documents import DocumentStorage
from tables.night.model import Night
from tables.shard_events import ShardEvent

_ADAPTER = TypeAdapter(Night)


class NightStorage(DocumentStorage[Night]):
    def __init__(self, store: Store) -> None:
        super().__init__(store.nights, _ADAPTER, ShardEvent.NIGHT)

    async def save(self, value: Night, tell_owner: bool) -> Night:
        if not value.live:  # Its lists outlast an erasure, so they go once they keep nobody out.
            value = replace(value, access=value.access.without_people())
        return await super().save(value, tell_owner)

    async def naming(self, user_id: int) -> list[Night]:
        return [
            night
            for night in await super().naming(user_id)
            if night.find_guest(user_id) is not None
            or user_id == night.host_id
            or night.access.about(user_id)
        ]
