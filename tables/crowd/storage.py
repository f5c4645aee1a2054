"""Crowd games to and from the store's rows."""

from pydantic import TypeAdapter

from db.store import Store
from tables.crowd.model import Crowd
from tables.documents import DocumentStorage
from tables.shard_events import ShardEvent

_ADAPTER = TypeAdapter(Crowd)


class CrowdStorage(DocumentStorage[Crowd]):
    def __init__(self, store: Store) -> None:
        super().__init__(store.crowds, _ADAPTER, ShardEvent.CROWD)

    async def naming(self, user_id: int) -> list[Crowd]:
        named = await super().naming(user_id)
        return [crowd for crowd in named if crowd.host_id == user_id or crowd.find(user_id) is not None]
