"""Graduation Photo Finish on Discord."""

import discord

from cogs.game import GameCog, game_command
from cogs.graduation.face import GraduationFace


class GraduationCog(GameCog):
    face = GraduationFace()

    @game_command(GraduationFace)
    async def graduation(self, interaction: discord.Interaction, opponent: str | None = None) -> None:
        await self.open_table(interaction, opponent)
