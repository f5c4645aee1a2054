"""Who made an interaction, and where."""

from typing import cast

import discord

from cogs.messages.avatars import avatar_of
from cogs.messages.permissions import invite_link
from cogs.messages.reply import language_of
from cogs.screens.refusals import NeedsServer
from render.kit.names import is_visible
from tables.places import BotDm, Place, ServerChannel, TokenChat
from tables.players import HIDDEN_NAME, Person
from tables.rights import Asker, Member

_MEMBER = "member"


def name_of(user: discord.User | discord.Member) -> str:
    """Discord allows a nickname that cannot be seen, but no such username."""
    return user.display_name if is_visible(user.display_name) else user.name


def person_of(interaction: discord.Interaction) -> Person:
    user, avatar = interaction.user, avatar_of(interaction.user)
    name = HIDDEN_NAME if member_of(interaction).is_name_hidden else name_of(user)
    return Person(user.id, name, avatar.url if avatar else None, language_of(interaction))


def note_member(interaction: discord.Interaction, member: Member) -> None:
    interaction.extras[_MEMBER] = member


def member_of(interaction: discord.Interaction) -> Member:
    """As the check of rights found them: in a DM, as last seen in the server of the tapped table or night."""
    return cast(Member, interaction.extras[_MEMBER])


def allows_user_installs(client: discord.Client) -> bool:
    """Whether the host has turned User Install on for the application."""
    return client.application is not None and client.application.user_integration_config is not None


def place_of(interaction: discord.Interaction) -> Place:
    channel, guild = interaction.channel, interaction.guild
    assert interaction.channel_id is not None
    if interaction.guild_id is None:
        return (TokenChat if interaction.context.private_channel else BotDm)(interaction.channel_id)
    # `guild` proves nothing, since discord.py makes one up for a server that it does not know.
    if interaction.client.get_guild(interaction.guild_id) is None and allows_user_installs(
        interaction.client
    ):
        may_attach = interaction.app_permissions.attach_files
        return TokenChat(interaction.channel_id, interaction.guild_id, may_attach=may_attach)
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


def asker_of(interaction: discord.Interaction) -> Asker:
    return Asker(interaction.user.id, is_moderator(interaction))
