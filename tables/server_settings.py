"""What those who manage a server have set. These fields are stored: add with a default, never rename."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from db.store import Store
from tables import refusals
from tables.lobby import DEFAULT_TURN_SECONDS
from tables.places import Place


@dataclass(frozen=True)
class ServerSettings:
    channels: tuple[int, ...] = ()
    """With none listed, all are allowed."""
    games_off: tuple[str, ...] = ()
    turn_seconds: int | None = DEFAULT_TURN_SECONDS
    round_minutes: int = 15

    def allows(self, place: Place) -> bool:
        return not self.channels or place.channel_id in self.channels or place.parent_id in self.channels

    def require(self, place: Place, game: str | None = None) -> None:
        if not self.allows(place):
            raise refusals.ChannelNotAllowed(self.channels)
        if game in self.games_off:
            raise refusals.GameOff


_ADAPTER = TypeAdapter(ServerSettings)


class SettingsStore:
    def __init__(self, store: Store) -> None:
        self._servers = store.servers
        self._changing = asyncio.Lock()

    async def of(self, guild_id: int | None) -> ServerSettings:
        stored = await self._servers.settings(guild_id) if guild_id else None
        return _ADAPTER.validate_json(stored) if stored else ServerSettings()

    async def change(self, guild_id: int, step: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        async with self._changing:
            settings = step(await self.of(guild_id))
            await self._servers.save_settings(guild_id, _ADAPTER.dump_json(settings).decode())
        return settings
