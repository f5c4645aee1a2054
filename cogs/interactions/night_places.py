"""Where a night's tables go, for the commands that start or schedule one."""

import discord

from cogs.interactions.asker import channel_of
from cogs.messages import permissions
from cogs.messages.reply import Reply
from cogs.screens.refusals import Explained
from cogs.services import Services
from tables.places import ServerChannel
from words import mark

NO_THREADS_HERE = mark(
    "I can't make threads here, so the tables will play one at a time. "
    "For a big night, name a text channel in the `tables` option."
)


async def tables_channel(services: Services, reply: Reply, chosen: discord.TextChannel | None) -> int | None:
    """`None` for the night's own channel. Refuses one in which the tables could not be played."""
    home, member = channel_of(reply.interaction), reply.interaction.user
    if chosen is None or chosen.id == home.channel_id:
        return None
    assert isinstance(member, discord.Member)
    (await services.settings.of(home.guild_id)).require(
        ServerChannel(home.guild_id, chosen.id, home.server_name)
    )
    theirs = chosen.permissions_for(member)
    if not (theirs.view_channel and theirs.send_messages):
        text = reply.words(
            "You can't write in {channel}. Choose another for the tables.", channel=chosen.mention
        )
        raise Explained(text)
    if not permissions.may_make_threads(chosen.permissions_for(chosen.guild.me), chosen):
        text = reply.words(
            "I can't make threads in {channel}. Type `/parlour check` there, or choose another.",
            channel=chosen.mention,
        )
        raise Explained(text)
    return chosen.id


def is_threadless(reply: Reply, tables_in: int | None) -> bool:
    interaction = reply.interaction
    return not (tables_in or permissions.may_make_threads(interaction.app_permissions, interaction.channel))
