"""A night that is open to one role, in a server where playing takes another. Two people each lack one."""

import json
from random import Random

import discord

from bench.bot_process import BotProcess
from bench.chaos.locking_out import LockingOut
from bench.chaos.players import Plan
from cogs.screens.access import AccessRequest
from cogs.screens.ids import Verb
from simulator.people import Person
from tables.night.model import Night


class RoleLimits(LockingOut):
    def __init__(
        self, bot: BotProcess, plan: Plan, channel_id: int, people: list[Person], chance: Random
    ) -> None:
        self._server = server = bot.discord.create_guild("Club with roles")  # Its limit binds no other table.
        roles = [server.create_role(name, discord.Permissions.none()) for name in ("Players", "Regulars")]
        self._to_play, self._to_come = roles
        held = [*[roles] * (len(people) - len(roles)), *([role] for role in roles)]
        for person, theirs in zip(people, held, strict=True):
            server.add_member(person, theirs)
        super().__init__(bot, plan, server.create_text_channel("games").id, people, chance)

    async def limit_the_server(self) -> None:
        """Before the bot starts. The panel's menu toggles, so a tap that is repeated would undo it."""
        settings = json.dumps({"play_roles": [self._to_play.id]})
        await self._bot.store.servers.save_settings(self._server.id, settings)

    def _is_closed(self, night: Night) -> bool:
        return night.access.role_id is not None

    def _close(self, night: Night) -> None:
        self._ask(self.people[0], Verb.NIGHT_ACCESS, f"{AccessRequest.ROLE}={self._to_come.id}")
