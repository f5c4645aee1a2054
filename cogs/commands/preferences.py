"""`/preferences`: a person's own settings."""

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.where import ANYWHERE
from cogs.interactions.click import Click, Handlers
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb, read_id
from cogs.screens.languages import read_language
from cogs.screens.preferences import BLOCK, LANGUAGE, OFF, ON, SWITCHES, UNBLOCK, preferences_screen
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import Screen, screen
from cogs.screens.text import lines, mention, small
from tables.languages import follow_language
from words import mark


class PreferenceCommands(CommandCog):
    @property
    def handlers(self) -> Handlers:
        return {Verb.PREFERENCES: self._click}

    @app_commands.command(description=mark("Your own settings, for every server."), extras=ANYWHERE)
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(await self._screen(reply))

    async def _click(self, click: Click) -> None:
        key, _, value = click.choice.partition("=")
        if (switch := SWITCHES.get(key)) and value in (ON, OFF):
            is_set = (value == ON) == switch.flag_means_on
            await self._services.preferences.set_flag(click.user_id, switch.flag, is_set)
        elif key == LANGUAGE:
            await self._services.preferences.set_language(click.user_id, chosen := read_language(value))
            click.reply.choose_language(chosen)
            await follow_language(self._services.tables, click.user_id, click.reply.language)
        elif key in (BLOCK, UNBLOCK) and (challenger_id := read_id(value)):
            await self._services.store.challengers.set_refused(click.user_id, challenger_id, key == BLOCK)
            if key == BLOCK:
                person = mention(challenger_id)
                done = click.words("{person} can't challenge you any more.", person=person)
                await click.show(screen(lines(done, small(click.words("`/preferences` undoes that.")))))
                return
        else:
            raise UnknownControl
        await click.show(await self._screen(click.reply))

    async def _screen(self, reply: Reply) -> Screen:
        challengers = await self._services.store.challengers.of(reply.user_id)
        preferences = self._services.preferences
        language = preferences.languages.get(reply.user_id)
        return preferences_screen(preferences.flags_of(reply.user_id), language, challengers, reply.words)
