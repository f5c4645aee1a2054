"""What people have chosen for themselves. It is held in memory, since every message asks."""

from collections.abc import Awaitable, Callable

from db.store import Store
from tables.shard_events import ShardEvent


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.quiet: set[int] = set()
        """Those who want no turn pings."""
        self.text_readers: set[int] = set()
        """Those who want text in place of pictures."""
        self.text_listeners: list[Callable[[int], Awaitable[None]]] = []
        """Told of each person who has turned text on or off, in any process."""

    async def load(self) -> None:
        self.quiet = await self._store.people.quiet()
        text_readers = await self._store.people.text_readers()
        switched, self.text_readers = text_readers ^ self.text_readers, text_readers
        for user_id in switched:
            for listener in self.text_listeners:
                await listener(user_id)

    async def set_pings(self, user_id: int, wanted: bool) -> None:
        await self._store.people.save_quiet(user_id, not wanted)
        await self.changed()

    async def set_text(self, user_id: int, wanted: bool) -> None:
        await self._store.people.save_text_reader(user_id, wanted)
        await self.changed()

    async def changed(self) -> None:
        await self.load()
        await self._store.announce(ShardEvent.PREFERENCES.about())
