"""What the cogs of all commands share."""

from typing import Any, TypeVar

from discord import app_commands
from discord.ext import commands

from cogs.interactions.click import Handlers
from cogs.services import Services

_Value = TypeVar("_Value", str, int)
BESIDE_GAMES = "beside games"
"""In a command's extras: more choices for its option that offers the games."""


def choice(name: str, value: _Value) -> app_commands.Choice[_Value]:
    """Marked for translation, since discord.py does not mark a choice that is added to a made command."""
    return app_commands.Choice(name=app_commands.locale_str(name), value=value)


class CommandCog(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        for command in self.walk_app_commands():
            for option in ("game", "cup"):
                if isinstance(command, app_commands.Command) and command.get_parameter(option):
                    self._offer_games(command, option)

    @property
    def handlers(self) -> Handlers:
        """For the clicks on this feature's messages."""
        return {}

    @property
    def context_menus(self) -> list[app_commands.ContextMenu]:
        """discord.py does not find these in a cog."""
        return []

    def _offer_games(self, command: app_commands.Command[Any, ..., Any], option: str) -> None:
        games = [choice(one.title, key) for key, one in self._services.presenters.items()]
        app_commands.choices(**{option: [*games, *command.extras.get(BESIDE_GAMES, ())]})(command)
