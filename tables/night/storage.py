"""Nights to and from the store's rows."""

from pydantic import TypeAdapter

from db.store import Store
from tables.documents import DocumentStorage
from tables.night.model import Night
from tables.shard_events import ShardEvent

_ADAPTER = TypeAdapter(Night)


class NightStorage(DocumentStorage[Night]):
    def __init__(self, store: Store) -> None:
        super().__init__(store.nights, _ADAPTER, ShardEvent.NIGHT)

    async def naming(self, user_id: int) -> list[Night]:
        return [
            night
            for night in await super().naming(user_id)
            if night.find_guest(user_id) is not None
            or user_id == night.host_id
            or night.access.about(user_id)
        ]
