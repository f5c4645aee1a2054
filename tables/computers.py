"""Has the computers at each table take their turns. Nothing here is stored: it follows from the table."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from db.store import StoreError
from engines.computer import PAUSE, Advice, ComputerPlayers, Level
from engines.contract import IllegalAction, Refusal, Seat
from tables import play, refusals, timers
from tables.clock import SECOND, Clock, Timer
from tables.live_tables import LiveTables
from tables.model import AnyTable
from tables.outages import Outages
from tables.pace import computers_in_a_row
from tables.thinking import Thinker

log = logging.getLogger(__name__)

_RETRY = 10 * SECOND
_LONGEST_THOUGHT = 60 * SECOND
"""No turn timer runs for a computer, so this keeps a stalled one from holding up its table."""


@dataclass(eq=False)
class _PendingMove:
    """One computer's answer to one prompt, from thinking to playing."""

    table_id: str
    guild_id: int | None
    seat: Seat
    prompt: int
    asked_at: int
    """By `Clock.steady`."""
    timer: Timer | None = None


class Computers:
    def __init__(
        self,
        tables: LiveTables,
        outages: Outages,
        clock: Clock,
        computer_players: Mapping[str, ComputerPlayers],
    ) -> None:
        self._tables = tables
        self._outages = outages
        self._clock = clock
        self._players = computer_players
        self._thinker = Thinker()
        self._pending: dict[str, dict[Seat, _PendingMove]] = {}
        tables.listeners.append(self._follow)

    async def hint(self, table: AnyTable, user_id: int) -> Advice[Any]:
        seat = table.playing_seat(user_id)
        if not table.hints:
            raise refusals.NoHints
        play.require_prompt(table, table.prompt.number)
        if seat not in table.prompt.waiting:
            raise refusals.NothingToHint
        return await self._thinker.advise(self._players[table.engine.key][Level.HARD], table, seat)

    def _follow(self, table: AnyTable) -> None:
        due = [seat for seat in table.prompt.waiting if table.players[seat].computer] if table.running else []
        pending = {}
        for seat, move in self._pending.pop(table.id, {}).items():
            if seat in due and move.prompt == table.prompt.number:
                pending[seat] = move
            elif move.timer:
                move.timer.cancel()
        for seat in due:
            if seat not in pending:
                # A race counts from its confirmed reveal, which is this very change.
                game = table.started
                waited = 0 if table.engine.real_time else game.clock(self._clock.now()) - game.asked_at
                asked_at = self._clock.steady() - max(0, waited)
                pending[seat] = _PendingMove(
                    table.id, table.place.guild_id, seat, table.prompt.number, asked_at
                )
                self._clock.spawn(self._think(pending[seat], table))
        if pending:
            self._pending[table.id] = pending

    def _is_current(self, move: _PendingMove) -> bool:
        return self._pending.get(move.table_id, {}).get(move.seat) is move

    async def _think(self, move: _PendingMove, table: AnyTable) -> None:
        level = table.players[move.seat].computer
        assert level is not None
        skips = self._clock.skips
        try:
            async with asyncio.timeout(_LONGEST_THOUGHT / SECOND):
                advice = await self._advice(table, move.seat, level)
            text, pause = table.engine.write_action(advice.action), advice.pause
        except Exception:
            if self._clock.skips != skips:  # A freeze may have used up its time.
                await self._think(move, table)
                return
            log.exception("A computer at table %s failed, so it plays as the timer would", table.id)
            text, pause = timers.timeout_move(table, self._clock.now(), move.seat).text, PAUSE
        if self._is_current(move):
            delay = 0 if computers_in_a_row(table) else move.asked_at + pause - self._clock.steady()
            move.timer = self._clock.later(delay, lambda: self._play(move, text))

    async def _advice(self, table: AnyTable, seat: Seat, level: Level) -> Advice[Any]:
        if table.puzzle and table.puzzle.goal.line:  # Everybody meets the same defence.
            return Advice(table.engine.read_action(table.puzzle.goal.line[table.started.moves]))
        return await self._thinker.advise(self._players[table.engine.key][level], table, seat)

    async def _play(self, move: _PendingMove, text: str) -> None:
        try:
            if self._outages.reaches(move.guild_id):
                await self._tables.change(move.table_id, play.act_for_computer, move.seat, move.prompt, text)
        except StoreError as error:
            log.warning("The database refused a computer's move, which will be tried again: %s", error)
            move.timer = self._clock.later(_RETRY, lambda: self._play(move, text))
            return
        except IllegalAction:
            log.debug("A computer at table %s was too late and thinks again", move.table_id)
        except Refusal:
            pass  # The table has moved on.
        # Still its turn: it made a secret call, or its token was gone. An outage's end asks again.
        if self._is_current(move):
            del self._pending[move.table_id][move.seat]
            if self._outages.reaches(move.guild_id):
                with suppress(refusals.TableClosed):
                    self._follow(await self._tables.find(move.table_id))
