"""A server's data goes 30 days after it removes the bot, unless it adds the bot again."""

import logging
from collections.abc import Awaitable, Callable, Set

from db.store import Store, StoreError
from tables import challenges
from tables.clock import DAY, HOUR, Clock, Timer
from tables.desertions import INCIDENTS_KEPT_FOR
from tables.members import Members
from tables.server_settings import SettingsStore
from tables.shard import Shard

log = logging.getLogger(__name__)

KEPT_FOR = 30 * DAY


class Retention:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        shard: Shard,
        settings: SettingsStore,
        members: Members,
        close_all: Callable[[int], Awaitable[None]],
    ) -> None:
        self._settings = settings
        self._members = members
        self._close_all = close_all
        self._servers = store.servers
        self._challengers = store.challengers
        self._moderation = store.moderation
        self._dailies = store.dailies
        self._clock = clock
        self._shard = shard
        self._present: set[int] = set()
        self._timer: Timer | None = None

    async def take_stock(self, present: Set[int]) -> None:
        """On connecting: a server may have come or gone while the bot was away."""
        self._present = set(present)
        await self._sweep()

    async def joined(self, guild_id: int) -> None:
        self._present.add(guild_id)
        await self._note(guild_id, None)

    async def removed(self, guild_id: int) -> None:
        self._present.discard(guild_id)
        await self._note(guild_id, self._clock.now())

    async def _note(self, guild_id: int, left_at: int | None) -> None:
        try:
            await self._servers.note([guild_id], left_at)
        except StoreError as error:
            log.warning("A server's coming or going will be noted within the hour: %s", error)

    async def _sweep(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._clock.later(HOUR, self._sweep)
        try:
            known = await self._servers.departures()
            now, present = self._clock.now(), self._present
            gone = {one: at for one, at in known.items() if self._shard.owns(one) and one not in present}
            if back := [one for one in present if known.get(one, now) is not None]:
                await self._servers.note(back, None)
            if unnoticed := [one for one, at in gone.items() if at is None]:
                await self._servers.note(unnoticed, now)
            for guild_id, left_at in gone.items():
                if left_at is not None and now - left_at >= KEPT_FOR and guild_id not in self._present:
                    await self._close_all(guild_id)
                    await self._servers.purge(guild_id)
                    self._settings.forget_server(guild_id)
                    self._members.forget_server(guild_id)
                    log.info("The data of server %d is deleted, 30 days after it removed the bot.", guild_id)
            await self._members.drop_old()
            await self._challengers.forget_until(now - challenges.REMEMBERED_FOR)
            await self._moderation.forget_incidents_before(now - INCIDENTS_KEPT_FOR)
            await self._dailies.forget_servers_before(now // DAY - 1)
        except StoreError as error:
            log.warning("Departed servers will be looked at again in an hour: %s", error)
