"""Finding the channel for a trial, or saying why it will not do."""

import re

import discord

from cli.problem import Problem
from cogs.messages import failures, permissions

_HOW_TO_COPY = (
    "In Discord, turn on Developer Mode under Settings, Advanced. Then right-click the channel, "
    "or hold it on a phone, and choose Copy Channel ID."
)
_ID = r"[0-9]{15,19}"
_LINK_OR_MENTION = re.compile(rf"/channels/{_ID}/({_ID})|<#({_ID})>")
_OTHER_KINDS = {
    discord.ChannelType.forum: "a forum",
    discord.ChannelType.media: "a media channel",
    discord.ChannelType.voice: "a voice channel",
    discord.ChannelType.stage_voice: "a stage",
    discord.ChannelType.category: "a category",
}


def read_channel_id(text: str) -> int:
    """Raises `Problem`. That never repeats the text, which could be a token pasted by mistake."""
    if re.fullmatch(_ID, text.strip()):
        return int(text)
    if found := _LINK_OR_MENTION.search(text):
        raise Problem(
            "--channel takes a channel's id, not a link or a mention: "
            f"run `parlour doctor --channel {found[1] or found[2]}`."
        )
    raise Problem(
        f"--channel takes a channel's id, a number of about 19 digits, not its name. {_HOW_TO_COPY}"
    )


async def find_channel(client: discord.Client, channel_id: int) -> discord.TextChannel:
    """A text channel in which the bot has all of its permissions. Raises `Problem`."""
    assert client.user is not None
    try:
        channel = _as_text_channel(await client.fetch_channel(channel_id))
        # Without the gateway there is no cache, so the roles have to be fetched.
        guild = await client.fetch_guild(channel.guild.id, with_counts=False)
        channel = _as_text_channel(await guild.fetch_channel(channel_id))
        member = await guild.fetch_member(client.user.id)
    except discord.Forbidden:
        raise Problem(_no_access(client)) from None
    except discord.NotFound as error:
        if error.code != failures.UNKNOWN_CHANNEL:
            raise Problem(_no_access(client)) from None
        raise Problem(
            f"No channel has the id {channel_id}. Is it that of a server or a message? {_HOW_TO_COPY}"
        ) from None
    lacking = permissions.all_missing(channel.permissions_for(member), channel)
    if missing := [name for name in lacking if name != permissions.MAKE_EVENTS]:  # The trial makes none.
        raise Problem(
            f"The bot lacks {', '.join(missing)} in that channel: "
            "allow that under Edit Channel, Permissions, or give another channel."
        )
    return channel


def _as_text_channel(channel: object) -> discord.TextChannel:
    if isinstance(channel, discord.TextChannel):
        return channel
    if isinstance(channel, discord.Thread):
        kind = "a thread"
    elif isinstance(channel, discord.abc.GuildChannel):
        kind = _OTHER_KINDS.get(channel.type, "no text channel")
    else:
        kind = "a DM"
    raise Problem(
        f"That is {kind}, where the trial cannot both post and make a thread: "
        "give the id of a server's text channel."
    )


def _no_access(client: discord.Client) -> str:
    """Discord's answer is the same for both causes."""
    return (
        "The bot cannot see that channel. If it is in the server's list of members, allow it View Channel "
        "there. If not, the server lacks the bot user, even if it has the commands: "
        f"invite it with {permissions.invite_link(client)}"
    )
