"""Two tables that are asked for in one channel at the same time."""

import asyncio
from random import Random

from bench.bot_process import BotProcess
from bench.chaos.players import Plan, Players
from bench.chaos.promises import BrokenPromise, Promise
from bench.content import Content
from cogs.screens.ids import Verb
from simulator.people import Person
from simulator.places import Chat
from simulator.state import Message


class BusyChannel:
    def __init__(
        self, bot: BotProcess, plan: Plan, channel_id: int, people: list[Person], chance: Random
    ) -> None:
        self._bot = bot
        self._state = bot.discord.state
        self.channel_id = channel_id
        self.people = people
        self._tables = [
            Players(bot, plan, channel_id, people[first :: plan.tables], chance)
            for first in range(plan.tables)
        ]
        if not plan.threads:
            Chat(self._state, channel_id).deny(self._state.bot_user, create_public_threads=True)

    @property
    def moves(self) -> int:
        return sum(table.moves for table in self._tables)

    @property
    def reactions(self) -> int:
        return sum(table.reactions for table in self._tables)

    @property
    def threads(self) -> int:
        return sum(channel.parent_id == self.channel_id for channel in self._state.channels.values())

    @property
    def progress(self) -> object:
        return [table.progress for table in self._tables]

    @property
    def has_played(self) -> bool:
        return all(table.has_played for table in self._tables)

    async def see(self, message: Message) -> None:
        """The bot has written this, in the channel, in one of its threads or to one of its people."""
        named = [control.table for control in Content.of_message(message).offers(*Verb).values()]
        if named and (stored := await self._bot.storage.load(named[0])):
            for table in self._tables:
                if table.people[0].id == stored.host_id:
                    await table.see(message)

    async def step(self) -> None:
        await asyncio.gather(*(table.step() for table in self._tables if not table.has_played))

    async def difference_from_store(self) -> str | None:
        if self.threads >= len(self._tables):  # The first table needs none.
            raise BrokenPromise(Promise.ONE_THREAD, f"{self} has {self.threads}.")
        for table in self._tables:
            if difference := await table.difference_from_store():
                return difference
        return None

    def __str__(self) -> str:
        return f"A busy channel ({'; '.join(map(str, self._tables))})"
