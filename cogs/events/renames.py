"""Follows changes of name. Without the members intent, only a person's next interaction tells of one."""

from contextlib import suppress

import discord
from discord.ext import commands

from cogs.interactions import rights
from cogs.interactions.asker import person_of, place_of
from cogs.services import Services
from db.store import StoreError
from tables import lobby
from tables.night import steps
from tables.refusals import NightOver, TableClosed


class RenameEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._tables = services.tables
        self._nights = services.nights

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id is None:  # A DM does not know the person's nickname in the server.
            return
        rights.see(self._services, interaction)  # This may run before the check of rights.
        person, place = person_of(interaction), place_of(interaction)
        night = self._nights.night_in(place.channel_id, place.parent_id)
        # What is not stored now is tried again at their next interaction.
        with suppress(TableClosed, NightOver, StoreError):
            for table in self._tables.in_channel(place.channel_id):
                if not table.place.private and lobby.rename(table, 0, person) != table:
                    await self._tables.change(table.id, lobby.rename, person)
            if night and steps.rename(night, 0, person) != night:
                await self._nights.change(night.id, steps.rename, person)
