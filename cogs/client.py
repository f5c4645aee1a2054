"""The bot: discord.py's client, with Parlour's services and cogs."""

from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.commands.daily import DailyCommands
from cogs.commands.game import game_command
from cogs.commands.night import NightCommands
from cogs.commands.play import PlayCommands
from cogs.commands.privacy import PrivacyCommands
from cogs.commands.ratings import RatingCommands
from cogs.commands.replays import ReplayCommands
from cogs.commands.settings import SettingsCommands
from cogs.commands.sync import sync_if_changed
from cogs.commands.table import TableCommands
from cogs.events.channels import ChannelEvents
from cogs.events.connection import ConnectionEvents
from cogs.events.servers import ServerEvents
from cogs.events.shards import ShardEvents
from cogs.games.registry import GAMES
from cogs.interactions.reactions import Reactions
from cogs.interactions.router import ClickRouter
from cogs.messages import receipts
from cogs.messages.permissions import invite_permissions
from cogs.services import Services
from db.database import Database
from db.sqlite import DATABASE_FILE, Sqlite
from db.store import Store
from tables.clock import Clock
from tables.shard import ALONE, Shard

_COMMANDS = (
    DailyCommands,
    NightCommands,
    PlayCommands,
    PrivacyCommands,
    RatingCommands,
    ReplayCommands,
    SettingsCommands,
    TableCommands,
)
_LISTENERS = (ChannelEvents, ConnectionEvents, Reactions, ServerEvents, ShardEvents)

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
            enable_debug_events=True,  # For `on_socket_raw_receive`, which dates a silent outage.
            **(sharding if shard.count > 1 else {}),
        )
        self.store = Store(database or Sqlite(data_dir / DATABASE_FILE))
        self.clock = clock or Clock(discord.utils.utcnow)
        self.services = Services(self, self.store, self.clock, GAMES, shard)

    async def setup_hook(self) -> None:
        services = self.services
        await self.store.open()
        await services.restore()
        features = [make(services) for make in _COMMANDS]
        router = ClickRouter(services, [feature.handlers for feature in features])
        for cog in (*features, router, *(make(services) for make in _LISTENERS)):
            await self.add_cog(cog)
        for presenter in services.presenters.values():
            self.tree.add_command(game_command(presenter, services))
        if services.shard.number == 0:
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
