"""`/text`: words in place of pictures."""

import discord
from discord import app_commands

from cogs.commands.base import CommandCog, choice
from cogs.commands.where import ANYWHERE
from cogs.interactions.click import Click, Handlers
from cogs.screens.ids import NO_TABLE, Verb
from cogs.screens.text_setting import TEXT_OFF, TEXT_ON, text_setting_screen
from db.people import Flag
from words import mark

_CHOICES = [
    choice(mark("on"), TEXT_ON),
    choice(mark("off"), TEXT_OFF),
]


class TextCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {Verb.TEXT: self._click}

    @app_commands.command(
        description=mark("Words in place of pictures, to play with a screen reader."), extras=ANYWHERE
    )
    @app_commands.describe(turn=mark("It holds in every server."))
    @app_commands.choices(turn=_CHOICES)
    async def text(self, interaction: discord.Interaction, turn: str | None = None) -> None:
        async with self._services.reply(interaction) as reply:
            wanted = await self._switch(reply.user_id, turn)
            await reply.private(text_setting_screen(wanted, reply.words))

    async def _click(self, click: Click) -> None:
        wanted = await self._switch(click.user_id, click.choice)
        await click.show(text_setting_screen(wanted, click.words, self._board_played_on(click)))

    async def _switch(self, user_id: int, turn: str | None) -> bool:
        """Gives whether text is on. With no choice made, nothing changes."""
        preferences = self._services.preferences
        if turn:
            await preferences.set_flag(user_id, Flag.TEXT_READER, turn == TEXT_ON)
        return user_id in preferences.text_readers

    def _board_played_on(self, click: Click) -> str:
        messages = self._services.messages.tables.get(click.control.table)
        if messages is None or click.is_in_bots_dm or messages.table.place.private:
            return NO_TABLE
        return NO_TABLE if messages.table.find_seat(click.user_id) is None else messages.table.id
