"""The few permissions that Parlour needs, by the names that Discord shows."""

from contextlib import suppress

import discord

VIEW = "View Channel"
SEND = "Send Messages"
SEND_IN_THREADS = "Send Messages in Threads"
ATTACH = "Attach Files"
REACT = "Add Reactions"
HISTORY = "Read Message History"
MAKE_THREADS = "Create Public Threads"

_FLAGS = {
    VIEW: "view_channel",
    SEND: "send_messages",
    SEND_IN_THREADS: "send_messages_in_threads",
    ATTACH: "attach_files",
    REACT: "add_reactions",
    HISTORY: "read_message_history",
    MAKE_THREADS: "create_public_threads",
}
TO_POST = frozenset({VIEW, SEND, SEND_IN_THREADS})
TO_REACT = frozenset({REACT, HISTORY})


def invite_permissions() -> discord.Permissions:
    return discord.Permissions(**dict.fromkeys(_FLAGS.values(), True))


def to_send(channel: object) -> str:
    return SEND_IN_THREADS if isinstance(channel, discord.Thread) else SEND


def missing(granted: discord.Permissions, channel: object) -> tuple[str, ...]:
    if not granted.view_channel:
        return (VIEW,)  # Without it Discord reports all the others as missing too.
    if not getattr(granted, _FLAGS[to_send(channel)]):
        return (to_send(channel),)
    return tuple(name for name in (ATTACH, REACT, HISTORY) if not getattr(granted, _FLAGS[name]))


def missing_in(channel: discord.abc.GuildChannel | discord.Thread | None) -> tuple[str, ...]:
    """As far as discord.py's cache knows."""
    if channel and channel.guild.me:
        with suppress(discord.ClientException):  # A thread whose parent is not cached.
            return missing(channel.permissions_for(channel.guild.me), channel)
    return ()


def all_missing(granted: discord.Permissions, channel: object) -> tuple[str, ...]:
    """Every permission that is lacking and has a use in this kind of channel."""
    if not granted.view_channel:
        return (VIEW,)
    no_use_here = (SEND, MAKE_THREADS) if isinstance(channel, discord.Thread) else ()
    return tuple(
        name for name, flag in _FLAGS.items() if not getattr(granted, flag) and name not in no_use_here
    )


def may_make_threads(granted: discord.Permissions, channel: object) -> bool:
    has_threads = getattr(channel, "type", None) is discord.ChannelType.text
    return has_threads and granted.create_public_threads and granted.send_messages_in_threads
