"""Finding a game, learning it and practising it."""

from contextlib import suppress

import discord
from discord import app_commands

from cogs.clicks.click import Click, Handlers
from cogs.features.feature import GAME_CHOICES, Feature
from cogs.screens.ids import Verb
from cogs.screens.lessons import lesson_screen, shelf_screen, which_lesson_screen
from cogs.screens.menus import help_screen
from cogs.screens.refusals import UnknownControl
from cogs.venue import place_of
from tables import lobby
from tables.refusals import GameOff, NoTable


class GettingIn(Feature):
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
        async with self._venue.reply(interaction) as reply:
            place = place_of(interaction)
            rules = await self._venue.houses.rules(place.guild_id)
            rules.require(place)
            faces = [face for key, face in self._venue.faces.items() if key not in rules.games_off]
            await reply.private(shelf_screen(faces))

    @app_commands.command(description="How to play a game, with a position to practise on.")
    @app_commands.describe(game="Leave this out for the game in this channel.")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._venue.reply(interaction) as reply:
            faces = self._venue.faces
            face = faces.get(game or "")
            with suppress(NoTable):
                face = face or self._venue.stage_for(interaction).face
            await reply.private(lesson_screen(face) if face else which_lesson_screen(faces.values()))

    @app_commands.command(description="The games, and what the commands do.")
    async def help(self, interaction: discord.Interaction) -> None:
        async with self._venue.reply(interaction) as reply:
            await reply.private(help_screen(self._venue.faces.values()))

    async def _play(self, click: Click) -> None:
        await self._venue.open_game(click.named_face, click.reply)

    async def _solo(self, click: Click) -> None:
        rules = await self._venue.houses.rules(click.interaction.guild_id or 0)
        for key, face in self._venue.faces.items():
            if face.solo and key not in rules.games_off:
                await self._venue.open_game(face, click.reply, options=face.solo[0])
                return
        raise GameOff

    async def _lesson(self, click: Click) -> None:
        """A game's name turns the page of the clicked message; a table's button opens a new one."""
        if not click.choice:
            table = await self._venue.hall.find(click.control.table)
            await click.reply.private(lesson_screen(self._venue.faces[table.engine.key]))
        else:
            await click.show(lesson_screen(click.named_face, click.control.prompt))

    async def _practice(self, click: Click) -> None:
        face = click.named_face
        if face.practice is None:
            raise UnknownControl
        await self._venue.open_practice(face, face.practice(lobby.new_seed()), click.reply)
