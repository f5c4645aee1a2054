"""Servers that come, go, or are down for a while on Discord's side."""

import discord
from discord.ext import commands

from cogs.messages.reports import ChannelGone
from cogs.services import Services
from tables.retention import Retention


class ServerEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._outages = services.outages
        self._retention = Retention(
            services.store,
            services.clock,
            services.shard,
            services.settings,
            services.members,
            self._close_all,
        )

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        guilds = self._services.client.guilds
        places = [owner.place for owner in self._services.all_live()]
        played_in = {place.guild_id for place in places if place.guild_id and place.has_bot}
        reachable = {guild.id for guild in guilds if not guild.unavailable}
        # Games elsewhere wait. Closing them would let a start with another bot's token end every game.
        self._outages.begin_in(played_in - reachable)
        await self._outages.end_in(reachable)
        await self._services.timed_posts.look_soon()
        await self._retention.take_stock({guild.id for guild in guilds})

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._outages.begin_in({guild.id})

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._outages.end_in({guild.id})
        if self._services.client.is_ready():
            await self._services.timed_posts.look_soon()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._outages.end_in({guild.id})
        await self._retention.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._retention.removed(guild.id)
        await self._close_all(guild.id)

    async def _close_all(self, guild_id: int) -> None:
        for owner in self._services.all_live():
            if owner.place.guild_id == guild_id:
                await self._services.reports.handle(ChannelGone(owner.id))
