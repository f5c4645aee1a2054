"""When players cannot reach the bot, in all servers or in some. No clock runs for them meanwhile."""

from collections.abc import Awaitable, Callable, Set

from tables.clock import Clock


class Outages:
    """A bot starts in an outage, which ends when it has connected."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.connected = False
        self.ended_at = 0
        self._servers_down: set[int] = set()
        """Those that are down on Discord's side, or that the bot is not in."""
        self._back_at: dict[int | None, int] = {}
        self.recovering = False
        """True while `on_end` runs."""
        self.on_begin: list[Callable[[int], None]] = []
        """Each gets the moment since which some players are cut off."""
        self.on_end: list[Callable[[], Awaitable[None]]] = []

    def reaches(self, guild_id: int | None) -> bool:
        return self.connected and guild_id not in self._servers_down

    def last_ended(self, guild_id: int | None) -> int:
        return max(self.ended_at, self._back_at.get(guild_id, 0))

    def begin(self, since: int) -> None:
        self.connected = False
        self._tell_of_begin(since)

    async def end(self) -> None:
        if not self.connected:
            self.connected, self.ended_at = True, self._clock.now()
            await self._tell_of_end()

    def begin_in(self, guild_ids: Set[int]) -> None:
        self._servers_down |= guild_ids
        self._tell_of_begin(self._clock.now())

    async def end_in(self, guild_ids: Set[int]) -> None:
        if back := self._servers_down & guild_ids:
            self._servers_down -= back
            self._back_at.update(dict.fromkeys(back, self._clock.now()))
            await self._tell_of_end()

    def _tell_of_begin(self, since: int) -> None:
        for listener in self.on_begin:
            listener(since)

    async def _tell_of_end(self) -> None:
        self.recovering = True
        try:
            for listener in self.on_end:
                await listener()
        finally:
            self.recovering = False
