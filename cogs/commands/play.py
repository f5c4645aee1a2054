"""Finding a game, learning it and practising it."""

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.table import tables_meant
from cogs.commands.where import ANYWHERE, WITH_INSTALLS
from cogs.interactions.asker import place_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.crowd import open_crowd
from cogs.interactions.opening import admit, open_game, open_practice
from cogs.messages.reply import Reply
from cogs.screens import crowd
from cogs.screens.help import Topic, help_screen
from cogs.screens.ids import Verb
from cogs.screens.lessons import game_list_screen, lesson_screen, which_lesson_screen
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import UnknownControl
from tables import lobby
from tables.places import ServerChannel
from tables.refusals import GameOff
from tables.server_settings import ServerSettings
from words import mark


class PlayCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {
            Verb.HELP: self._help,
            Verb.PLAY: self._play,
            Verb.SOLO: self._solo,
            Verb.RULES: self._lesson,
            Verb.PRACTICE: self._practice,
        }

    @app_commands.command(description=mark("See the games, and open one."), extras=WITH_INSTALLS)
    async def play(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await self._list_games(reply)

    @app_commands.command(
        description=mark("How to play a game, with a position to practise on."), extras=ANYWHERE
    )
    @app_commands.describe(game=mark("Leave this out for the game in this channel."))
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._services.reply(interaction) as reply:
            presenters = self._services.presenters
            presenter = presenters.get(game or "")
            games_here = {table.engine.key for table in tables_meant(self._services, interaction)}
            if presenter is None and len(games_here) == 1:
                presenter = presenters[games_here.pop()]
            await reply.private(
                lesson_screen(presenter, 0, reply.words)
                if presenter
                else which_lesson_screen(presenters.values(), reply.words)
            )

    @app_commands.command(description=mark("The games, and what the commands do."), extras=ANYWHERE)
    async def help(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            settings = await self._services.settings.of(interaction.guild_id)
            await reply.private(help_screen(self._games_on(settings), Topic.GAMES, reply.words))

    async def _help(self, click: Click) -> None:
        if click.choice not in tuple(Topic):
            raise UnknownControl
        settings = await self._services.settings.of(click.interaction.guild_id)
        await click.show(help_screen(self._games_on(settings), Topic(click.choice), click.words))

    def _games_on(self, settings: ServerSettings) -> list[AnyPresenter]:
        presenters = self._services.presenters
        return [presenters[game] for game in settings.games_on(presenters)]

    async def _play(self, click: Click) -> None:
        if not click.choice:
            await self._list_games(click.reply)
        elif click.choice.partition(" ")[2] == crowd.MODE and click.named_game.crowd:
            await open_crowd(self._services, click.named_game.engine.key, click.reply)
        else:
            await open_game(self._services, click.named_game, click.reply)

    async def _list_games(self, reply: Reply) -> None:
        settings = await admit(self._services, reply)
        in_server = isinstance(place_of(reply.interaction), ServerChannel)
        await reply.private(game_list_screen(self._games_on(settings), in_server, reply.words))

    async def _solo(self, click: Click) -> None:
        settings = await self._services.settings.of(click.interaction.guild_id)
        for presenter in self._games_on(settings):
            if presenter.solo:
                await open_game(self._services, presenter, click.reply, options=presenter.solo[0])
                return
        raise GameOff

    async def _lesson(self, click: Click) -> None:
        """A game's name turns the page of the clicked message; a table's button opens a new one."""
        if not click.choice:
            table = await self._services.tables.find(click.control.table)
            await click.reply.private(
                lesson_screen(self._services.presenters[table.engine.key], 0, click.words)
            )
        else:
            await click.show(lesson_screen(click.named_game, click.control.prompt, click.words))

    async def _practice(self, click: Click) -> None:
        presenter = click.named_game
        if presenter.practice is None:
            raise UnknownControl
        await open_practice(self._services, presenter, presenter.practice(lobby.new_seed()), click.reply)
