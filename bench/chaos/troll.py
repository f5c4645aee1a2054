"""A member opens a lobby. A moderator hides their name, bars them, and later lifts the bar."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from random import Random

import discord

from bench.bot_process import BotProcess
from bench.chaos.players import TRY_AGAIN_AFTER, Plan
from bench.chaos.promises import BrokenPromise, Promise
from bench.content import Content
from cogs.screens.ids import Verb
from simulator.people import CannotDo, Person
from simulator.places import Server
from simulator.state import Message
from tables.model import AnyTable
from tables.players import HIDDEN_NAME


class Troll:
    reactions = 0

    def __init__(
        self, bot: BotProcess, plan: Plan, channel_id: int, people: list[Person], chance: Random
    ) -> None:
        self._bot = bot
        self._state = bot.discord.state
        self.channel_id = channel_id
        self.people = people
        self._troll, moderator = people
        server = Server(self._state, self._state.channels[channel_id].guild_id or 0)
        role = server.create_role("Moderators", discord.Permissions(manage_messages=True))
        self._state.add_member_role(server.id, moderator.id, role.id)
        troll, member = self._troll, {"member": self._troll.mention}
        self._stages: list[tuple[Callable[[], object], str]] = [
            (lambda: troll.slash(channel_id, plan.game), "(host)"),
            (lambda: moderator.slash(channel_id, "moderate hide-name", member), "hid the name"),
            (lambda: moderator.slash(channel_id, "moderate bar", member), "from games"),
            (lambda: troll.slash(channel_id, plan.game), "has barred you"),
            (lambda: moderator.slash(channel_id, "moderate list", member), "is barred"),
            (lambda: self._undo_first(moderator), "The name of"),
            (lambda: troll.slash(channel_id, plan.game), HIDDEN_NAME),
        ]
        """Each act is repeated until the bot writes those words."""
        self.moves = 0
        """How many stages are over."""
        self._list: Message | None = None

    @property
    def progress(self) -> object:
        return self.moves

    @property
    def has_played(self) -> bool:
        return self.moves == len(self._stages)

    async def see(self, message: Message) -> None:
        text = Content.of_message(message).text
        if self.has_played or (awaited := self._stages[self.moves][1]) not in text:
            return
        if awaited == "is barred":
            self._list = message
        elif awaited == "The name of" and "is barred" in text:
            return  # A second copy of the list, from before the undo.
        self.moves += 1
        if awaited == "is barred" and await self._lobbies():
            raise BrokenPromise(Promise.BAR_HOLDS, f"{self} has a table.")

    async def step(self) -> None:
        with suppress(CannotDo):
            self._stages[self.moves][0]()
        await asyncio.sleep(TRY_AGAIN_AFTER)

    def _undo_first(self, moderator: Person) -> None:
        """The bar ends before the hidden name does, so it is first on the list."""
        assert self._list
        undo = next(iter(Content.of_message(self._list).offers(Verb.MODERATE)))
        if undo.endswith(" bar"):
            moderator.click(self.channel_id, self._list.id, undo)

    async def _lobbies(self) -> list[AnyTable]:
        rows = await self._bot.store.live_tables_naming(self._troll.id)
        return [self._bot.storage.from_row(row) for row in rows]

    async def difference_from_store(self) -> str | None:
        names = [player.name for table in await self._lobbies() for player in table.players]
        return None if names == [HIDDEN_NAME] else f"{self} is seated as {names}."

    def __str__(self) -> str:
        return f"The barred member {self._troll.name}, after {self.moves} stages"
