"""The welcome in a server that has just added the bot, and Set up."""

import logging
from dataclasses import replace

import discord
from discord.ext import commands

from cogs.commands.base import CommandCog
from cogs.commands.settings import change_setting
from cogs.interactions.asker import channel_of
from cogs.interactions.click import Click, Handlers
from cogs.messages import failures, payload, permissions
from cogs.screens import welcome as screens
from cogs.screens.ids import Verb
from cogs.screens.refusals import UnknownControl
from cogs.screens.welcome import Step
from db.store import StoreError
from tables.clock import DAY, SECOND
from tables.server_settings import ServerSettings
from words import words_for

log = logging.getLogger(__name__)

_NEW_FOR = 7 * DAY
_STEPS = {str(step): step for step in Step}


class Welcome(CommandCog):
    async def cog_load(self) -> None:
        """Before the bot connects, since it then notes each of its servers as present."""
        departures = await self._services.store.servers.departures()
        self._there_before = {guild_id for guild_id, left_at in departures.items() if left_at is None}

    @property
    def handlers(self) -> Handlers:
        return {Verb.SET_UP: self._set_up}

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Discord tells of no join that the bot was offline for. With a new database, only the date tells."""
        joined_at = guild.me.joined_at if guild.me else None
        is_recent = joined_at and self._services.clock.now() - joined_at.timestamp() * SECOND < _NEW_FOR
        if is_recent and guild.id not in self._there_before:
            await self.on_guild_join(guild)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """It is noted before it is posted, since a second welcome is worse than none."""
        services, channel, is_first = self._services, _channel_for_welcome(guild), False
        if channel is None or services.settings.of_own(guild.id).welcomed:
            return

        def note(settings: ServerSettings) -> ServerSettings:
            nonlocal is_first
            is_first = not settings.welcomed
            return replace(settings, welcomed=True)

        try:
            settings = await services.settings.change(guild.id, note)
            if is_first:
                words = words_for(settings.language or guild.preferred_locale.value)
                shown = screens.welcome_screen(services.presenters.values(), words)
                await channel.send(**(await payload.build(shown)).to_send())
        except (StoreError, *failures.CALL_FAILED) as error:
            log.warning("Server %d got no welcome: %s", guild.id, failures.describe(error))

    async def _set_up(self, click: Click) -> None:
        number, _, setting = click.choice.partition(" ")
        field, _, value = setting.partition("=")
        if number not in _STEPS:
            raise UnknownControl
        place, words = channel_of(click.interaction), click.words
        if field:
            await change_setting(click, field, value)
        settings = await self._services.settings.of(place.guild_id)
        match _STEPS[number]:
            case Step.CHANNELS:
                await click.show(screens.channels_step(settings, words))
            case Step.PERMISSIONS:
                await click.show(screens.permissions_step(_missing(click.interaction, settings), words))
            case Step.LANGUAGE:
                await click.show(screens.language_step(settings, words))
            case Step.LOG:
                await click.show(screens.log_step(settings, words))
            case Step.DONE:
                await click.show(screens.done_step(settings, settings.allows(place), words))


def _channel_for_welcome(guild: discord.Guild) -> discord.TextChannel | None:
    """Where Discord greets new members, or else the first channel in which everybody may write."""
    open_to_all = [
        one for one in guild.text_channels if one.permissions_for(guild.default_role).send_messages
    ]
    candidates = [guild.system_channel, *open_to_all]
    return next((one for one in candidates if one and permissions.may_post_in(one)), None)


def _missing(interaction: discord.Interaction, settings: ServerSettings) -> dict[int, tuple[str, ...]]:
    """In each listed channel; with none, in the one where it is asked."""
    guild = interaction.guild
    assert guild is not None
    missing = {
        channel.id: permissions.all_missing(channel.permissions_for(guild.me), channel)
        for channel in map(guild.get_channel, settings.channels)
        if channel
    }
    return missing or {channel_of(interaction).channel_id: permissions.all_missing_at(interaction)}
