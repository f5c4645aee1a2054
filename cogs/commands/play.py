"""Finding a game, learning it and practising it."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.commands.feature import GAME_CHOICES, Feature
from cogs.interactions.click import Click, Handlers
from cogs.screens.ids import Verb
from cogs.screens.lessons import game_list_screen, lesson_screen, which_lesson_screen
from cogs.screens.menus import help_screen
from cogs.screens.refusals import UnknownControl
from cogs.services import place_of
from tables import lobby
from tables.refusals import GameOff, NoTable


class PlayCommands(Feature):
    @property
    def handlers(self) -> Handlers:
        return {
            Verb.PLAY: self._play,
            Verb.SOLO: self._solo,
            Verb.RULES: self._lesson,
            Verb.PRACTICE: self._practice,
        }

    @app_commands.command(description="See the games, and open one.")
    @app_commands.guild_only()
    async def play(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            place = place_of(interaction)
            rules = await self._services.settings.rules(place.guild_id)
            rules.require(place)
            presenters = [
                presenter
                for key, presenter in self._services.presenters.items()
                if key not in rules.games_off
            ]
            await reply.private(game_list_screen(presenters))

    @app_commands.command(description="How to play a game, with a position to practise on.")
    @app_commands.describe(game="Leave this out for the game in this channel.")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._services.reply(interaction) as reply:
            presenters = self._services.presenters
            presenter = presenters.get(game or "")
            with suppress(NoTable):
                presenter = presenter or self._services.stage_for(interaction).presenter
            await reply.private(
                lesson_screen(presenter) if presenter else which_lesson_screen(presenters.values())
            )

    @app_commands.command(description="The games, and what the commands do.")
    async def help(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(help_screen(self._services.presenters.values()))

    async def _play(self, click: Click) -> None:
        await self._services.open_game(click.named_game, click.reply)

    async def _solo(self, click: Click) -> None:
        rules = await self._services.settings.rules(click.interaction.guild_id or 0)
        for key, presenter in self._services.presenters.items():
            if presenter.solo and key not in rules.games_off:
                await self._services.open_game(presenter, click.reply, options=presenter.solo[0])
                return
        raise GameOff

    async def _lesson(self, click: Click) -> None:
        """A game's name turns the page of the clicked message; a table's button opens a new one."""
        if not click.choice:
            table = await self._services.tables.find(click.control.table)
            await click.reply.private(lesson_screen(self._services.presenters[table.engine.key]))
        else:
            await click.show(lesson_screen(click.named_game, click.control.prompt))

    async def _practice(self, click: Click) -> None:
        presenter = click.named_game
        if presenter.practice is None:
            raise UnknownControl
        await self._services.open_practice(presenter, presenter.practice(lobby.new_seed()), click.reply)
