"""Who made an interaction, and where."""

import discord

from cogs.messages.avatars import avatar_of
from cogs.messages.permissions import invite_link
from cogs.screens.refusals import NeedsServer
from render.kit.names import is_visible
from tables.places import BotDm, Place, ServerChannel
from tables.players import Person


def name_of(user: discord.User | discord.Member) -> str:
    """Discord allows a nickname that cannot be seen, but no such username."""
    return user.display_name if is_visible(user.display_name) else user.name


def person_of(interaction: discord.Interaction) -> Person:
    user, avatar = interaction.user, avatar_of(interaction.user)
    return Person(user.id, name_of(user), avatar.url if avatar else None, interaction.locale.value)


def role_ids_of(interaction: discord.Interaction) -> frozenset[int]:
    user = interaction.user
    return frozenset(role.id for role in user.roles) if isinstance(user, discord.Member) else frozenset()


def place_of(interaction: discord.Interaction) -> Place:
    channel, guild = interaction.channel, interaction.guild
    assert interaction.channel_id is not None
    if interaction.guild_id is None:
        return BotDm(interaction.channel_id)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return ServerChannel(interaction.guild_id, interaction.channel_id, guild.name if guild else "", parent_id)


def channel_of(interaction: discord.Interaction) -> ServerChannel:
    """For what Parlour offers in servers alone."""
    if not isinstance(place := place_of(interaction), ServerChannel):
        raise NeedsServer(invite_link(interaction.client))
    return place


def is_moderator(interaction: discord.Interaction) -> bool:
    granted = interaction.permissions
    threads = granted.manage_threads and isinstance(interaction.channel, discord.Thread)
    return granted.manage_messages or granted.manage_channels or granted.manage_guild or threads
