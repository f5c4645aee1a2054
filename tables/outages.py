"""When players cannot play, in all servers or in some. No clock runs for them meanwhile."""

from collections.abc import Awaitable, Callable, Set
from enum import Enum, auto

from tables.clock import Clock, Skip


class Missing(Enum):
    """What no server can play without."""

    GATEWAY = auto()
    DATABASE = auto()


class Outages:
    """A bot starts in an outage, which ends when it has connected.

    A skip of the clock counts as an outage that is over already.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.missing = {Missing.GATEWAY}
        self.ended_at = 0
        self._servers_down: set[int] = set()
        """Those that are down on Discord's side, or that the bot is not in."""
        self._back_at: dict[int | None, int] = {}
        self._recoveries = 0
        self.on_begin: list[Callable[[int], None]] = []
        """Each gets the moment since which some players are cut off."""
        self.on_end: list[Callable[[], Awaitable[None]]] = []
        clock.on_skip.append(self._end_after_skip)

    @property
    def recovering(self) -> bool:
        """True while `on_end` runs."""
        return self._recoveries > 0

    def reaches(self, guild_id: int | None) -> bool:
        return not self.missing and guild_id not in self._servers_down

    def last_ended(self, guild_id: int | None) -> int:
        return max(self.ended_at, self._back_at.get(guild_id, 0))

    def begin(self, missing: Missing, since: int) -> None:
        self.missing.add(missing)
        self._tell_of_begin(min(since, self._clock.now()))  # The clock may have been set back meanwhile.

    async def end(self, missing: Missing) -> None:
        if missing in self.missing:
            self.missing.remove(missing)
            if not self.missing:
                self.ended_at = self._clock.now()
                await self._tell_of_end()

    def begin_in(self, guild_ids: Set[int]) -> None:
        self._servers_down |= guild_ids
        self._tell_of_begin(self._clock.now())

    async def end_in(self, guild_ids: Set[int]) -> None:
        if back := self._servers_down & guild_ids:
            self._servers_down -= back
            self._back_at.update(dict.fromkeys(back, self._clock.now()))
            await self._tell_of_end()

    def _end_after_skip(self, skip: Skip) -> None:
        self.ended_at = skip.until
        self._back_at.clear()
        if not self.missing:
            self._clock.spawn(self._tell_of_end())

    def _tell_of_begin(self, since: int) -> None:
        for listener in self.on_begin:
            listener(since)

    async def _tell_of_end(self) -> None:
        self._recoveries += 1
        try:
            for listener in self.on_end:
                await listener()
        finally:
            self._recoveries -= 1
