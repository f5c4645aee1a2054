"""The slash commands that act on a table."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.screens.menus import TableRequest, confirm_screen
from cogs.services import Services
from tables.play import playing_seat


class TableCommands(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @app_commands.command(description="Bring this channel's board back down.")
    @app_commands.guild_only()
    async def board(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            stage = self._services.stage_for(interaction)
            stage.recheck_permissions()
            await stage.bring_down(reply)

    @app_commands.command(description="Freeze the game and its clocks.")
    @app_commands.guild_only()
    async def pause(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, TableRequest.PAUSE)

    @app_commands.command(description="Go on with a paused game.")
    @app_commands.guild_only()
    async def resume(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, TableRequest.RESUME)

    @app_commands.command(description="Leave the game in this channel.")
    @app_commands.guild_only()
    async def resign(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, TableRequest.RESIGN)

    @app_commands.command(description="End this channel's table, or vote to end it.")
    @app_commands.guild_only()
    async def stop(self, interaction: discord.Interaction) -> None:
        await self._order(interaction, TableRequest.STOP)

    async def _order(self, interaction: discord.Interaction, order: TableRequest) -> None:
        async with self._services.reply(interaction) as reply:
            stage = self._services.stage_for(interaction)
            # On a phone, /resign sits right beside /resume.
            if order is TableRequest.RESIGN and stage.table.game:
                playing_seat(stage.table, reply.user_id)
                await reply.private(confirm_screen(stage.table, order, moderator=False))
                return
            await reply.note(await self._services.order(stage, order, interaction), fleeting=True)
