"""What those who manage a server have set. These fields are stored: add with a default, never rename."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass

from pydantic import TypeAdapter

from db.store import Store
from tables import refusals
from tables.model import DEFAULT_TURN_SECONDS
from tables.places import Place
from tables.players import DEFAULT_LANGUAGE, Person
from tables.shard import Shard


@dataclass(frozen=True)
class ServerSettings:
    channels: tuple[int, ...] = ()
    """With none listed, all are allowed."""
    games_off: tuple[str, ...] = ()
    turn_seconds: int | None = DEFAULT_TURN_SECONDS
    round_minutes: int = 15
    always_threads: bool = False
    """Every public game gets a thread, and not only one that finds its channel busy."""
    list_channel: int | None = None
    """Where the message of the server's open tables is."""
    list_language: str = DEFAULT_LANGUAGE

    def allows(self, place: Place) -> bool:
        return not self.channels or place.channel_id in self.channels or place.parent_id in self.channels

    def games_on(self, games: Iterable[str]) -> tuple[str, ...]:
        return tuple(game for game in games if game not in self.games_off)

    def require(self, place: Place, person: Person, game: str | None = None) -> None:
        """The one check at every way into a game: may this person play it here? Raises a refusal if not.

        There is no `game` while it is still to be chosen, or for the daily puzzle, which stays on.
        """
        if not self.allows(place):
            raise refusals.ChannelNotAllowed(self.channels)
        if game in self.games_off:
            raise refusals.GameOff


_ADAPTER = TypeAdapter(ServerSettings)


class SettingsStore:
    def __init__(self, store: Store) -> None:
        self._servers = store.servers
        self._changing = asyncio.Lock()
        self.listeners: list[Callable[[int, ServerSettings], Awaitable[None]]] = []
        """Told of each change, in order, with the server's id."""

    async def of(self, guild_id: int | None) -> ServerSettings:
        stored = await self._servers.settings(guild_id) if guild_id else None
        return _ADAPTER.validate_json(stored) if stored else ServerSettings()

    async def of_shard(self, shard: Shard) -> dict[int, ServerSettings]:
        """By server, of those that have set anything."""
        stored = await self._servers.all_settings()
        return {server: _ADAPTER.validate_json(one) for server, one in stored.items() if shard.owns(server)}

    async def change(self, guild_id: int, step: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        async with self._changing:
            settings = step(await self.of(guild_id))
            await self._servers.save_settings(guild_id, _ADAPTER.dump_json(settings).decode())
            for listener in self.listeners:
                await listener(guild_id, settings)
        return settings
