"""The base of each game's cog."""

from collections.abc import Callable
from typing import Any, ClassVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.screens.face import AnyFace
from cogs.venue import Venue
from engines.computer import Level
from engines.contract import GameOptions


class GameCog(commands.Cog):
    face: ClassVar[AnyFace]

    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    async def open_table(
        self, interaction: discord.Interaction, opponent: str | None, options: GameOptions | None = None
    ) -> None:
        async with self._venue.reply(interaction) as reply:
            await self._venue.open_game(self.face, reply, Level(opponent) if opponent else None, options)


def game_command(face: Callable[[], AnyFace]) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """Makes a method with an `opponent: str | None` argument the game's slash command."""
    game = face()

    def decorate(method: Any) -> app_commands.Command[Any, ..., None]:
        method = app_commands.describe(opponent="Play a computer at once, with no lobby.")(method)
        method = app_commands.choices(
            opponent=[app_commands.Choice(name=level.value, value=level.value) for level in Level]
        )(method)
        return app_commands.command(name=game.engine.key, description=f"{game.tagline} {game.players}.")(
            app_commands.guild_only()(method)
        )

    return decorate
