"""What every cog works with, and the requests that both a command and a button can make."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord

from cogs.delivery import payload, permissions
from cogs.delivery.night import NightHouse
from cogs.delivery.outbox import Outbox
from cogs.delivery.projector import Projector
from cogs.delivery.reply import Reply
from cogs.delivery.stage import Stage
from cogs.delivery.surface import Wiring
from cogs.screens.face import AnyFace
from cogs.screens.menus import Order
from cogs.screens.refusals import Explained, MissingPermissions
from cogs.screens.screen import Screen
from db.store import Store
from engines.computer import Level
from engines.contract import GameOptions
from engines.puzzle import Puzzle
from tables import lobby, play, tasks
from tables.chores import Chores
from tables.clock import Clock
from tables.computers import Computers
from tables.hall import Hall
from tables.house_rules import Houses
from tables.model import AnyTable, Place, Player
from tables.night.book import NightBook
from tables.night.director import Director
from tables.pings import Pings
from tables.refusals import ChannelBusy, ChannelHasNight, NoTable, TableClosed
from tables.shard import Shard


def player_of(interaction: discord.Interaction) -> Player:
    user = interaction.user
    avatar = (user.guild_avatar if isinstance(user, discord.Member) else None) or user.avatar
    return Player(user.id, user.display_name, avatar.replace(size=128, format="png").url if avatar else None)


def place_of(interaction: discord.Interaction) -> Place:
    channel, guild = interaction.channel, interaction.guild
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return Place(
        interaction.guild_id or 0, interaction.channel_id or 0, guild.name if guild else "", parent_id
    )


class Venue:
    def __init__(
        self, client: discord.Client, store: Store, clock: Clock, faces: Iterable[AnyFace], shard: Shard
    ) -> None:
        self.client = client
        self.clock = clock
        self.store = store
        self.faces = {face.engine.key: face for face in faces}
        engines = [engine for face in self.faces.values() for engine in (face.engine, *face.older_engines)]
        self.hall = Hall(store, clock, engines, shard)
        self.computers = Computers(self.hall, clock, {key: face.minds for key, face in self.faces.items()})
        self.chores = Chores()
        self.houses = Houses(store)
        self.pings = Pings(store)
        wiring = Wiring(client, store, clock, self.hall, Outbox(clock, shard.count))
        self.projector = Projector(wiring, self.faces, self.pings)
        self.nights = NightBook(store, clock, shard)
        self.night_house = NightHouse(wiring, self.nights, self.projector, self.faces)
        at_night = {
            key: (face.engine, face.night_options or face.engine.options_type())
            for key, face in self.faces.items()
        }
        self.director = Director(self.nights, self.hall, clock, self.night_house, at_night)

    async def restore(self) -> None:
        await self.pings.load()
        await self.hall.restore()
        await self.projector.restore()
        await self.night_house.restore()

    def reply(self, interaction: discord.Interaction) -> Reply:
        return Reply(interaction, self.clock)

    def stage_in(self, channel_id: int | None) -> Stage:
        return self.projector.stage(self.hall.table_in(channel_id or 0).id)

    def stage_for(self, interaction: discord.Interaction) -> Stage:
        """The table that a command means: the channel's, unless the person only plays a private one."""
        user_id = interaction.user.id
        own = self.hall.private_table(interaction.guild_id or 0, user_id, self.faces)
        with suppress(NoTable):
            stage = self.stage_in(interaction.channel_id)
            if own is None or stage.table.find_seat(user_id) is not None:
                return stage
        if own is None:
            raise NoTable
        return self.projector.stage(own.id)

    async def publish(self, reply: Reply, shown: Screen) -> None:
        """Answer for the whole channel to see; in private, if it is too late for that."""
        may_attach = reply.interaction.guild_id is None or reply.interaction.app_permissions.attach_files
        if not await reply.public(
            await payload.build(shown if may_attach else payload.without_pictures(shown))
        ):
            await reply.private(shown)

    async def open_game(
        self, face: AnyFace, reply: Reply, opponent: Level | None = None, options: GameOptions | None = None
    ) -> None:
        """A lobby; or, with an opponent or for one player, a game at once."""
        place, now = replace(place_of(reply.interaction), private=options in face.solo), self.clock.now()
        if opponent and place.private:
            raise Explained("That mode is for one player. Leave `opponent` out, or choose another mode.")
        table = lobby.create(face.engine, place, player_of(reply.interaction), now, options)
        table = replace(table, turn_seconds=(await self.houses.rules(place.guild_id)).turn_seconds)
        if opponent:
            table = lobby.start(lobby.add_computer(table, now, table.host_id, opponent), now, table.host_id)
        await self.open_table(table, reply)

    async def open_practice(self, face: AnyFace, puzzle: Puzzle[Any, Any], reply: Reply) -> None:
        """It replaces the person's last one."""
        place, player = place_of(reply.interaction), player_of(reply.interaction)
        if earlier := self.hall.practice_table(place.guild_id, player.id):
            with suppress(TableClosed):
                await self.hall.change(earlier.id, play.stop, player.id, True)
        await self.open_table(tasks.create(face.engine, puzzle, place, player, self.clock.now()), reply)

    async def open_table(self, table: AnyTable, reply: Reply) -> None:
        place = table.place
        if table.task is None:
            (await self.houses.rules(place.guild_id)).require(place, table.engine.key)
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
            await self.projector.open(table, reply)
        except ChannelBusy as busy:
            stage = self.projector.stage(busy.table_id)
            await (stage.bring_down(reply) if table.place.private else reply.note(_pointer_to(stage)))

    async def order(self, stage: Stage, order: Order, interaction: discord.Interaction) -> str:
        """Carry out an order, and say what came of it."""
        change, table_id, user_id = self.hall.change, stage.table.id, interaction.user.id
        moderator = permissions.is_moderator(interaction)
        match order:
            case Order.PAUSE:
                await change(table_id, play.pause, user_id, moderator)
                return "Paused. Tap **Resume** or type `/resume` to go on."
            case Order.RESUME:
                stage.recheck_permissions()
                if permissions.VIEW in stage.missing:
                    raise MissingPermissions(stage.missing)
                await change(table_id, play.resume, user_id, moderator)
                return "The game goes on."
            case Order.RESIGN:
                table = await change(table_id, play.resign, user_id)
                return "You have resigned." if table.game else "You have left the lobby."
            case Order.HAND_OVER:
                await change(table_id, play.hand_over, user_id)
                return "A computer holds your seat. Tap **I'm back** on the board to take it again."
            case Order.KEEP_PLAYING:
                await change(table_id, play.withdraw_stop_vote, user_id)
                return "Your vote is taken back."
            case Order.STOP:
                table = await change(table_id, play.stop, user_id, moderator)
                if not table.live:
                    return "Your solo game is closed." if table.place.private else "The table is closed."
                cast, needed = play.stop_tally(table)
                return f"Your vote is in: {cast} of {needed}. The others can vote on the board."


def _pointer_to(stage: Stage) -> str:
    place = stage.table.place
    link = f"https://discord.com/channels/{place.guild_id}/{place.channel_id}/{stage.board.message_id}"
    table = f"[a table of {stage.face.title}]({link})" if stage.board.message_id else "a table"
    return f"This channel has {table} already. `/board` brings it down; a thread can hold another game."
