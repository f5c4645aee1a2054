"""The few permissions that Parlour needs, by the names that Discord shows."""

import discord

VIEW = "View Channel"
SEND = "Send Messages"
SEND_IN_THREADS = "Send Messages in Threads"
ATTACH = "Attach Files"
REACT = "Add Reactions"
HISTORY = "Read Message History"

_FLAGS = {
    VIEW: "view_channel",
    SEND: "send_messages",
    SEND_IN_THREADS: "send_messages_in_threads",
    ATTACH: "attach_files",
    REACT: "add_reactions",
    HISTORY: "read_message_history",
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
    return tuple(name for name, flag in _FLAGS.items() if name not in TO_POST and not getattr(granted, flag))


def is_moderator(interaction: discord.Interaction) -> bool:
    granted = interaction.permissions
    threads = granted.manage_threads and isinstance(interaction.channel, discord.Thread)
    return granted.manage_messages or granted.manage_channels or granted.manage_guild or threads
