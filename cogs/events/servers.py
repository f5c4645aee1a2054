"""Servers that come, go, or are down for a while on Discord's side."""

import discord
from discord.ext import commands

from cogs.commands.feature import Feature
from cogs.services import Services
from tables.retention import Retention


class Servers(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._retention = Retention(services.store, services.clock, services.tables.shard, self._close_all)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        services, guilds = self._services, self._services.client.guilds
        places = [table.place for table in services.tables.all] + [
            night.place for night in services.nights.live.values()
        ]
        reachable = {guild.id for guild in guilds if not guild.unavailable}
        # Not closed: a start with another bot's token must not end every game.
        services.tables.suspend_servers({place.guild_id for place in places if place.guild_id} - reachable)
        await services.tables.wake_servers(reachable)
        await self._retention.take_stock({guild.id for guild in guilds})

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._services.tables.suspend_servers({guild.id})

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._services.tables.wake_servers({guild.id})

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._services.tables.wake_servers({guild.id})
        await self._retention.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._retention.removed(guild.id)
        await self._close_all(guild.id)

    async def _close_all(self, guild_id: int) -> None:
        services = self._services
        for night in list(services.nights.live.values()):
            if night.place.guild_id == guild_id:
                await services.night_house.close_homeless(night)
        for stage in services.messages.stages:
            if stage.table.place.guild_id == guild_id:
                await stage.close_homeless()
