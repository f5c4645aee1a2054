"""A small server with five people, on simcord's backend and the real clock.

simcord's `Env` would put the bot on a virtual clock that moves only when told
to, so the bot is attached here with the same parts but without it.
"""

import asyncio
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import Any

import discord
from simcord import _dpy_internals as internals
from simcord._clock import Clock
from simcord.backend import Backend, serializers
from simcord.gateway import ShardRouter
from simcord.http import FakeHTTPClient, FakeWebhookAdapter

from playground.person import Person

NAMES = ("Mia", "Ben", "Zoë", "Kofi", "Yuki")


class RealClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class _Signal(list[Any]):
    """Stands in for simcord's logs, to which every call and event is added, and keeps nothing."""

    def __init__(self, notify: Callable[[], None]) -> None:
        super().__init__()
        self._notify = notify

    def append(self, _entry: object) -> None:
        self._notify()


class World:
    def __init__(self, make_bot: Callable[[], discord.Client], names: Sequence[str] = NAMES) -> None:
        self._make_bot = make_bot
        self._bot: discord.Client | None = None
        self._restarting = asyncio.Lock()
        self.watchers: set[asyncio.Event] = set()
        backend = self.backend = Backend(clock=RealClock())
        backend.transcript = backend.http_requests = _Signal(self.changed)
        backend.bot_user.name = "Parlour"
        self._adapter = FakeWebhookAdapter(backend)
        self.people = [Person(backend, backend.make_user(name).id) for name in names]
        # The last of them owns the server, so that somebody is a moderator and the first is not.
        self.guild = backend.create_guild("Playground", owner_id=self.people[-1].id)
        for person in self.people[:-1]:
            backend.add_member(self.guild.id, person.id)
        for person in self.people:
            backend.get_dm_channel(person.id)
        games = self.games = backend.create_channel(self.guild.id, "games")
        backend.create_channel(self.guild.id, "lounge")
        backend.create_thread(games.id, "side-table", self.people[0].id)
        backend.messages[games.id].clear()  # Discord's own line about the thread.

    def person_named(self, name: str) -> Person:
        """The first person, for a name that nobody has."""
        return next((one for one in self.people if self.backend.users[one.id].name == name), self.people[0])

    def changed(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    async def restart_bot(self) -> None:
        async with self._restarting:
            await self.stop_bot()
            await self._start_bot()

    async def stop_bot(self) -> None:
        self.backend.subscribers.clear()
        if bot := self._bot:
            self._bot = None
            internals.install_websocket(bot, None)
            await bot.close()

    def dms_closed(self, person: Person) -> bool:
        return self._closed_dm_fault(person) in self.backend.faults

    def set_dms_closed(self, person: Person, closed: bool) -> None:
        fault = self._closed_dm_fault(person)
        self.backend.faults = [other for other in self.backend.faults if other != fault] + [fault] * closed
        self.changed()

    def _closed_dm_fault(self, person: Person) -> dict[str, Any]:
        path = f"/channels/{self.backend.dm_channels[person.id]}/messages*"
        return {
            "method": "*",
            "path": path,
            "status": 403,
            "code": 50007,
            "message": "DMs closed",
            "times": None,
        }

    async def _start_bot(self) -> None:
        bot = self._bot = self._make_bot()
        backend = self.backend
        internals.install_http(bot, FakeHTTPClient(backend, asyncio.get_running_loop()))
        internals.set_guild_ready_timeout(bot, 0.05)
        gateway = ShardRouter(backend, internals.get_state(bot), bot.dispatch, 1, (0,))
        internals.install_websocket(bot, gateway.websockets[0])

        def feed(event: str, payload: Any) -> None:
            # The adapter is a context variable, and each request of the page has a context of its own.
            internals.set_webhook_adapter(self._adapter)
            gateway.feed(event, payload)

        await bot.login("playground")
        backend.subscribers.append(feed)
        gateway.identify(0)
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, self.guild))
        await bot.wait_until_ready()
