"""One run of the playground: a simulated Discord, a small server, and the bot."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

import discord

from simulator.calls import Call
from simulator.in_process import BotConnector, in_process
from simulator.people import Person
from simulator.sample_server import NAMES, SampleServer
from simulator.service import SimulatedDiscord


class Session:
    def __init__(
        self,
        simulated: SimulatedDiscord,
        connector: BotConnector,
        make_bot: Callable[[], discord.Client],
        names: Sequence[str],
    ) -> None:
        self.state = simulated.state
        self.server = SampleServer(simulated, names)
        self.watchers: set[asyncio.Event] = set()
        """Each is set whenever a page may have something new to show."""
        self._connector = connector
        self._make_bot = make_bot
        self._bot: discord.Client | None = None
        self._restarting = asyncio.Lock()
        simulated.api.listeners.append(self._note_call)

    def person_named(self, name: str) -> Person:
        """The first person, for a name that nobody has."""
        return next((one for one in self.server.people if one.name == name), self.server.people[0])

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    async def restart_bot(self) -> None:
        async with self._restarting:
            await self.stop_bot()
            self._bot = self._make_bot()
            await self._connector.start(self._bot)

    async def stop_bot(self) -> None:
        if bot := self._bot:
            self._bot = None
            await self._connector.stop(bot)

    async def _note_call(self, _call: Call) -> None:
        self.changed()


@asynccontextmanager
async def open_session(
    make_bot: Callable[[], discord.Client], simulated: SimulatedDiscord, names: Sequence[str] = NAMES
) -> AsyncIterator[Session]:
    async with in_process(simulated) as connector:
        session = Session(simulated, connector, make_bot, names)
        try:
            await session.restart_bot()
            yield session
        finally:
            await session.stop_bot()
