"""`/games`, and joining a table from another channel."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.where import ANYWHERE
from cogs.interactions.asker import member_of, person_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import admit
from cogs.messages import permissions
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb
from cogs.screens.places import joined_screen
from cogs.screens.refusals import Explained
from cogs.screens.screen import Screen
from cogs.screens.table_lists import my_games_screen
from tables import lobby
from tables.refusals import AlreadySeated
from words import mark


class GamesCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {Verb.JOIN_FROM_AFAR: self._join, Verb.MY_GAMES: self._turn_page}

    @app_commands.command(
        description=mark("Your tables, and the lobbies that you can join."), extras=ANYWHERE
    )
    async def games(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(await self._list(reply, page=0))

    async def _turn_page(self, click: Click) -> None:
        await click.show(await self._list(click.reply, click.control.prompt))

    async def _list(self, reply: Reply, page: int) -> Screen:
        services, user_id, guild_id = self._services, reply.user_id, reply.interaction.guild_id
        own = await services.tables.storage.played_by(user_id)
        lobbies = [
            table
            for table in services.tables.in_server(guild_id)
            if (table.has_free_seat or table.challenge)
            and table.find_seat(user_id) is None
            and not table.access.refusal(user_id, member_of(reply.interaction).roles)
            and permissions.can_see(reply.interaction, table.place)
        ]
        return my_games_screen(own, lobbies, services.presenters, user_id, guild_id, page, reply.words)

    async def _join(self, click: Click) -> None:
        services, messages = self._services, click.messages
        table = messages.table
        if not permissions.can_see(click.interaction, table.place):
            raise Explained(click.words("That table is in a channel that is not open to you. Pick another."))
        await admit(services, click.reply, table.engine.key, table.place)
        with suppress(AlreadySeated):
            table = await services.tables.change(
                table.id, lobby.join, person_of(click.interaction), member_of(click.interaction).roles
            )
        board_id = services.messages.board_id(table.id)
        await click.show(joined_screen(table, messages.presenter, board_id, click.words))
