"""The slash commands that act on a table."""

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.interactions.table_requests import carry_out
from cogs.messages.table import TableMessages
from cogs.screens.more import TableRequest, confirm_screen
from cogs.services import Services
from tables.play import playing_seat
from tables.refusals import NoTable
from words import mark


def table_meant(services: Services, interaction: discord.Interaction) -> TableMessages:
    """The channel's table, unless the person has no seat at it and plays a solo game."""
    user_id, here = interaction.user.id, services.tables.claiming(interaction.channel_id)
    solo = services.tables.solo_table(interaction.guild_id, user_id, services.presenters)
    table = here if here and here.find_seat(user_id) is not None else solo or here
    if table is None:
        raise NoTable
    return services.messages.of_table(table.id)


class TableCommands(CommandCog):
    @app_commands.command(description=mark("Bring this channel's board back down."))
    @app_commands.guild_only()
    async def board(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            messages = table_meant(self._services, interaction)
            messages.channel.forget_refusals()
            await messages.bring_down(reply)

    @app_commands.command(description=mark("Freeze the game and its clocks."))
    @app_commands.guild_only()
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._request(interaction, TableRequest.PAUSE)

    @app_commands.command(description=mark("Go on with a paused game."))
    @app_commands.guild_only()
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._request(interaction, TableRequest.RESUME)

    @app_commands.command(description=mark("Leave the game in this channel."))
    @app_commands.guild_only()
    async def resign(self, interaction: discord.Interaction) -> None:
        await self._request(interaction, TableRequest.RESIGN)

    @app_commands.command(description=mark("End this channel's table, or vote to end it."))
    @app_commands.guild_only()
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._request(interaction, TableRequest.STOP)

    async def _request(self, interaction: discord.Interaction, request: TableRequest) -> None:
        async with self._services.reply(interaction) as reply:
            messages = table_meant(self._services, interaction)
            # Resigning asks first, since on a phone /resign sits right beside /resume.
            if request is TableRequest.RESIGN and messages.table.game:
                playing_seat(messages.table, reply.user_id)
                await reply.private(confirm_screen(messages.table, request, False, reply.words))
                return
            await reply.note(await carry_out(self._services, messages, request, reply), fleeting=True)
