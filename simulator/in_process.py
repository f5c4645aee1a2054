"""A bot in this process. Its connections are in memory, so discord.py runs unchanged and no socket opens."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import aiohttp
import discord
from aiohttp.client_proto import ResponseHandler
from simcord._dpy_internals import set_guild_ready_timeout

from simulator.clock import ManualClock
from simulator.service import TOKEN, SimulatedDiscord
from simulator.web_app import web_runner


class BotConnector:
    """Connects bots to one simulated Discord."""

    def __init__(self, simulated: SimulatedDiscord, accept: Callable[[], asyncio.Protocol]) -> None:
        self._simulated = simulated
        self._accept = accept
        self._running: dict[discord.Client, asyncio.Task[None]] = {}

    def http_connector(self) -> aiohttp.BaseConnector:
        """Every address leads to the simulated Discord through it."""
        return _MemoryConnector(self._accept)

    async def start(self, bot: discord.Client) -> None:
        """Returns once the bot is ready. On a manual clock, pass this to its `run`."""
        bot.http.connector = self.http_connector()
        # discord.py waits 2 s for more servers to arrive. Here they all come at once.
        set_guild_ready_timeout(bot, 0.0001 if isinstance(self._simulated.clock, ManualClock) else 0.05)
        await bot.login(TOKEN)
        running = self._running[bot] = asyncio.create_task(bot.connect())
        ready = asyncio.create_task(bot.wait_until_ready())
        await asyncio.wait([running, ready], return_when=asyncio.FIRST_COMPLETED)
        if running.done():
            ready.cancel()
            running.result()

    async def cut_off(self, bot: discord.Client) -> None:
        """Disconnect the bot as if it had died: its own `close` does not run, and it hears no event."""
        if running := self._running.pop(bot, None):
            running.cancel()
            await asyncio.wait([running])
        await discord.Client.close(bot)

    async def stop(self, bot: discord.Client) -> None:
        await bot.close()
        await self.cut_off(bot)


@asynccontextmanager
async def in_process(simulated: SimulatedDiscord) -> AsyncIterator[BotConnector]:
    async with web_runner(simulated) as runner:
        assert runner.server
        yield BotConnector(simulated, runner.server)


class _MemoryConnector(aiohttp.BaseConnector):
    allowed_protocol_schema_set = frozenset({"http", "https", "ws", "wss"})

    def __init__(self, accept: Callable[[], asyncio.Protocol]) -> None:
        super().__init__(limit=0)
        self._accept = accept

    async def _create_connection(self, req: Any, traces: Any, timeout: Any) -> ResponseHandler:  # noqa: ASYNC109
        client, server = ResponseHandler(asyncio.get_running_loop()), self._accept()
        near, far = _MemoryTransport(client), _MemoryTransport(server)
        near.peer, far.peer = far, near
        client.connection_made(near)
        server.connection_made(far)
        return client


class _MemoryTransport(asyncio.Transport):
    """One end of a connection. What is written arrives at the other in the event loop's next turn."""

    peer: "_MemoryTransport"

    def __init__(self, protocol: asyncio.Protocol) -> None:
        super().__init__()
        self._protocol = protocol
        self._loop = asyncio.get_running_loop()
        self._closing = False

    def write(self, data: bytes | bytearray | memoryview) -> None:
        if data and not self._closing:
            self._loop.call_soon(self.peer._receive, bytes(data))

    def _receive(self, data: bytes) -> None:
        if not self._closing:
            self._protocol.data_received(data)

    def is_closing(self) -> bool:
        return self._closing

    def close(self) -> None:
        if not self._closing and not self._loop.is_closed():
            self._closing = True
            self._loop.call_soon(self._protocol.connection_lost, None)
            self._loop.call_soon(self.peer.close)

    abort = close

    def pause_reading(self) -> None:
        """Memory needs no flow control."""

    resume_reading = pause_reading
