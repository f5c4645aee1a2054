"""What those who manage a server have set. These fields are stored: add with a default, never rename."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass

from pydantic import TypeAdapter

from db.store import Store
from tables import refusals
from tables.model import DEFAULT_TURN_SECONDS
from tables.places import Place
from tables.players import DEFAULT_LANGUAGE
from tables.shard import ALONE, Shard


@dataclass(frozen=True)
class ServerSettings:
    channels: tuple[int, ...] = ()
    """With none listed, all are allowed."""
    games_off: tuple[str, ...] = ()
    turn_seconds: int | None = DEFAULT_TURN_SECONDS
    round_minutes: int = 15
    language: str | None = None
    """Of all that is public. With none, each thing is in the language of whoever began it."""
    always_threads: bool = False
    """Every public game gets a thread, and not only one that finds its channel busy."""
    list_channel: int | None = None
    """Where the message of the server's open tables is."""
    list_language: str = DEFAULT_LANGUAGE
    play_roles: tuple[int, ...] = ()
    """With none listed, everybody may play. Whoever has a role to host may play too."""
    host_roles: tuple[int, ...] = ()
    """With none listed, whoever may play may host."""
    longest_turn_seconds: int | None = None
    """If it is set, every public table has a turn timer, of this length at most."""
    tables_a_host: int | None = None
    """The most public tables that one person may have open."""
    deserters_wait: bool = True
    daily_channel: int | None = None
    """Where the daily puzzle is posted each day."""
    daily_language: str = DEFAULT_LANGUAGE
    announces_champion: bool = True
    champion_channel: int | None = None
    """With none, the champion is announced where the season was played."""
    champion_language: str | None = None
    """Of whoever chose that channel."""
    log_channel: int | None = None
    """Where the moderators' acts are posted."""
    log_language: str = DEFAULT_LANGUAGE
    welcomed: bool = False

    def limit_timer(self, seconds: int | None) -> int | None:
        """The timer itself if it is allowed, or else the longest that is."""
        longest = self.longest_turn_seconds
        return min(seconds or longest, longest) if longest else seconds

    def allows(self, place: Place) -> bool:
        return not self.channels or place.channel_id in self.channels or place.parent_id in self.channels

    def games_on(self, games: Iterable[str]) -> tuple[str, ...]:
        return tuple(game for game in games if game not in self.games_off)

    def require(self, place: Place, game: str | None = None) -> None:
        """May this game be played here? Raises a refusal if not.

        There is no `game` while it is still to be chosen, or for the daily puzzle, which stays on.
        """
        if not self.allows(place):
            raise refusals.ChannelNotAllowed(self.channels)
        if game in self.games_off:
            raise refusals.GameOff


_ADAPTER = TypeAdapter(ServerSettings)
_DEFAULTS = ServerSettings()


class SettingsStore:
    """Those of this shard's servers are in memory, since every tap asks and no other process changes them."""

    def __init__(self, store: Store, shard: Shard = ALONE) -> None:
        self._shard = shard
        self._own: dict[int, ServerSettings] = {}
        self._servers = store.servers
        self._changing = asyncio.Lock()
        self.listeners: list[Callable[[int, ServerSettings], Awaitable[None]]] = []
        """Told of each change, in order, with the server's id."""

    @property
    def own(self) -> Mapping[int, ServerSettings]:
        """By server, of those that have set anything."""
        return self._own

    def of_own(self, guild_id: int | None) -> ServerSettings:
        """For a server of this shard."""
        return self._own.get(guild_id or 0, _DEFAULTS)

    async def of(self, guild_id: int | None) -> ServerSettings:
        if not guild_id or self._shard.owns(guild_id):
            return self.of_own(guild_id)
        stored = await self._servers.settings(guild_id)
        return _ADAPTER.validate_json(stored) if stored else _DEFAULTS

    async def load(self) -> dict[int, ServerSettings]:
        """By server, of those that have set anything."""
        stored = await self._servers.all_settings()
        self._own = {
            server: _ADAPTER.validate_json(one) for server, one in stored.items() if self._shard.owns(server)
        }
        return dict(self._own)

    def forget_server(self, guild_id: int) -> None:
        """Once its row is purged."""
        self._own.pop(guild_id, None)

    async def change(self, guild_id: int, step: Callable[[ServerSettings], ServerSettings]) -> ServerSettings:
        async with self._changing:
            settings = step(await self.of(guild_id))
            await self._servers.save_settings(guild_id, _ADAPTER.dump_json(settings).decode())
            self._own[guild_id] = settings
            for listener in self.listeners:
                await listener(guild_id, settings)
        return settings
