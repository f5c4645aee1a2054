"""One run of the playground: a simulated Discord, a small server, and the bot."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

import discord

from playground.room import Room
from playground.welcome import Welcome
from simulator.calls import Call
from simulator.in_process import BotConnector, in_process
from simulator.people import Person
from simulator.sample_server import SampleServer
from simulator.service import SimulatedDiscord
from simulator.state import Install

# As many as a game night holds. The last is the moderator.
_NAMES = (
    *("Mia", "Ben", "Zoë", "Kofi", "Ali", "Noor", "Sam", "Priya", "Luca", "Ines"),
    *("Omar", "Hana", "Theo", "Amara", "Jon", "Mei", "Ravi", "Sofia", "Emil", "Lena"),
    *("Diego", "Aiko", "Femi", "Greta", "Ivan", "Carmen", "Tariq", "Wren", "Nils", "Yuki"),
)
_NO_WELCOME = Welcome()
_GROUP_DM = 10
"""The most people that Discord allows in one."""


class Session:
    def __init__(
        self,
        simulated: SimulatedDiscord,
        connector: BotConnector,
        make_bot: Callable[[], discord.Client],
        names: Sequence[str],
        welcome: Welcome,
    ) -> None:
        self.state = simulated.state
        self.clock = simulated.clock
        self.server = SampleServer(simulated, names)
        _add_other_places(simulated, self.server.people)
        self.welcome = welcome
        self.room = Room(simulated, self.server.guild, welcome.room_taps, welcome.private_room_taps)
        self.watchers: set[asyncio.Event] = set()
        """Each is set whenever a page may have something new to show."""
        self.tappers: defaultdict[str, set[int]] = defaultdict(set)
        """The people who have used each control, by its id."""
        self._simulated = simulated
        self._connector = connector
        self._make_bot = make_bot
        self._bot: discord.Client | None = None
        self._restarting = asyncio.Lock()
        simulated.api.listeners.append(self._note_call)

    @property
    def is_restarting(self) -> bool:
        return self._restarting.locked()

    def person_named(self, name: str) -> Person:
        """The first person, for a name that nobody has."""
        return next((one for one in self.server.people if one.name == name), self.server.people[0])

    def add_bot_to_new_server(self) -> int:
        """Gives its first channel. In its second the bot lacks a permission, for Set up to find."""
        server = self._simulated.create_guild("New server", Install.NONE, self.server.owner)
        for person in self.server.people:
            if person != self.server.owner:
                server.add_member(person)
        first = server.create_text_channel("new-server")
        server.create_text_channel("no-pictures").deny(self.state.bot_user, attach_files=True)
        server.add_bot()
        return first.id

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    async def restart_bot(self) -> None:
        async with self._restarting:
            self.changed()
            await self._stop_bot()
            self._bot = self._make_bot()
            await self._connector.start(self._bot)
        self.changed()

    async def close(self) -> None:
        self.room.close()
        async with self._restarting:
            await self._stop_bot()

    async def _stop_bot(self) -> None:
        if bot := self._bot:
            self._bot = None
            await self._connector.stop(bot)

    async def _note_call(self, _call: Call) -> None:
        self.changed()


def _add_other_places(simulated: SimulatedDiscord, people: Sequence[Person]) -> None:
    """Those that a user install reaches."""
    simulated.state.allows_user_installs = True
    elsewhere = simulated.create_guild("Elsewhere", Install.NONE)
    for person in people:
        person.install_app()
        elsewhere.add_member(person)
    elsewhere.create_text_channel("server without the bot")
    simulated.create_dm(people[:2], " & ".join(person.name for person in people[:2]))
    simulated.create_dm(people[:_GROUP_DM], "group DM")


@asynccontextmanager
async def open_session(
    make_bot: Callable[[], discord.Client],
    simulated: SimulatedDiscord,
    names: Sequence[str] = _NAMES,
    welcome: Welcome = _NO_WELCOME,
) -> AsyncIterator[Session]:
    async with in_process(simulated) as connector:
        session = Session(simulated, connector, make_bot, names, welcome)
        try:
            await session.restart_bot()
            yield session
        finally:
            await session.close()
