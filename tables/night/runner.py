"""Opens, pauses and scores a night's tables, and moves the night on when they are done.

Whatever is still to do follows from the store, so a restart may come at any point.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from engines.computer import Level
from engines.contract import AnyEngine, GameOptions, Refusal
from tables import lobby, play, refusals, vote_out
from tables.clock import Clock
from tables.crowd.live_crowds import LiveCrowds
from tables.crowd.model import Crowd
from tables.live_tables import LiveTables
from tables.model import AnyTable, NightRound
from tables.night import steps
from tables.night.crowd_runner import CrowdRunner
from tables.night.live_nights import LiveNights
from tables.night.model import Night, Phase
from tables.night.rounds import Match
from tables.outages import Outages
from tables.places import ServerChannel
from tables.players import Person
from tables.rechecks import RETRY, Rechecks, TryLater
from tables.server_settings import ServerSettings, SettingsStore


class ThreadPending(Exception):
    """Discord is slow to make a thread. It can keep a bot waiting for minutes."""


class NoThreads(Exception):
    """The bot may not use threads in the night's channel."""


class Threads(Protocol):
    """What a night needs of Discord. Each call may raise `TryLater` or `NoThreads`."""

    async def find_or_make(self, night: Night, number: int) -> int:
        """The id of a free thread for the night's table of this number. May raise `ThreadPending`."""

    async def is_free(self, thread_id: int) -> bool: ...


