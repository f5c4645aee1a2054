"""`/parlour`: a server's settings, and the check of a channel's permissions."""

from dataclasses import replace

import discord
from discord import app_commands

from cogs.commands.base import CommandCog
from cogs.commands.stats import stats_screen
from cogs.interactions.asker import channel_of, place_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import require_posting
from cogs.messages import permissions
from cogs.messages.reply import Reply
from cogs.screens.ids import Verb, read_id
from cogs.screens.languages import read_language
from cogs.screens.lobby import read_timer
from cogs.screens.permissions import cannot_post_in, check_screen
from cogs.screens.refusals import Explained
from cogs.screens.settings import (
    FIRST_PAGE,
    LONGEST_TURN_SECONDS,
    ROUND_MINUTES,
    TABLES_A_HOST,
    Field,
    SettingsView,
    order_setting,
    page_after,
    settings_screen,
)
from cogs.screens.text import lines, mention
from cogs.screens.welcome import channels_step
from tables.refusals import BadOption
from tables.server_settings import ServerSettings
from words import mark, words_for

_MOST_CHANNELS = 100
_MOST_ROLES = 10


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

    @parlour.command(description=mark("For server managers: channels, games, timers, limits and roles."))
    async def settings(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            settings = await self._services.settings.of(interaction.guild_id)
            await reply.private(settings_screen(self._view(settings, reply), FIRST_PAGE))

    @parlour.command(description=mark("For server managers: games and players by week."))
    async def stats(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(
                await stats_screen(self._services, channel_of(interaction).guild_id, reply.words)
            )

    @parlour.command(
        description=mark("For server managers: choose channels and check permissions, step by step.")
    )
    async def setup(self, interaction: discord.Interaction) -> None:
        async with self._services.reply(interaction) as reply:
            await reply.private(
                channels_step(await self._services.settings.of(interaction.guild_id), reply.words)
            )

    def _view(self, settings: ServerSettings, reply: Reply) -> SettingsView:
        return SettingsView(
            settings, self._services.presenters.values(), reply.interaction.channel_id, reply.words
        )

    async def _set(self, click: Click) -> None:
        field, _, value = click.choice.partition("=")
        settings = await change_setting(click, field, value)
        await click.reply.update(settings_screen(self._view(settings, click.reply), page_after(field, value)))


async def change_setting(click: Click, field: str, value: str) -> ServerSettings:
    """A change to what keeps order goes into the moderators' log."""
    services, guild_id = click.services, channel_of(click.interaction).guild_id
    before = await services.settings.of(guild_id)
    if field == Field.PAGE:
        return before
    after = await services.settings.change(guild_id, lambda settings: _changed(settings, field, value, click))
    # The channel that ceases to be the log is told so, or a log could be silenced unseen.
    for logged in {one.log_channel: one for one in (before, after) if after != before}.values():
        words = words_for(after.language or logged.log_language)
        if setting := order_setting(field, after, words):
            moderator = mention(click.user_id)
            # Translators: The setting follows on the next line.
            line = words("⚙️ {moderator} changed a setting:", moderator=moderator)
            services.moderation_log.post(guild_id, logged.log_channel, lines(line, setting))
    return after


def _changed(settings: ServerSettings, field: str, value: str, click: Click) -> ServerSettings:
    reply, words, interaction = click.reply, click.words, click.interaction
    picked_id = read_id(value)
    match field:
        case Field.CHANNEL if picked_id:
            channels = tuple(sorted({*settings.channels} ^ {picked_id}))
            if len(channels) > _MOST_CHANNELS:
                raise Explained(
                    words("The list holds {most} channels. Take one off, or allow all.", most=_MOST_CHANNELS)
                )
            return replace(settings, channels=channels)
        case Field.ALL_CHANNELS:
            return replace(settings, channels=())
        case Field.GAME_ON | Field.GAME_OFF if value in click.services.presenters:
            others = tuple(game for game in settings.games_off if game != value)
            return replace(settings, games_off=others if field == Field.GAME_ON else (*others, value))
        case Field.TIMER:
            return replace(settings, turn_seconds=settings.limit_timer(read_timer(value)))
        case Field.ROUND if value in map(str, ROUND_MINUTES):
            return replace(settings, round_minutes=int(value))
        case Field.LANGUAGE:
            return replace(settings, language=read_language(value))
        case Field.THREADS:
            return replace(settings, always_threads=value == str(True))
        case Field.LIST if value == str(True):
            require_posting(reply)
            return replace(settings, list_channel=interaction.channel_id, list_language=reply.language)
        case Field.LIST:
            return replace(settings, list_channel=None)
        case Field.DAILY if value == str(True):
            require_posting(reply)
            return replace(settings, daily_channel=interaction.channel_id, daily_language=reply.language)
        case Field.DAILY:
            return replace(settings, daily_channel=None)
        case Field.CHAMPION if value == str(True):
            require_posting(reply)
            return replace(
                settings,
                announces_champion=True,
                champion_channel=interaction.channel_id,
                champion_language=reply.language,
            )
        case Field.CHAMPION:
            return replace(settings, announces_champion=False, champion_channel=None)
        case Field.LONGEST_TIMER if value in map(str, LONGEST_TURN_SECONDS):
            settings = replace(settings, longest_turn_seconds=int(value) or None)
            return replace(settings, turn_seconds=settings.limit_timer(settings.turn_seconds))
        case Field.TABLES_A_HOST if value in map(str, TABLES_A_HOST):
            return replace(settings, tables_a_host=int(value) or None)
        case Field.DESERTERS:
            return replace(settings, deserters_wait=value == str(True))
        case Field.PLAY_ROLE if picked_id:
            return replace(settings, play_roles=_switched(settings.play_roles, picked_id, click))
        case Field.HOST_ROLE if picked_id:
            return replace(settings, host_roles=_switched(settings.host_roles, picked_id, click))
        case Field.LOG if value == "0":
            return replace(settings, log_channel=None)
        case Field.LOG if picked_id:
            if not click.services.moderation_log.may_post(channel_of(interaction).guild_id, picked_id):
                raise Explained(cannot_post_in(picked_id, words))
            return replace(settings, log_channel=picked_id, log_language=reply.language)
    raise BadOption


def _switched(roles: tuple[int, ...], role_id: int, click: Click) -> tuple[int, ...]:
    """With the role added or removed. Deleted roles go too, since no menu offers them."""
    guild = click.interaction.guild
    switched = tuple(sorted(role for role in {*roles} ^ {role_id} if guild and guild.get_role(role)))
    if len(switched) > _MOST_ROLES:
        raise Explained(click.words("The list holds {most} roles. Take one off first.", most=_MOST_ROLES))
    return switched
