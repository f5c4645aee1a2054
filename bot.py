"""Builds the bot from its parts. `python bot.py` is `parlour run`."""

import sys
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.clicks import Clicks
from cogs.command_sync import sync_if_changed
from cogs.delivery import receipts
from cogs.delivery.permissions import invite_permissions
from cogs.features.registry import FEATURES
from cogs.reactions import Reactions
from cogs.registry import GAMES
from cogs.table_commands import TableCommands
from cogs.venue import Venue
from cogs.watch import Watch
from db.database import Database
from db.sqlite import Sqlite
from db.store import Store
from tables.clock import Clock
from tables.shard import ALONE, Shard

DATABASE_FILE = "parlour.db"

# Parlour has no voice, so these warnings about voice libraries would only puzzle a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class Parlour(commands.Bot):
    def __init__(
        self,
        data_dir: Path,
        clock: Clock | None = None,
        database: Database | None = None,
        shard: Shard = ALONE,
    ) -> None:
        sharding: dict[str, Any] = {"shard_id": shard.number, "shard_count": shard.count}
        super().__init__(
            command_prefix=(),
            help_command=None,
            # None is privileged. Messages arrive without their text, and only show that a board is buried.
            intents=discord.Intents(guilds=True, guild_messages=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            http_trace=receipts.trace(),
            enable_debug_events=True,  # For `socket_raw_receive`, which dates a silent outage.
            **(sharding if shard.count > 1 else {}),
        )
        self.store = Store(database or Sqlite(data_dir / DATABASE_FILE))
        self.clock = clock or Clock(discord.utils.utcnow)
        self.venue = Venue(self, self.store, self.clock, [cog.face for cog in GAMES], shard)
        self._watch = Watch(self.venue)
        # Discord echoes each of the bot's edits, and discord.py would build the whole message for nobody.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda _edit: None

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        if event_name == "socket_raw_receive":
            self._watch.note_frame()  # A listener would cost a task for every frame.
        else:
            super().dispatch(event_name, *args, **kwargs)

    async def setup_hook(self) -> None:
        await self.store.open()
        await self.venue.restore()
        features = [feature(self.venue) for feature in FEATURES]
        for shared in (
            *features,
            Clicks(self.venue, [feature.handlers for feature in features]),
            Reactions(self.venue),
            self._watch,
            TableCommands(self.venue),
        ):
            await self.add_cog(shared)
        for game in GAMES:
            await self.add_cog(game(self.venue))
        if self.venue.hall.shard.number == 0:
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
