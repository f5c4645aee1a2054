"""What keeps the bot from writing in a channel: a permission that it lacks, or another obstacle."""

from contextlib import suppress

import discord

from cogs.screens.permissions import NO_BOT_USER, NOT_IN_THREAD, THREAD_LOCKED, UPLOADS_LIMITED
from tables.places import Place

VIEW = "View Channel"
CONNECT = "Connect"
SEND = "Send Messages"
SEND_IN_THREADS = "Send Messages in Threads"
ATTACH = "Attach Files"
REACT = "Add Reactions"
HISTORY = "Read Message History"
MAKE_THREADS = "Create Public Threads"
MAKE_EVENTS = "Create Events"

_FLAGS = {
    VIEW: "view_channel",
    SEND: "send_messages",
    SEND_IN_THREADS: "send_messages_in_threads",
    ATTACH: "attach_files",
    REACT: "add_reactions",
    HISTORY: "read_message_history",
    MAKE_THREADS: "create_public_threads",
    MAKE_EVENTS: "create_events",
}
_WITH_VOICE = (discord.VoiceChannel, discord.StageChannel)
TO_EDIT = frozenset({VIEW, CONNECT, NO_BOT_USER, NOT_IN_THREAD, THREAD_LOCKED})
TO_POST = TO_EDIT | {SEND, SEND_IN_THREADS}
TO_ATTACH = frozenset({ATTACH, UPLOADS_LIMITED})
TO_REACT = frozenset({REACT, HISTORY})


def invite_link(client: discord.Client) -> str:
    assert client.application_id is not None
    wanted = discord.Permissions(**dict.fromkeys(_FLAGS.values(), True))
    return discord.utils.oauth_url(client.application_id, permissions=wanted)


def to_send(channel: object) -> str:
    return SEND_IN_THREADS if isinstance(channel, discord.Thread) else SEND


def missing_in(channel: discord.abc.GuildChannel | discord.Thread | None) -> tuple[str, ...]:
    """What a table needs and the bot lacks, as far as discord.py's cache knows."""
    if channel and channel.guild.me:
        with suppress(discord.ClientException):  # A thread whose parent is not cached.
            return _for_a_table(all_missing(channel.permissions_for(channel.guild.me), channel), channel)
    return ()


def may_post_in(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    return TO_POST.isdisjoint(missing_in(channel))


def missing_at(interaction: discord.Interaction) -> tuple[str, ...]:
    """What a table needs and the bot lacks, where the interaction was made."""
    return _for_a_table(all_missing_at(interaction), interaction.channel)


def all_missing_at(interaction: discord.Interaction) -> tuple[str, ...]:
    if interaction.guild_id is None:
        return ()
    # `interaction.guild` proves nothing, since discord.py makes one up for a server that it does not know.
    guild, channel = interaction.client.get_guild(interaction.guild_id), interaction.channel
    if guild is None:
        return (NO_BOT_USER,)
    # Discord tells a bot of a private thread only if the bot can see it.
    is_private_thread = isinstance(channel, discord.Thread) and channel.is_private()
    if is_private_thread and guild.get_thread(interaction.channel_id or 0) is None:
        return (NOT_IN_THREAD,)
    granted = discord.Permissions(interaction.app_permissions.value)
    granted.create_events = guild.me.guild_permissions.create_events  # An event belongs to no channel.
    return all_missing(granted, channel)


def all_missing(granted: discord.Permissions, channel: object) -> tuple[str, ...]:
    """Every permission that is lacking and has a use in this kind of channel."""
    if not granted.view_channel:
        return (VIEW,)  # Without it Discord reports all the others as missing too.
    if isinstance(channel, _WITH_VOICE) and not granted.connect:
        return (CONNECT,)
    if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
        return (THREAD_LOCKED,)
    no_use_here = (SEND, MAKE_THREADS) if isinstance(channel, discord.Thread) else ()
    return tuple(
        name for name, flag in _FLAGS.items() if not getattr(granted, flag) and name not in no_use_here
    )


def can_see(interaction: discord.Interaction, place: Place) -> bool:
    """Whether the person has a place open to them now. Who is in another private thread is not known."""
    if place.channel_id == interaction.channel_id:
        return True
    channel, member = _deciding_channel(interaction.client, place), interaction.user
    if channel is None or place.guild_id != interaction.guild_id or not isinstance(member, discord.Member):
        return False
    granted = channel.permissions_for(member)
    return granted.view_channel and (granted.connect or not isinstance(channel, _WITH_VOICE))


def is_open_to_readers(client: discord.Client, place: Place, read_in: Place) -> bool:
    """Whether a message in one channel may name the other, without giving away a hidden one."""
    if read_in.channel_id == place.channel_id:
        return True
    channel, other = _deciding_channel(client, place), _deciding_channel(client, read_in)
    if channel is None:
        return False
    is_alike = other is not None and (other == channel or other.overwrites == channel.overwrites)
    return is_alike or channel.permissions_for(channel.guild.default_role).view_channel


def _deciding_channel(client: discord.Client, place: Place) -> discord.abc.GuildChannel | None:
    """The channel whose permissions say who sees a place. `None` for a private thread, or an unknown one."""
    # A thread made for a table is public, and Discord may not have told of it yet.
    channel = client.get_channel((place.opened_from and place.parent_id) or place.channel_id)
    if isinstance(channel, discord.Thread):
        return None if channel.is_private() else channel.parent
    return channel if isinstance(channel, discord.abc.GuildChannel) else None


def may_make_threads(granted: discord.Permissions, channel: object) -> bool:
    has_threads = getattr(channel, "type", None) is discord.ChannelType.text
    return has_threads and granted.create_public_threads and granted.send_messages_in_threads


def parent_for_threads(channel: object) -> discord.TextChannel | discord.ForumChannel | None:
    """Where the bot may make a thread for a table: in the channel, or in the forum whose post it is."""
    parent = channel.parent if isinstance(channel, discord.Thread) else channel
    if not isinstance(parent, discord.TextChannel | discord.ForumChannel):
        return None
    granted = parent.permissions_for(parent.guild.me)
    if isinstance(parent, discord.ForumChannel):
        return parent if granted.send_messages and granted.send_messages_in_threads else None
    return parent if may_make_threads(granted, channel) else None


def _for_a_table(missing: tuple[str, ...], channel: object) -> tuple[str, ...]:
    if to_send(channel) in missing:
        return (to_send(channel),)  # Without it Discord reports Attach Files as missing too.
    return tuple(name for name in missing if name not in (SEND_IN_THREADS, MAKE_THREADS, MAKE_EVENTS))
