"""Each game's own slash command, made from its presenter."""

from typing import Any

import discord
from discord import app_commands

from cogs.commands.base import choice
from cogs.commands.where import WITH_INSTALLS
from cogs.interactions.crowd import open_crowd
from cogs.interactions.opening import open_game
from cogs.screens import crowd
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained
from cogs.screens.teams import line_ups, read_line_up
from cogs.screens.titles import how_many_play
from cogs.services import Services
from engines.computer import Level, levels_of
from engines.contract import GameOptions
from words import ENGLISH, Words, mark

_LEVELS = {
    Level.EASY: mark("easy"),
    Level.NORMAL: mark("normal"),
    Level.HARD: mark("hard"),
    # Translators: The strongest level of computer player, above hard.
    Level.MASTER: mark("master"),
}


def _team_choices(presenter: AnyPresenter) -> list[app_commands.Choice[str]]:
    def team_choice(value: str, label: str) -> app_commands.Choice[str]:
        name = app_commands.locale_str(label, compose=lambda words: line_ups(presenter, words)[value])
        return app_commands.Choice(name=name, value=value)

    return [team_choice(value, label) for value, label in line_ups(presenter, ENGLISH).items()]


def game_command(presenter: AnyPresenter, services: Services) -> app_commands.Command[Any, ..., None]:
    async def answer(
        interaction: discord.Interaction, opponent: str | None, options: GameOptions | None = None
    ) -> None:
        async with services.reply(interaction) as reply:
            await open_game(services, presenter, reply, Level(opponent) if opponent else None, options)

    async def plain(interaction: discord.Interaction, opponent: str | None = None) -> None:
        await answer(interaction, opponent)

    async def with_mode(
        interaction: discord.Interaction, mode: str | None = None, opponent: str | None = None
    ) -> None:
        if mode == crowd.MODE:
            async with services.reply(interaction) as reply:
                if opponent:
                    raise Explained(reply.words("A crowd game is for people alone. Leave `opponent` out."))
                await open_crowd(services, presenter.engine.key, reply)
            return
        options = presenter.engine.options_type.model_validate({"mode": mode} if mode else {})
        await answer(interaction, opponent, options)

    async def with_teams(
        interaction: discord.Interaction, opponent: str | None = None, teams: str | None = None
    ) -> None:
        async with services.reply(interaction) as reply:
            level, line_up = Level(opponent) if opponent else None, read_line_up(teams) if teams else None
            await open_game(services, presenter, reply, level, teams=line_up)

    def describe(words: Words) -> str:
        # Translators: a sentence about the game, and how many play it.
        return words(
            "{tagline} {players}.", tagline=words(presenter.tagline), players=how_many_play(presenter, words)
        )

    team_choices = _team_choices(presenter)
    command: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=presenter.engine.key,
        description=app_commands.locale_str(describe(ENGLISH), compose=describe),
        callback=with_mode if presenter.modes else with_teams if team_choices else plain,
        extras=WITH_INSTALLS,
    )
    descriptions = {"opponent": mark("Play a computer at once, with no lobby.")}
    levels = [choice(_LEVELS[one], one.value) for one in levels_of(presenter.computer_players)]
    app_commands.choices(opponent=levels)(command)
    if modes := presenter.modes:
        descriptions["mode"] = modes.title
        choices = [choice(one.label, str(one.value)) for one in modes.choices]
        choices += [choice(crowd.MODE_NAME, crowd.MODE)] if presenter.crowd else []
        app_commands.choices(mode=choices)(command)
    elif team_choices:
        descriptions["teams"] = mark("Let any number of people share a seat, and vote on its moves.")
        app_commands.choices(teams=team_choices)(command)
    # In one call, since each call blanks the options that it does not name.
    app_commands.describe(**{name: app_commands.locale_str(text) for name, text in descriptions.items()})(
        command
    )
    return command
