"""What every cog works with, and the requests that both a command and a button can make."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from cogs.messages import payload, permissions
from cogs.messages.night import NightHouse
from cogs.messages.outbox import Outbox
from cogs.messages.reply import Reply
from cogs.messages.sync import MessageSync
from cogs.messages.synced import Wiring
from cogs.messages.table import TableMessages
from cogs.screens.menus import TableRequest
from cogs.screens.presenter import AnyPresenter
from cogs.screens.refusals import Explained, MissingPermissions, UnknownControl
from cogs.screens.screen import Screen
from db.store import Store
from engines.computer import Level
from engines.contract import GameOptions
from engines.puzzle import Puzzle
from tables import lobby, play, puzzles
from tables.clock import Clock
from tables.computers import Computers
from tables.live_tables import LiveTables
from tables.model import AnyTable
from tables.night.live_nights import LiveNights
from tables.night.runner import NightRunner
from tables.pings import Pings
from tables.places import BotDm, Place, ServerChannel
from tables.players import Person
from tables.refusals import ChannelBusy, ChannelHasNight, NoTable, TableClosed
from tables.server_settings import SettingsStore
from tables.shard import Shard
from tables.slow_jobs import SlowJobs


def player_of(interaction: discord.Interaction) -> Person:
    user = interaction.user
    avatar = (user.guild_avatar if isinstance(user, discord.Member) else None) or user.avatar
    return Person(
        user.id,
        user.display_name,
        avatar.replace(size=128, format="png").url if avatar else None,
        interaction.locale.value,
    )


def place_of(interaction: discord.Interaction) -> Place:
    channel, guild = interaction.channel, interaction.guild
    assert interaction.channel_id is not None
    if interaction.guild_id is None:
        return BotDm(interaction.channel_id)
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return ServerChannel(interaction.guild_id, interaction.channel_id, guild.name if guild else "", parent_id)


def channel_of(interaction: discord.Interaction) -> ServerChannel:
    """For what Parlour offers in servers alone."""
    if not isinstance(place := place_of(interaction), ServerChannel):
        raise UnknownControl
    return place


class Services:
    def __init__(
        self,
        client: discord.Client,
        store: Store,
        clock: Clock,
        presenters: Iterable[AnyPresenter],
        shard: Shard,
    ) -> None:
        self.client = client
        self.clock = clock
        self.store = store
        self.presenters = {presenter.engine.key: presenter for presenter in presenters}
        engines = [
            engine
            for presenter in self.presenters.values()
            for engine in (presenter.engine, *presenter.older_engines)
        ]
        self.tables = LiveTables(store, clock, engines, shard)
        self.computers = Computers(
            self.tables,
            clock,
            {key: presenter.computer_players for key, presenter in self.presenters.items()},
        )
        self.slow_jobs = SlowJobs()
        self.settings = SettingsStore(store)
        self.pings = Pings(store)
        wiring = Wiring(client, store, clock, self.tables, Outbox(clock, shard.count))
        self.messages = MessageSync(wiring, self.presenters, self.pings)
        self.nights = LiveNights(store, clock, shard)
        self.night_house = NightHouse(wiring, self.nights, self.messages, self.presenters)
        at_night = {
            key: (presenter.engine, presenter.night_options or presenter.engine.options_type())
            for key, presenter in self.presenters.items()
        }
        self.night_runner = NightRunner(self.nights, self.tables, clock, self.night_house, at_night)

    async def restore(self) -> None:
        await self.pings.load()
        await self.tables.restore()
        await self.messages.restore()
        await self.night_house.restore()

    def reply(self, interaction: discord.Interaction) -> Reply:
        return Reply(interaction, self.clock)

    def stage_in(self, channel_id: int | None) -> TableMessages:
        return self.messages.stage(self.tables.table_in(channel_id or 0).id)

    def stage_for(self, interaction: discord.Interaction) -> TableMessages:
        """The table that a command means: the channel's, unless the person only plays a private one."""
        user_id = interaction.user.id
        own = self.tables.private_table(interaction.guild_id, user_id, self.presenters)
        with suppress(NoTable):
            stage = self.stage_in(interaction.channel_id)
            if own is None or stage.table.find_seat(user_id) is not None:
                return stage
        if own is None:
            raise NoTable
        return self.messages.stage(own.id)

    async def publish(self, reply: Reply, shown: Screen) -> None:
        """Answer for the whole channel to see; in private, if it is too late for that."""
        may_attach = reply.interaction.guild_id is None or reply.interaction.app_permissions.attach_files
        if not await reply.public(
            await payload.build(shown if may_attach else payload.without_pictures(shown))
        ):
            await reply.private(shown)

    async def open_game(
        self,
        presenter: AnyPresenter,
        reply: Reply,
        opponent: Level | None = None,
        options: GameOptions | None = None,
    ) -> None:
        """A lobby; or, with an opponent or for one player, a game at once."""
        place, now = (
            replace(channel_of(reply.interaction), private=options in presenter.solo),
            self.clock.now(),
        )
        if opponent and place.private:
            raise Explained("That mode is for one player. Leave `opponent` out, or choose another mode.")
        table = lobby.create(presenter.engine, place, player_of(reply.interaction), now, options)
        table = replace(table, turn_seconds=(await self.settings.rules(place.guild_id)).turn_seconds)
        if opponent:
            table = lobby.start(lobby.add_computer(table, now, table.host_id, opponent), now, table.host_id)
        await self.open_table(table, reply)

    async def open_practice(self, presenter: AnyPresenter, position: Puzzle[Any, Any], reply: Reply) -> None:
        """It replaces the person's last one."""
        place, player = place_of(reply.interaction), player_of(reply.interaction)
        if earlier := self.tables.practice_table(place.guild_id, player.id):
            with suppress(TableClosed):
                await self.tables.change(earlier.id, play.stop, player.id, True)
        await self.open_table(
            puzzles.create(presenter.engine, position, place, player, self.clock.now()), reply
        )

    async def open_table(self, table: AnyTable, reply: Reply) -> None:
        place = table.place
        if table.puzzle is None:
            (await self.settings.rules(place.guild_id)).require(place, table.engine.key)
        if not place.private:
            missing = permissions.missing(reply.interaction.app_permissions, reply.interaction.channel)
            if not permissions.TO_POST.isdisjoint(missing):
                raise MissingPermissions(missing)
            if (night := self.nights.night_in(place.channel_id)) and night.threadless:
                raise ChannelHasNight
        elif table.game is None:
            best = await self.store.standings.personal_best(table.engine.key, table.host_id)
            table = lobby.start(replace(table, to_beat=best), self.clock.now(), table.host_id)
        try:
            await self.messages.open(table, reply)
        except ChannelBusy as busy:
            stage = self.messages.stage(busy.table_id)
            await (stage.bring_down(reply) if table.place.private else reply.note(_pointer_to(stage)))

    async def order(self, stage: TableMessages, order: TableRequest, interaction: discord.Interaction) -> str:
        """Carry out an order, and say what came of it."""
        change, table_id, user_id = self.tables.change, stage.table.id, interaction.user.id
        moderator = permissions.is_moderator(interaction)
        match order:
            case TableRequest.PAUSE:
                await change(table_id, play.pause, user_id, moderator)
                return "Paused. Tap **Resume** or type `/resume` to go on."
            case TableRequest.RESUME:
                stage.recheck_permissions()
                if permissions.VIEW in stage.missing:
                    raise MissingPermissions(stage.missing)
                await change(table_id, play.resume, user_id, moderator)
                return "The game goes on."
            case TableRequest.RESIGN:
                table = await change(table_id, play.resign, user_id)
                return "You have resigned." if table.game else "You have left the lobby."
            case TableRequest.HAND_OVER:
                await change(table_id, play.hand_over, user_id)
                return "A computer holds your seat. Tap **I'm back** on the board to take it again."
            case TableRequest.KEEP_PLAYING:
                await change(table_id, play.withdraw_stop_vote, user_id)
                return "Your vote is taken back."
            case TableRequest.STOP:
                table = await change(table_id, play.stop, user_id, moderator)
                if not table.live:
                    return "Your solo game is closed." if table.place.private else "The table is closed."
                cast, needed = play.stop_vote_count(table)
                return f"Your vote is in: {cast} of {needed}. The others can vote on the board."


def _pointer_to(stage: TableMessages) -> str:
    place = stage.table.place
    link = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}/{stage.board.message_id}"
    table = f"[a table of {stage.presenter.title}]({link})" if stage.board.message_id else "a table"
    return f"This channel has {table} already. `/board` brings it down; a thread can hold another game."
