"""From a click on a button or menu to its handler.

Clicks are routed by id from the raw event. discord.py's `DynamicItem` would
drop a click whose id has left the message, and that click is owed an answer.
"""

from collections import ChainMap
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, cast

import discord
from discord.ext import commands

from cogs.interactions import access, crowd, game, lobby, more, rights, teams, votes
from cogs.interactions.click import Click, Handlers
from cogs.interactions.remote import remote_table
from cogs.interactions.repeats import Repeat, Repeats
from cogs.interactions.token_chats import keeping_board_up
from cogs.screens.ids import ControlId, Verb
from cogs.screens.refusals import UnknownControl
from cogs.services import Services
from tables.limits import Throttle
from tables.refusals import NightOver, TableClosed

_ONLY_ON_BOARDS_AND_VIEWS = (
    Verb.JOIN,
    Verb.CHALLENGE,
    Verb.LEAVE,
    Verb.START,
    Verb.MOVE,
    Verb.PICK,
    Verb.REFRESH,
    Verb.RESUME,
    Verb.MORE,
)
_PLAY_ON = (Verb.MOVE, Verb.PICK, Verb.LOOK, Verb.REFRESH, Verb.RECLAIM_SEAT)
"""They end a pause that waits for a tap, since their message may never have shown its Resume."""
_ANSWER_A_SECOND_TAP = (Verb.MOVE, Verb.PICK)
"""Their ids name a prompt, so a second tap cannot play, and its player is told that it did not."""


class ClickRouter(commands.Cog):
    def __init__(self, services: Services, features: Iterable[Handlers]) -> None:
        self._services = services
        self._handlers = dict(
            ChainMap(
                access.HANDLERS,
                lobby.HANDLERS,
                crowd.HANDLERS,
                game.HANDLERS,
                more.HANDLERS,
                teams.HANDLERS,
                votes.HANDLERS,
                *features,
            )
        )
        self._throttle = Throttle()
        self._repeats = Repeats()

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        if self._repeats.is_delivered_again(interaction):
            return  # Discord takes one answer, and that is the first delivery's.
        services, data = self._services, cast(dict[str, Any], interaction.data)
        arrived = services.clock.now()
        async with services.reply(interaction) as reply:
            self._throttle.admit(reply.user_id, services.clock.steady())
            control, value = ControlId.parse(data["custom_id"]), "".join(data.get("values", ()))
            if control is None:
                raise UnknownControl
            repeat = self._repeats.judge(interaction, data["custom_id"], value, services.clock.steady())
            if repeat is Repeat.STRAY or (repeat and control.verb not in _ANSWER_A_SECOND_TAP):
                return
            if interaction.guild_id:  # A click in a server always reaches the process that owns its table.
                await self._handle(Click(services, reply, control, value, arrived))
                return
            async with remote_table(services, control.table, reply.user_id) as remote:
                await self._handle(Click(services, reply, control, value, arrived, remote))

    def _server_of(self, click: Click) -> int | None:
        """Of the live table or night that the control names."""
        if click.remote:
            return click.remote.table.place.guild_id
        with suppress(TableClosed):
            return self._services.tables.current(click.control.table).place.guild_id
        with suppress(NightOver):
            return self._services.nights.current(click.control.table).place.guild_id
        return None

    async def _handle(self, click: Click) -> None:
        right = rights.right_to_click(click.control, click.value)
        await rights.require(self._services, click.interaction, right, self._server_of(click))
        verb = click.control.verb
        try:
            async with keeping_board_up(click.services, click.control.table, click.reply, verb in _PLAY_ON):
                await self._handlers[verb](click)
        except TableClosed:
            if verb in _ONLY_ON_BOARDS_AND_VIEWS or click.is_on_token_board:
                await game.show_the_end(click)
            raise
