"""What people have chosen for themselves. It is held in memory, since every message asks."""

from collections.abc import Awaitable, Callable

from db.people import Flag
from db.store import Store
from tables.shard_events import ShardEvent


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._flagged: dict[Flag, set[int]] = {flag: set() for flag in Flag}
        self.languages: dict[int, str] = {}
        """Of those who have chosen one in place of Discord's."""
        self.text_listeners: list[Callable[[int], Awaitable[None]]] = []
        """Told of each person who has turned text on or off, in any process."""

    @property
    def quiet(self) -> set[int]:
        return self._flagged[Flag.QUIET]

    @property
    def text_readers(self) -> set[int]:
        return self._flagged[Flag.TEXT_READER]

    def has(self, user_id: int, flag: Flag) -> bool:
        return user_id in self._flagged[flag]

    def flags_of(self, user_id: int) -> set[Flag]:
        return {flag for flag in Flag if self.has(user_id, flag)}

    async def load(self) -> None:
        self.languages = await self._store.people.languages()
        flagged = await self._store.people.flagged()
        switched = flagged[Flag.TEXT_READER] ^ self.text_readers
        self._flagged = flagged
        for user_id in switched:
            for listener in self.text_listeners:
                await listener(user_id)

    async def set_flag(self, user_id: int, flag: Flag, is_set: bool) -> None:
        await self._store.people.save_flag(user_id, flag, is_set)
        await self.changed()

    async def set_language(self, user_id: int, language: str | None) -> None:
        await self._store.people.save_language(user_id, language)
        await self.changed()

    async def changed(self) -> None:
        await self.load()
        await self._store.announce(ShardEvent.PREFERENCES.about())
