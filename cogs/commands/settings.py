"""`/parlour`: a server's settings, and the check of a channel's permissions."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.interactions.asker import channel_of, place_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import require_posting
from cogs.messages import permissions
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb
from cogs.screens.lobby import read_timer
from cogs.screens.permissions import check_screen
from cogs.screens.refusals import Explained
from cogs.screens.settings import PLACES_PAGE, ROUND_MINUTES, Field, places_screen, settings_screen
from tables.refusals import BadOption
from tables.server_settings import ServerSettings
from words import mark

_MOST_CHANNELS = 100


class SettingsCommands(CommandCog):
    parlour = app_commands.Group(name="parlour", description=mark("Set Parlour up."))

    @property
    def handlers(self) -> Handlers:
        return {Verb.SETTINGS: self._set}

    @parlour.command(
        description=mark("Which permissions Parlour lacks in this channel, and what that costs.")
    )
    async def check(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            place = place_of(interaction)
            settings = await self._services.settings.of(place.guild_id)
            missing = permissions.all_missing_at(interaction)
            link = permissions.invite_link(interaction.client)
            await reply.private(check_screen(missing, settings.allows(place), reply.words, link))

    @parlour.command(description=mark("For server managers: channels, default timers, games on or off."))
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            settings = await self._services.settings.of(interaction.guild_id)
            await reply.private(settings_screen(settings, self._services.presenters.values(), reply.words))

    async def _set(self, click: Click) -> None:
        field, _, value = click.choice.partition("=")
        settings = await self._services.settings.change(
            channel_of(click.interaction).guild_id,
            lambda settings: self._changed(settings, field, value, click.reply),
        )
        if field in (Field.THREADS, Field.LIST) or value == PLACES_PAGE:
            await click.reply.update(places_screen(settings, click.interaction.channel_id, click.words))
        else:
            await click.reply.update(
                settings_screen(settings, self._services.presenters.values(), click.words)
            )

    def _changed(self, settings: ServerSettings, field: str, value: str, reply: Reply) -> ServerSettings:
        words, interaction = reply.words, reply.interaction
        match field:
            case Field.CHANNEL if value.isascii() and value.isdecimal():
                channels = tuple(sorted({*settings.channels} ^ {int(value)}))
                if len(channels) > _MOST_CHANNELS:
                    raise Explained(
                        words(
                            "The list holds {most} channels. Take one off, or allow all.", most=_MOST_CHANNELS
                        )
                    )
                return replace(settings, channels=channels)
            case Field.ALL_CHANNELS:
                return replace(settings, channels=())
            case Field.GAME_ON | Field.GAME_OFF if value in self._services.presenters:
                others = tuple(game for game in settings.games_off if game != value)
                return replace(settings, games_off=others if field == Field.GAME_ON else (*others, value))
            case Field.TIMER:
                return replace(settings, turn_seconds=read_timer(value))
            case Field.ROUND if value in map(str, ROUND_MINUTES):
                return replace(settings, round_minutes=int(value))
            case Field.PAGE:
                return settings
            case Field.THREADS:
                return replace(settings, always_threads=value == str(True))
            case Field.LIST if value == str(True):
                require_posting(reply)
                return replace(
                    settings, list_channel=interaction.channel_id, list_language=interaction.locale.value
                )
            case Field.LIST:
                return replace(settings, list_channel=None)
        raise BadOption
