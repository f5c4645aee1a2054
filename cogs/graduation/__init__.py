"""Graduation Photo Finish on Discord."""

import discord
from discord import app_commands

from cogs.game import GameCog
from cogs.graduation.face import GraduationFace


class GraduationCog(GameCog):
    face = GraduationFace()

    @app_commands.command(name=GraduationFace.engine.key, description=GraduationFace.tagline)
    @app_commands.guild_only()
    async def graduation(self, interaction: discord.Interaction) -> None:
        await self.open_lobby(interaction)
