"""Each game's own slash command, made from its presenter."""

from typing import Any

import discord
from discord import app_commands

from cogs.screens.presenter import AnyPresenter
from cogs.services import Services
from engines.computer import Level
from engines.contract import GameOptions


def game_command(presenter: AnyPresenter, services: Services) -> app_commands.Command[Any, ..., None]:
    async def open_game(
        interaction: discord.Interaction, opponent: str | None, options: GameOptions | None = None
    ) -> None:
        async with services.reply(interaction) as reply:
            await services.open_game(presenter, reply, Level(opponent) if opponent else None, options)

    async def plain(interaction: discord.Interaction, opponent: str | None = None) -> None:
        await open_game(interaction, opponent)

    async def with_mode(
        interaction: discord.Interaction, mode: str | None = None, opponent: str | None = None
    ) -> None:
        options = presenter.engine.options_type.model_validate({"mode": mode} if mode else {})
        await open_game(interaction, opponent, options)

    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=presenter.engine.key,
        description=f"{presenter.tagline} {presenter.players}.",
        callback=with_mode if presenter.modes else plain,
    )
    app_commands.guild_only()(command)
    app_commands.describe(opponent="Play a computer at once, with no lobby.")(command)
    app_commands.choices(opponent=[app_commands.Choice(name=one.value, value=one.value) for one in Level])(
        command
    )
    if modes := presenter.modes:
        app_commands.describe(mode=modes.title)(command)
        choices = [app_commands.Choice(name=one.label, value=str(one.value)) for one in modes.choices]
        app_commands.choices(mode=choices)(command)
    return command
