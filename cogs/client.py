"""Builds the bot from its parts."""

from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.game import game_command
from cogs.commands.registry import FEATURES
from cogs.commands.sync import sync_if_changed
from cogs.commands.table import TableCommands
from cogs.events.channels import ChannelEvents
from cogs.games.registry import GAMES
from cogs.interactions.reactions import Reactions
from cogs.interactions.router import Clicks
from cogs.messages import receipts
from cogs.messages.permissions import invite_permissions
from cogs.services import Services
from db.database import Database
from db.sqlite import DATABASE_FILE, Sqlite
from db.store import Store
from tables.clock import Clock
from tables.shard import ALONE, Shard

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
        self.services = Services(self, self.store, self.clock, GAMES.values(), shard)
        self._watch = ChannelEvents(self.services)
        # Discord echoes each of the bot's edits, and discord.py would build the whole message for nobody.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda _edit: None

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        if event_name == "socket_raw_receive":
            self._watch.note_frame()  # A listener would cost a task for every frame.
        else:
            super().dispatch(event_name, *args, **kwargs)

    async def setup_hook(self) -> None:
        await self.store.open()
        await self.services.restore()
        features = [feature(self.services) for feature in FEATURES]
        for shared in (
            *features,
            Clicks(self.services, [feature.handlers for feature in features]),
            Reactions(self.services),
            self._watch,
            TableCommands(self.services),
        ):
            await self.add_cog(shared)
        for presenter in GAMES.values():
            self.tree.add_command(game_command(presenter, self.services))
        if self.services.tables.shard.number == 0:
            await sync_if_changed(self, self.store)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None
        return discord.utils.oauth_url(self.application_id, permissions=invite_permissions())

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.services.tables.note_alive()
        await self.clock.stop()
        await super().close()
        await self.store.close()
