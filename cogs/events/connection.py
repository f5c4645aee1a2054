"""The gateway's connection. While it is down, no clock runs."""

from discord.ext import commands

from cogs.services import Services
from tables.clock import SECOND, Timer
from tables.outages import Missing

# Discord asks every bot to reconnect now and then. That takes a moment and is no outage.
_RECONNECT_GRACE = 3 * SECOND
# Discord answers a heartbeat about every 41 s, and discord.py gives a silent connection up after 60 s.
_LONGEST_HEALTHY_SILENCE = 50 * SECOND


class ConnectionEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._clock = services.clock
        self._outages = services.outages
        self._grace: Timer | None = None
        self._last_heard: int | None = None

    async def cog_load(self) -> None:
        self._clock.watch()

    @commands.Cog.listener()
    async def on_socket_raw_receive(self, _frame: str) -> None:
        self._last_heard = self._clock.now()

    @commands.Cog.listener()
    async def on_disconnect(self) -> None:
        since, heard, self._last_heard = self._clock.now(), self._last_heard, None
        if heard is not None and since - heard > _LONGEST_HEALTHY_SILENCE:
            self._outages.begin(Missing.GATEWAY, heard)  # The connection has been dead since then.
            return

        async def begin_outage() -> None:
            self._outages.begin(Missing.GATEWAY, since)

        self._grace = self._grace or self._clock.later(_RECONNECT_GRACE, begin_outage)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_resumed")
    async def connected(self) -> None:
        if self._grace:
            self._grace.cancel()
        self._grace = None
        await self._outages.end(Missing.GATEWAY)
