"""The base of each game's cog."""

from typing import ClassVar

import discord
from discord.ext import commands

from cogs.screens.face import AnyFace
from cogs.venue import Venue, player_of
from engines.contract import GameOptions
from tables import lobby
from tables.model import Place


class GameCog(commands.Cog):
    face: ClassVar[AnyFace]

    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    async def open_lobby(self, interaction: discord.Interaction, options: GameOptions | None = None) -> None:
        assert interaction.guild, "a game's command is for servers only"
        assert interaction.channel_id
        async with self._venue.reply(interaction) as reply:
            channel = interaction.channel
            parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
            place = Place(
                interaction.guild.id,
                interaction.channel_id,
                interaction.guild.name,
                parent_id,
                options in self.face.solo,
            )
            table = lobby.create(
                self.face.engine, place, player_of(interaction), self._venue.clock.now(), options
            )
            await self._venue.open_table(table, reply)