class NightRunner:
    def __init__(
        self,
        nights: LiveNights,
        tables: LiveTables,
        crowds: LiveCrowds,
        settings: SettingsStore,
        outages: Outages,
        clock: Clock,
        threads: Threads,
        games: Mapping[str, tuple[AnyEngine, GameOptions]],
    ) -> None:
        self._nights = nights
        self._tables = tables
        self._settings = settings
        self._outages = outages
        self._clock = clock
        self._threads = threads
        self._games = games
        self._crowd_runner = CrowdRunner(nights, crowds, clock)
        self.seat_counts = {key: engine.seat_counts(options) for key, (engine, options) in games.items()}
        self._checks = Rechecks("Night", clock, self._check, refusals.NightOver)
        nights.listeners.append(lambda night: self._checks.soon(night.id))
        tables.listeners.append(self._follow)
        crowds.listeners.append(self._follow_crowd)
        outages.on_end.append(self._check_all)
        settings.listeners.append(self._check_in_server)

    async def open(self, night: Night) -> None:
        """For a night that no command opens."""
        settings = await self._settings.of(night.place.guild_id)
        if self._nights.night_in(night.place.channel_id, night.tables_in):
            raise refusals.NightUnderWay
        await self._nights.open(steps.follow_settings(night, self._clock.now(), settings, self._games))

    async def _check_in_server(self, guild_id: int, settings: ServerSettings) -> None:
        for night in self._nights.in_server(guild_id):
            self._checks.soon(night.id)

    async def _check_all(self) -> None:
        for night in self._nights.all:
            self._checks.soon(night.id)

    def _follow(self, table: AnyTable) -> None:
        if table.night and not table.running:
            self._checks.soon(table.night.night_id)

    def _follow_crowd(self, crowd: Crowd) -> None:
        if crowd.night_id and not crowd.live:
            self._checks.soon(crowd.night_id)

    def _may_act(self, night_id: str) -> bool:
        night = self._nights.current(night_id)
        return night.closing or self._outages.reaches(night.place.guild_id)

    async def _check(self, night_id: str) -> int | None:
        if not self._may_act(night_id):
            return None
        settings = await self._settings.of(self._nights.current(night_id).place.guild_id)
        night = await self._nights.change(night_id, steps.follow_settings, settings, self._games)
        if night.phase is Phase.CROWD and (due := await self._crowd_runner.check(night, settings)):
            return due
        for match in night.matches:
            if match.points is None:
                await self._check_match(self._nights.current(night_id), match, settings)
        night = await self._nights.change(night_id, steps.move_on, self.seat_counts)
        if night.short_of_threads and night.unplaced and not night.paused:
            return self._clock.now() + RETRY
        return steps.deadline(night)

    async def _check_match(self, night: Night, match: Match, settings: ServerSettings) -> None:
        try:
            table = await self._tables.find(match.table_id)
        except refusals.TableClosed:
            is_unreadable = await self._tables.storage.holds(match.table_id)
            if is_unreadable or not _is_to_be_played(night, match, settings):
                await self._nights.change(night.id, steps.score, match, None)
            elif not night.paused:
                await self._open(night, match)
            return
        if not table.live:
            await self._nights.change(night.id, steps.score, match, table)
            return
        try:
            if night.closing:
                await self._tables.change(table.id, play.end_at_time_cap)
            else:
                await self._tables.change(table.id, play.follow_night, night.paused)
                await self._tables.change(table.id, vote_out.follow_removals, night.access.removed)
        except refusals.TableClosed:
            if not self._checks.asked_again[night.id]:  # Otherwise it has just ended.
                raise TryLater("one of its tables is not loaded") from None

    async def _open(self, night: Night, match: Match) -> None:
        """Whatever this changes of the night leads to another check, which tries again."""
        home, channel_id = night.place.channel_id, match.channel_id
        try:
            channel_id = channel_id or await self._free_channel(night)
            if channel_id is None:
                return
            night = await self._nights.change(night.id, steps.assign, match.table_id, channel_id)
            if channel_id == home:  # The night's own tables take turns there.
                if not any(
                    one.night and one.night.night_id == night.id for one in self._tables.in_channel(home)
                ):
                    await self._tables.open_or_share(self._table_for(night, match, home))
            elif await self._threads.is_free(channel_id):
                if self._nights.current(night.id).guests != night.guests:  # One may have been erased since.
                    return
                with suppress(refusals.ChannelBusy):
                    await self._tables.open(self._table_for(night, match, channel_id))
                    return
        except NoThreads:
            await self._nights.change(night.id, steps.go_threadless)
        if channel_id and channel_id != home:
            await self._nights.change(night.id, steps.give_up_thread, match.table_id, channel_id)

    async def _free_channel(self, night: Night) -> int | None:
        """While Discord keeps a thread back: that of a table which has finished, or the night's channel."""
        if night.threadless:
            return night.place.channel_id
        taken = {match.channel_id for match in night.matches}
        if spare := next((thread for thread in night.threads if thread not in taken), None):
            return spare
        with suppress(ThreadPending):
            return await self._threads.find_or_make(night, len(night.threads) + 1)
        night = await self._nights.change(night.id, steps.note_thread_wait)
        in_use = {match.channel_id for match in night.matches if match.points is None}
        return next((one for one in (*night.threads, night.place.channel_id) if one not in in_use), None)

    def _table_for(self, night: Night, match: Match, channel_id: int) -> AnyTable:
        game, home, now = night.rounds[-1].game, night.place, self._clock.now()
        engine, options = self._games[game]
        players = tuple(night.guests[position].player for position in match.guests)
        in_thread = ServerChannel(home.guild_id, channel_id, home.server_name, night.threads_in)
        place = home if channel_id == home.channel_id else in_thread
        table = replace(
            lobby.create(engine, place, players[0], now, options),
            id=match.table_id,
            players=players,
            language=night.language,
            turn_seconds=night.turn_seconds,
            night=NightRound(night.id, home.channel_id, len(night.rounds), night.cap),
        )
        while len(table.players) < self.seat_counts[game][0]:
            table = lobby.add_computer(table, now, table.host_id, Level.NORMAL)
        table = lobby.start(table, now, table.host_id)
        for seat, position in enumerate(match.guests):
            if not night.guests[position].here and table.live:  # They left while waiting for this table.
                table = play.leave_seat_to_computer(table, now, table.players[seat].id)
        return vote_out.follow_removals(table, now, night.access.removed)


def _is_to_be_played(night: Night, match: Match, settings: ServerSettings) -> bool:
    """For a table that has been dealt and not yet opened."""
    guests = [night.guests[position] for position in match.guests]
    people = [guest.player for guest in guests if guest.here and isinstance(guest.player, Person)]
    try:
        settings.require(night.place, night.rounds[-1].game)
    except Refusal:
        return False
    return bool(people) and not night.closing
