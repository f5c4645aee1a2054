"""A game night's message, and the threads that its tables play in."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Final

import discord

from cogs.messages import failures, payload, permissions
from cogs.messages.outbox import Urgency
from cogs.messages.posted import Posted
from cogs.messages.reply import Reply
from cogs.messages.sync import MessageSync
from cogs.messages.synced import Wiring
from cogs.screens.night import night_screen
from cogs.screens.presenter import AnyPresenter
from cogs.screens.screen import Screen
from db.store import StoreError
from tables import timers
from tables.model import AnyTable
from tables.night import steps
from tables.night.live_nights import LiveNights
from tables.night.model import Night
from tables.night.runner import TryLater
from tables.refusals import NightOver, NoTable

_THREAD_IDLE_MINUTES: Final = 1440


class NightStage:
    def __init__(self, house: "NightHouse", night: Night, restored: bool = False) -> None:
        self.house = house
        self.wiring = house.wiring
        self.night = night
        self.id = night.id
        self.restored = restored
        self.ends: dict[str, int | None] = {}
        """The time cap of each open table."""
        self.scoreboard = Scoreboard(self, "scoreboard", night.place.channel_id)

    def surface_settled(self) -> None:
        if not self.night.live and self.scoreboard.settled:
            self.house.finish(self)

    async def pause_unseen(self) -> None:
        """Nothing waits for a scoreboard to be seen."""


class Scoreboard(Posted[NightStage]):
    _urgency = Urgency.BOARD

    def compose(self) -> Screen | None:
        stage = self._stage
        if not stage.night.revision:  # Stored before shown.
            return None
        pictured = permissions.ATTACH not in permissions.missing_in(stage.house.channel_of(stage.night))
        blocked = False
        with suppress(NoTable):
            blocked = self._wiring.tables.table_in(stage.night.place.channel_id).night is None
        shown = night_screen(stage.night, stage.house.presenters, stage.ends, pictured, blocked)
        return shown if pictured else payload.without_pictures(shown)

    async def post_as_answer(self, reply: Reply) -> None:
        """Put it at the foot of the channel. Call while `held`."""
        async with self._writing:
            screen = self.compose()
            assert screen is not None
            # Anybody may ask for this, so it calls nobody again.
            if message_id := await self._answer_with(
                replace(screen, ping=()), reply.public, new_message=True
            ):
                await self._replace_with(message_id, screen)
            else:
                self.page = None
                await reply.note("The scoreboard is on its way to the foot of the channel.", fleeting=True)

    async def _write(self, screen: Screen | None) -> None:
        try:
            await super()._write(screen)
        except discord.HTTPException as error:
            if error.code != failures.UNKNOWN_CHANNEL:
                raise
            await self._stage.house.close_homeless(self._stage.night)


class NightHouse:
    """Follows the book of nights as the projector follows the hall, and is the director's `NightChannels`."""

    def __init__(
        self, wiring: Wiring, book: LiveNights, messages: MessageSync, presenters: Mapping[str, AnyPresenter]
    ) -> None:
        self.wiring = wiring
        self.presenters = presenters
        self._book = book
        self._projector = messages
        self._stages: dict[str, NightStage] = {}
        book.listeners.append(self._show)
        wiring.tables.listeners.append(self._follow)
        wiring.tables.on_waking.append(self._catch_up)

    @property
    def stages(self) -> list[NightStage]:
        return list(self._stages.values())

    def stage(self, night_id: str) -> NightStage:
        if night_id not in self._stages:
            raise NightOver
        return self._stages[night_id]

    async def open(self, night: Night, reply: Reply) -> None:
        stage = self._stages[night.id] = NightStage(self, night)
        with stage.scoreboard.held():
            try:
                await self._book.open(night)
            except Exception:
                del self._stages[night.id]
                raise
            await stage.scoreboard.post_as_answer(reply)

    async def restore(self) -> None:
        ends: defaultdict[str, dict[str, int | None]] = defaultdict(dict)
        for table in self.wiring.tables.all:
            if table.night:
                ends[table.night.night_id][table.id] = timers.cap_ends(table)
        for night in await self._book.restore():
            stage = self._stages[night.id] = NightStage(self, night, restored=True)
            stage.ends = ends[night.id]
            for row in await self.wiring.store.messages(night.id):
                stage.scoreboard.restore(row)

    def _catch_up(self) -> None:
        for stage in self.stages:
            stage.scoreboard.refresh(Urgency.CATCH_UP)

    def finish(self, stage: NightStage) -> None:
        async def forget() -> None:
            with suppress(StoreError):  # Then the podium is drawn once more at the next start.
                await self.wiring.store.forget_messages(stage.id)

        if self._stages.pop(stage.id, None):
            self.wiring.clock.spawn(forget())

    async def close_homeless(self, night: Night) -> None:
        with suppress(NightOver):
            await self._book.change(night.id, steps.lose_place)

    def channel_of(self, night: Night) -> discord.abc.GuildChannel | discord.Thread | None:
        guild = self.wiring.client.get_guild(night.place.guild_id)
        return guild.get_channel_or_thread(night.place.channel_id) if guild else None

    async def new_thread(self, night: Night, number: int) -> int | None:
        channel = self.channel_of(night)
        if channel is None:
            raise TryLater("its channel is not known")
        if not permissions.may_make_threads(channel.permissions_for(channel.guild.me), channel):
            return None
        assert isinstance(channel, discord.TextChannel)
        name = f"Game night: table {number}"
        for thread in channel.threads:  # One from an earlier night, or made just before a crash.
            ours = thread.name == name and thread.owner_id == channel.guild.me.id
            if ours and thread.id not in night.threads and self._is_free(thread):
                return thread.id
        self.wiring.outbox.note_call()
        try:
            thread = await channel.create_thread(
                name=name, type=discord.ChannelType.public_thread, auto_archive_duration=_THREAD_IDLE_MINUTES
            )
        except failures.CALL_FAILED as error:
            if failures.may_pass(error):
                raise TryLater(failures.describe(error)) from None
            return None
        return thread.id

    async def is_usable(self, night: Night, thread_id: int) -> bool:
        client = self.wiring.client
        try:
            thread = client.get_channel(thread_id) or await client.fetch_channel(thread_id)
        except discord.NotFound:
            return False
        except failures.CALL_FAILED as error:
            if not failures.may_pass(error):
                await self._book.change(night.id, steps.go_threadless)
                return False
            raise TryLater(failures.describe(error)) from None
        return isinstance(thread, discord.Thread) and self._is_free(thread)

    async def open_table(self, table: AnyTable) -> None:
        await self._projector.open(table)

    def _is_free(self, thread: discord.Thread) -> bool:
        with suppress(NoTable):
            return not self.wiring.tables.table_in(thread.id)
        return not thread.locked

    def _show(self, night: Night) -> None:
        stage = self._stages.get(night.id) or self._stages.setdefault(night.id, NightStage(self, night, True))
        stage.night = night
        stage.scoreboard.refresh()

    def _follow(self, table: AnyTable) -> None:
        stage = self._stages.get(table.night.night_id) if table.night else None
        if stage and table.live and stage.ends.get(table.id, 0) != (cap := timers.cap_ends(table)):
            stage.ends[table.id] = cap
            stage.scoreboard.refresh(Urgency.OTHER)
