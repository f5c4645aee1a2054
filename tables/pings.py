"""Who wants no turn pings. It is held in memory, since every reminder asks."""

from db.store import Store
from tables.shard_events import ShardEvent


class Pings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.quiet: set[int] = set()

    async def load(self) -> None:
        self.quiet = await self._store.people.quiet()

    async def set_wanted(self, user_id: int, wanted: bool) -> None:
        await self._store.people.save_quiet(user_id, not wanted)
        await self.changed()

    async def changed(self) -> None:
        await self.load()
        await self._store.announce(ShardEvent.PINGS.about())
