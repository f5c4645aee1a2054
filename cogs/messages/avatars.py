"""The players' avatars, for a game whose pictures show them."""

from contextlib import suppress

import discord

from cogs.messages import failures
from cogs.messages.delivery import Delivery
from tables.model import AnyTable
from tables.players import Person, Player

_SIZE = 128


def avatar_of(user: discord.User | discord.Member) -> discord.Asset | None:
    """The one that they have chosen, for this server if they have one there."""
    avatar = (user.guild_avatar if isinstance(user, discord.Member) else None) or user.avatar
    return avatar.replace(size=_SIZE, format="png") if avatar else None


async def load_avatars(delivery: Delivery, table: AnyTable) -> tuple[bytes | None, ...]:
    """One a seat; `None` where there is none, or it cannot be had."""
    guild = delivery.client.get_guild(table.place.guild_id) if table.place.guild_id else None

    async def load(player: Player) -> bytes | None:
        if isinstance(player, Person) and player.avatar_url:
            delivery.outbox.note_call()
            with suppress(*failures.CALL_FAILED):
                user = await (guild.fetch_member if guild else delivery.client.fetch_user)(player.id)
                return await avatar.read() if (avatar := avatar_of(user)) else None
        return None

    return tuple([await load(player) for player in table.players])
