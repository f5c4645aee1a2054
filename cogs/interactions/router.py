"""Buttons and menus: which table, which seat, which action.

Clicks are routed by id from the raw event. discord.py's `DynamicItem` would
drop a click whose id has left the message, and that click is owed an answer.
"""

from collections import ChainMap
from collections.abc import Iterable
from typing import Any, cast

import discord
from discord.ext import commands

from cogs.interactions import game, lobby, more
from cogs.interactions.click import Click, Handlers
from cogs.screens.ids import NO_TABLE, ControlId, Verb
from cogs.screens.refusals import UnknownControl
from cogs.services import Services
from tables.limits import Throttle
from tables.refusals import TableClosed

_ONLY_ON_BOARDS_AND_VIEWS = (
    Verb.JOIN,
    Verb.LEAVE,
    Verb.START,
    Verb.MOVE,
    Verb.PICK,
    Verb.REFRESH,
    Verb.RESUME,
    Verb.MORE,
)


class Clicks(commands.Cog):
    def __init__(self, services: Services, features: Iterable[Handlers]) -> None:
        self._services = services
        self._handlers = dict(ChainMap(lobby.HANDLERS, game.HANDLERS, more.HANDLERS, *features))
        self._throttle = Throttle()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data = cast(dict[str, Any], interaction.data)
        async with self._services.reply(interaction) as reply:
            self._throttle.admit(reply.user_id, self._services.clock.now())
            control = ControlId.parse(data["custom_id"])
            if control is None:
                raise UnknownControl
            click = Click(self._services, reply, control, "".join(data.get("values", ())))
            try:
                # A click in a server always reaches the process that owns its table, so this does not wait.
                async with self._services.messages.reaching(
                    NO_TABLE if interaction.guild_id else control.table
                ):
                    await self._handlers[control.verb](click)
            except TableClosed:
                if control.verb in _ONLY_ON_BOARDS_AND_VIEWS:
                    await game.show_the_end(click)
                raise
