"""Buttons and menus: which table, which seat, which action.

Clicks are routed by id from the raw event. discord.py's `DynamicItem` would
drop a click whose id has left the message, and that click is owed an answer.
"""

from typing import Any, cast

import discord
from discord.ext import commands

from cogs.clicks import game, lobby, more
from cogs.clicks.click import Click
from cogs.screens.ids import ControlId, Verb
from cogs.screens.refusals import UnknownControl
from cogs.venue import Venue
from tables.refusals import TableClosed

_HANDLERS = {**lobby.HANDLERS, **game.HANDLERS, **more.HANDLERS}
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
    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data = cast(dict[str, Any], interaction.data)
        async with self._venue.reply(interaction) as reply:
            control = ControlId.parse(data["custom_id"])
            if control is None:
                raise UnknownControl
            click = Click(self._venue, reply, control, "".join(data.get("values", ())))
            try:
                await _HANDLERS[control.verb](click)
            except TableClosed:
                if control.verb in _ONLY_ON_BOARDS_AND_VIEWS:
                    await game.show_the_end(click)
                raise
