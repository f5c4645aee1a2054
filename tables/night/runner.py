"""Brings each night's tables into line with the night, and the night with its tables.

Whatever is still to do follows from the store, so a restart may come at any point.
"""

import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from db.store import StoreError
from engines.computer import Level
from engines.contract import AnyEngine, GameOptions
from tables import lobby, play, refusals
from tables.clock import SECOND, Clock, Timer
from tables.live_tables import LiveTables
from tables.model import AnyTable, NightRound
from tables.night import steps
from tables.night.live_nights import LiveNights
from tables.night.model import Match, Night
from tables.places import ServerChannel

log = logging.getLogger(__name__)

_RETRY = 5 * SECOND


class TryLater(Exception):
    """The text names the cause."""


class NightChannels(Protocol):
    """What a night needs of Discord. Each call may raise `TryLater`."""

    async def new_thread(self, night: Night, number: int) -> int | None:
        """`None` if threads are not allowed."""

    async def is_usable(self, night: Night, thread_id: int) -> bool: ...

    async def open_table(self, table: AnyTable) -> None: ...


class NightRunner:
    def __init__(
        self,
        book: LiveNights,
        tables: LiveTables,
        clock: Clock,
        channels: NightChannels,
        games: Mapping[str, tuple[AnyEngine, GameOptions]],
    ) -> None:
        self._book = book
        self._tables = tables
        self._clock = clock
        self._channels = channels
        self._games = games
        self.seat_counts = {key: engine.seat_counts(options) for key, (engine, options) in games.items()}
        self._again: dict[str, bool] = {}
        """The nights being looked at, and whether each has changed meanwhile."""
        self._alarms: dict[str, Timer] = {}
        book.listeners.append(lambda night: self._stir(night.id))
        tables.listeners.append(self._follow)
        tables.on_waking.append(self._stir_all)

    def _stir_all(self) -> None:
        for night_id in self._book.live:
            self._stir(night_id)

    def _follow(self, table: AnyTable) -> None:
        if table.night and not table.running:
            self._stir(table.night.night_id)
        elif not table.live and (night := self._book.night_in(table.place.channel_id)):
            self._stir(night.id)  # It may have been waiting for the channel.

    def _stir(self, night_id: str) -> None:
        if night_id not in self._again:
            self._clock.spawn(self._direct(night_id))
        self._again[night_id] = True

    async def _direct(self, night_id: str) -> None:
        if alarm := self._alarms.pop(night_id, None):
            alarm.cancel()
        wait = None
        try:
            while self._again[night_id] and self._may_act(night_id):
                self._again[night_id] = False
                await self._look_at(night_id)
            if self._may_act(night_id) and (due := steps.deadline(self._book.find(night_id))) is not None:
                wait = max(1, due - self._clock.now())
        except refusals.NightOver:
            pass
        except (StoreError, TryLater) as error:
            log.warning("Night %s is held up, and will be tried again: %s", night_id, error)
            wait = _RETRY
        except Exception:
            log.exception("Night %s failed, and will be tried again", night_id)
            wait = _RETRY
        finally:
            del self._again[night_id]
        if wait is not None:
            self._alarms[night_id] = self._clock.later(wait, lambda: self._ring(night_id))

    def _may_act(self, night_id: str) -> bool:
        night = self._book.find(night_id)
        return night.closing or self._tables.reaches(night.place.guild_id)

    async def _ring(self, night_id: str) -> None:
        self._stir(night_id)

    async def _look_at(self, night_id: str) -> None:
        woke_at = self._tables.outage_ended(self._book.find(night_id).place.guild_id)
        await self._book.change(night_id, steps.go_on_after_outage, woke_at)
        for match in self._book.find(night_id).matches:
            if match.points is None:
                await self._run(self._book.find(night_id), match)
        await self._book.change(night_id, steps.move_on, self.seat_counts)

    async def _run(self, night: Night, match: Match) -> None:
        try:
            table = await self._tables.find(match.table_id)
        except refusals.TableClosed:
            if night.closing or await self._tables.storage.holds(match.table_id):  # Set aside.
                await self._book.change(night.id, steps.score, match, None)
            elif not night.paused:
                await self._open(night, match)
            return
        if not table.live:
            await self._book.change(night.id, steps.score, match, table)
            return
        try:
            if night.closing:
                await self._tables.change(table.id, play.end_at_time_cap)
            else:
                await self._tables.change(table.id, play.follow_night, night.paused)
        except refusals.TableClosed:
            if not self._again[night.id]:  # Otherwise it has just ended.
                raise TryLater("one of its tables is not loaded") from None

    async def _open(self, night: Night, match: Match) -> None:
        home = night.place.channel_id
        channel_id = match.channel_id or await self._find_room(night)
        night = await self._book.change(night.id, steps.assign, match.table_id, channel_id)
        with suppress(refusals.ChannelBusy):
            if channel_id == home or await self._channels.is_usable(night, channel_id):
                await self._channels.open_table(self._table_for(night, match, channel_id))
                return
        if channel_id != home:
            await self._book.change(night.id, steps.give_up_thread, match.table_id, channel_id)

    async def _find_room(self, night: Night) -> int:
        if not night.threadless:
            taken = {match.channel_id for match in night.matches}
            spare = next((thread for thread in night.threads if thread not in taken), None)
            if thread_id := spare or await self._channels.new_thread(night, len(night.threads) + 1):
                return thread_id
            await self._book.change(night.id, steps.go_threadless)
        return night.place.channel_id

    def _table_for(self, night: Night, match: Match, channel_id: int) -> AnyTable:
        game, home, now = night.rounds[-1].game, night.place, self._clock.now()
        engine, options = self._games[game]
        players = tuple(night.guests[position].player for position in match.guests)
        in_thread = ServerChannel(home.guild_id, channel_id, home.server_name, home.channel_id)
        table = replace(
            lobby.create(
                engine, home if channel_id == home.channel_id else in_thread, players[0], now, options
            ),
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
                table = play.hand_over(table, now, table.players[seat].id)
        return table
