"""`/parlour`: a server's settings, and the check of a channel's permissions."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.commands.feature import SERVERS_ONLY, Feature
from cogs.interactions.click import Click, Handlers
from cogs.messages import permissions
from cogs.screens.ids import Verb
from cogs.screens.lobby import read_timer
from cogs.screens.permissions import check_screen
from cogs.screens.refusals import Explained
from cogs.screens.settings import ROUND_MINUTES, Field, settings_screen
from cogs.services import place_of
from tables.refusals import BadOption
from tables.server_settings import ServerSettings

_MOST_CHANNELS = 100


class SettingsCommands(Feature):
    parlour = app_commands.Group(name="parlour", description="Set Parlour up.", allowed_contexts=SERVERS_ONLY)

    @property
    def handlers(self) -> Handlers:
        return {Verb.SETTINGS: self._set}

    @parlour.command(description="Which permissions Parlour lacks in this channel, and what that costs.")
    async def check(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            place = place_of(interaction)
            rules = await self._services.settings.rules(place.guild_id)
            missing = permissions.all_missing(interaction.app_permissions, interaction.channel)
            await reply.private(check_screen(missing, rules.allows(place)))

    @parlour.command(description="For server managers: channels, default timers, games on or off.")
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            rules = await self._services.settings.rules(_managed_server(interaction))
            await reply.private(settings_screen(rules, self._services.presenters.values()))

    async def _set(self, click: Click) -> None:
        field, _, value = click.choice.partition("=")
        rules = await self._services.settings.change(
            _managed_server(click.interaction), lambda rules: self._changed(rules, field, value)
        )
        await click.reply.update(settings_screen(rules, self._services.presenters.values()))

    def _changed(self, rules: ServerSettings, field: str, value: str) -> ServerSettings:
        match field:
            case Field.CHANNEL if value.isascii() and value.isdecimal():
                channels = tuple(sorted({*rules.channels} ^ {int(value)}))
                if len(channels) > _MOST_CHANNELS:
                    raise Explained(f"The list holds {_MOST_CHANNELS} channels. Take one off, or allow all.")
                return replace(rules, channels=channels)
            case Field.ALL_CHANNELS:
                return replace(rules, channels=())
            case Field.GAME_ON | Field.GAME_OFF if value in self._services.presenters:
                others = tuple(game for game in rules.games_off if game != value)
                return replace(rules, games_off=others if field == Field.GAME_ON else (*others, value))
            case Field.TIMER:
                return replace(rules, turn_seconds=read_timer(value))
            case Field.ROUND if value in map(str, ROUND_MINUTES):
                return replace(rules, round_minutes=int(value))
        raise BadOption


def _managed_server(interaction: discord.Interaction) -> int:
    if not (interaction.guild_id and interaction.permissions.manage_guild):
        raise Explained("The settings take the **Manage Server** permission. Ask somebody who has it.")
    return interaction.guild_id
