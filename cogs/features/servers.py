"""Servers that come, go, or are down for a while on Discord's side."""

import discord
from discord.ext import commands

from cogs.features.feature import Feature
from cogs.venue import Venue
from tables.retention import Retention


class Servers(Feature):
    def __init__(self, venue: Venue) -> None:
        super().__init__(venue)
        self._retention = Retention(venue.store, venue.clock, venue.hall.shard, self._close_all)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        venue, guilds = self._venue, self._venue.client.guilds
        places = [table.place for table in venue.hall.tables] + [
            night.place for night in venue.nights.live.values()
        ]
        reachable = {0, *(guild.id for guild in guilds if not guild.unavailable)}
        # Not closed: a start with another bot's token must not end every game.
        venue.hall.suspend_servers({place.guild_id for place in places} - reachable)
        await venue.hall.wake_servers(reachable)
        await self._retention.take_stock({guild.id for guild in guilds})

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._venue.hall.suspend_servers({guild.id})

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        await self._venue.hall.wake_servers({guild.id})

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._venue.hall.wake_servers({guild.id})
        await self._retention.joined(guild.id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._retention.removed(guild.id)
        await self._close_all(guild.id)

    async def _close_all(self, guild_id: int) -> None:
        venue = self._venue
        for night in list(venue.nights.live.values()):
            if night.place.guild_id == guild_id:
                await venue.night_house.close_homeless(night)
        for stage in venue.projector.stages:
            if stage.table.place.guild_id == guild_id:
                await stage.close_homeless()
