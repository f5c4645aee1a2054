"""The base of each game's cog."""

from collections.abc import Callable
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.screens.face import AnyFace
from cogs.screens.refusals import Explained
from cogs.venue import Venue, player_of
from engines.computer import Level
from engines.contract import GameOptions
from tables import lobby
from tables.model import Place


class GameCog(commands.Cog):
    face: ClassVar[AnyFace]

    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    async def open_table(
        self, interaction: discord.Interaction, opponent: str | None, options: GameOptions | None = None
    ) -> None:
        """A lobby; or, with an opponent or for one player, a game at once."""
        assert interaction.guild, "a game's command is for servers only"
        assert interaction.channel_id
        async with self._venue.reply(interaction) as reply:
            channel, solo, now = interaction.channel, options in self.face.solo, self._venue.clock.now()
            parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
            place = Place(
                interaction.guild.id, interaction.channel_id, interaction.guild.name, parent_id, solo
            )
            table = lobby.create(self.face.engine, place, player_of(interaction), now, options)
            if opponent and solo:
                raise Explained("That mode is for one player. Leave `opponent` out, or choose another mode.")
            if opponent:
                table = lobby.start(
                    lobby.add_computer(table, now, table.host_id, Level(opponent)), now, table.host_id
                )
            await self._venue.open_table(table, reply)


def game_command(face: type[AnyFace]) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """Makes a method with an `opponent: str | None` argument the game's slash command."""

    def decorate(method: Any) -> app_commands.Command[Any, ..., None]:
        method = app_commands.describe(opponent="Play a computer at once, with no lobby.")(method)
        method = app_commands.choices(
            opponent=[app_commands.Choice(name=level.value, value=level.value) for level in Level]
        )(method)
        return app_commands.command(name=face.engine.key, description=face.tagline)(
            app_commands.guild_only()(method)
        )

    return decorate
