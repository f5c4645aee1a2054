"""The bot: discord.py's client, with Parlour's services and cogs."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

import discord
from discord.ext import commands

from cogs import raw_routes
from cogs.commands.challenge import ChallengeCommands
from cogs.commands.daily import DailyCommands
from cogs.commands.game import game_command
from cogs.commands.games import GamesCommands
from cogs.commands.moderate import ModerateCommands
from cogs.commands.play import PlayCommands
from cogs.commands.preferences import PreferenceCommands
from cogs.commands.privacy import PrivacyCommands
from cogs.commands.ratings import RatingCommands
from cogs.commands.replays import ReplayCommands
from cogs.commands.reviews import ReviewCommands
from cogs.commands.schedule import ScheduleCommands
from cogs.commands.settings import SettingsCommands
from cogs.commands.sync import sync_if_changed
from cogs.commands.table import TableCommands
from cogs.commands.text import TextCommands
from cogs.commands.welcome import Welcome
from cogs.commands.where import CommandTree, OutsideServer, declare_places
from cogs.events.channels import ChannelEvents
from cogs.events.connection import ConnectionEvents
from cogs.events.renames import RenameEvents
from cogs.events.servers import ServerEvents
from cogs.events.shards import ShardEvents
from cogs.games.registry import GAMES
from cogs.interactions import rights
from cogs.interactions.asker import allows_user_installs
from cogs.interactions.reactions import Reactions
from cogs.interactions.router import ClickRouter
from cogs.messages import failures, receipts
from cogs.messages.permissions import invite_link
from cogs.screens.refusals import NeedsServer
from cogs.services import Services
from db.database import Database
from db.sqlite import DATABASE_FILE, Sqlite
from db.store import Store, StoreError
from engines.contract import Refusal
from tables.clock import SECOND, Clock
from tables.shard import ALONE, Shard

log = logging.getLogger(__name__)

_BETWEEN_IDENTIFIES = 6 * SECOND
"""Discord asks for 5 s. The rest allows for the time that connecting takes."""
_COMMANDS = (
    ChallengeCommands,
    DailyCommands,
    GamesCommands,
    ModerateCommands,
    PlayCommands,
    PreferenceCommands,
    PrivacyCommands,
    TextCommands,
    RatingCommands,
    ReplayCommands,
    ReviewCommands,
    ScheduleCommands,
    SettingsCommands,
    TableCommands,
    Welcome,
)
_LISTENERS = (ChannelEvents, ConnectionEvents, Reactions, RenameEvents, ServerEvents, ShardEvents)

# Parlour has no voice, so these warnings about voice libraries would only puzzle a host.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class _CheckedTree(CommandTree):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        await super().interaction_check(interaction)
        services, command = cast(Parlour, interaction.client).services, interaction.command
        right = rights.right_to_command(command.qualified_name if command else "")
        try:
            await rights.require(services, interaction, right)
        except Refusal:
            if interaction.type is not discord.InteractionType.autocomplete:
                async with services.reply(interaction):
                    raise
            return False
        return True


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
            tree_cls=_CheckedTree,
            # None is privileged. Messages arrive without their text, and only show that a board is buried.
            intents=discord.Intents(guilds=True, guild_messages=True, guild_reactions=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=receipts.trace(),
            enable_debug_events=True,  # For `on_socket_raw_receive`, which dates a silent outage.
            **(sharding if shard.count > 1 else {}),
        )
        self.store = Store(database or Sqlite(data_dir / DATABASE_FILE))
        self.clock = clock or Clock(discord.utils.utcnow)
        self.services = Services(self, self.store, self.clock, GAMES, shard)
        self.tree.error(self._command_failed)

    async def setup_hook(self) -> None:
        services = self.services
        await self.store.open()
        await services.restore()
        features = [make(services) for make in _COMMANDS]
        router = ClickRouter(services, [feature.handlers for feature in features])
        for cog in (*features, router, *(make(services) for make in _LISTENERS)):
            await self.add_cog(cog)
        for menu in (menu for feature in features for menu in feature.context_menus):
            self.tree.add_command(menu)
        for presenter in services.presenters.values():
            self.tree.add_command(game_command(presenter, services))
        declare_places(self.tree, allows_user_installs(self))
        if services.shard.number == 0:
            await sync_if_changed(self, self.store)

    @property
    def invite_link(self) -> str:
        return invite_link(self)

    async def connect(self, *, reconnect: bool = True) -> None:
        await self._wait_for_turn()
        await super().connect(reconnect=reconnect)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:  # The first wait is in `connect`, since a connection that waits for long is dropped.
            await self._wait_for_turn()

    async def _wait_for_turn(self) -> None:
        """Discord lets only a few shards identify at a time, so the processes book turns in the store."""
        shard = self.services.shard
        if shard.count > 1:
            now = self.clock.now()
            with suppress(StoreError, *failures.CALL_FAILED):  # Then discord.py tries until it gets in.
                line = shard.number % await raw_routes.max_concurrency(self)
                turn = await self.store.book_turn(f"identify {line}", now, _BETWEEN_IDENTIFIES)
                # A turn beyond all the shards' was booked before the system clock was set back.
                await asyncio.sleep(min(turn - self.clock.now(), shard.count * _BETWEEN_IDENTIFIES) / SECOND)

    async def _command_failed(self, interaction: discord.Interaction, error: Exception) -> None:
        """Also for a command that Discord still offers, but that this release lacks or takes differently."""
        if isinstance(error, OutsideServer):
            async with self.services.reply(interaction):
                raise NeedsServer(self.invite_link)
        else:
            log.error("A command failed", exc_info=error)
        if not interaction.response.is_done():
            async with self.services.reply(interaction) as reply:
                await reply.note(
                    reply.words("I could not run that command. Restart Discord, then try again.")
                )

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        await self.services.tables.note_alive()
        await self.clock.stop()
        await super().close()
        await self.store.close()
