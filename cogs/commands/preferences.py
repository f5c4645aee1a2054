"""`/preferences`: a person's own settings."""

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.interactions.click import Click, Handlers
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb
from cogs.screens.preferences import OFF, ON, SWITCHES, preferences_screen
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import Screen
from words import mark


class PreferenceCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {Verb.PREFERENCES: self._click}

    @app_commands.command(description=mark("Your own settings, for every server."))
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(await self._screen(reply))

    async def _click(self, click: Click) -> None:
        key, _, value = click.choice.partition("=")
        if (switch := SWITCHES.get(key)) and value in (ON, OFF):
            is_set = (value == ON) == switch.flag_means_on
            await self._services.preferences.set_flag(click.user_id, switch.flag, is_set)
        else:
            raise UnknownControl
        await click.show(await self._screen(click.reply))

    async def _screen(self, reply: Reply) -> Screen:
        return preferences_screen(self._services.preferences.flags_of(reply.user_id), reply.words)
