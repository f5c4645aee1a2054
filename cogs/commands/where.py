"""Where each command works: in a server that has the bot, unless it is marked `extras=ANYWHERE`."""

from typing import Any

import discord
from discord import app_commands

from cogs.interactions.asker import place_of
from tables.places import ServerChannel

ANYWHERE = {"anywhere": True}
"""For a top-level command, group or context menu that also works in DMs and in servers without the bot."""
WITH_INSTALLS = ANYWHERE | {"in the bot's DM": False}
"""The same, but an application without user installs offers it in servers alone."""


class OutsideServer(app_commands.CheckFailure):
    """A command that needs a server with the bot was typed elsewhere."""


class CommandTree(app_commands.CommandTree[Any]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        command = interaction.command
        if isinstance(command, app_commands.Command):
            needs_server = not _works_anywhere(command.root_parent or command)
        else:
            needs_server = command is not None and not _works_anywhere(command)
        if needs_server and not isinstance(place_of(interaction), ServerChannel):
            raise OutsideServer
        return True


def declare_places(tree: app_commands.CommandTree[Any], user_installs: bool) -> None:
    """Discord refuses an install that the application lacks.

    With user installs every command is offered everywhere, so that one which needs a server can say so.
    """
    for command in tree.get_commands():
        command.allowed_installs = app_commands.AppInstallationType(guild=True, user=user_installs)
        if user_installs:
            contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
            command.allowed_contexts = contexts
        elif not _works_anywhere(command) or WITH_INSTALLS.items() <= command.extras.items():
            command.allowed_contexts = app_commands.AppCommandContext(guild=True)


def _works_anywhere(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group | app_commands.ContextMenu,
) -> bool:
    return ANYWHERE.items() <= command.extras.items()
