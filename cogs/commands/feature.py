"""The base of each feature's cog."""

from discord import app_commands
from discord.ext import commands

from cogs.games.registry import GAMES
from cogs.interactions.click import Handlers
from cogs.services import Services

GAME_CHOICES = [app_commands.Choice(name=game.title, value=key) for key, game in GAMES.items()]
SERVERS_ONLY = app_commands.AppCommandContext(guild=True)


class Feature(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @property
    def handlers(self) -> Handlers:
        return {}
