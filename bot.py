"""Builds the bot from its parts. `python bot.py` is `parlour run`."""

import sys
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from cogs.clicks import Clicks
from cogs.command_sync import sync_if_changed
from cogs.delivery.permissions import invite_permissions
from cogs.reactions import Reactions
from cogs.registry import GAMES
from cogs.table_commands import TableCommands
from cogs.venue import Venue
from cogs.watch import Watch
from db.sqlite import SqliteStore
from tables.clock import Clock

DATABASE_FILE = "parlour.db"

# Parlour has no voice, so these warnings about voice libraries would only puzzle a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Parlour(commands.Bot):
    def __init__(self, data_dir: Path, clock: Clock | None = None) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            # None is privileged. Messages arrive without their text, and only show that a board is buried.
            intents=discord.Intents(guilds=True, guild_messages=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
        )
        self.store = SqliteStore(data_dir / DATABASE_FILE)
        self.clock = clock or Clock(discord.utils.utcnow)
        self.venue = Venue(self, self.store, self.clock, [cog.face for cog in GAMES])

    async def setup_hook(self) -> None:
        await self.store.open()
        await self.venue.hall.restore()
        await self.venue.projector.restore()
        for shared in (
            Clicks(self.venue),
            Reactions(self.venue),
            Watch(self.venue),
            TableCommands(self.venue),
        ):
            await self.add_cog(shared)
        for game in GAMES:
            await self.add_cog(game(self.venue))
        await sync_if_changed(self, self.store)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=invite_permissions())

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.venue.hall.note_alive()
        await self.clock.stop()
        await super().close()
        await self.store.close()


if __name__ == "__main__":
    from cli import main

    sys.exit(main(["run", *sys.argv[1:]]))
