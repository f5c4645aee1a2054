"""The base of each feature's cog."""

from discord import app_commands
from discord.ext import commands

from cogs.clicks.click import Handlers
from cogs.registry import GAMES
from cogs.venue import Venue

GAME_CHOICES = [app_commands.Choice(name=cog.face.title, value=cog.face.engine.key) for cog in GAMES]
SERVERS_ONLY = app_commands.AppCommandContext(guild=True)


class Feature(commands.Cog):
    def __init__(self, venue: Venue) -> None:
        self._venue = venue

    @property
    def handlers(self) -> Handlers:
        return {}
