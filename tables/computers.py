"""Has the computers at each table take their turns. Nothing here is stored: it follows from the table."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from db.store import StoreError
from engines.computer import PAUSE, Advice, Level, Minds
from engines.contract import IllegalAction, Refusal, Seat
from tables import play, refusals, timers
from tables.clock import SECOND, Clock, Timer
from tables.hall import Hall
from tables.model import AnyTable
from tables.thinking import Thinker

log = logging.getLogger(__name__)

_CROWD = 200
"""Tables."""
_RETRY = 10 * SECOND
_LONGEST_THOUGHT = 60 * SECOND
"""No turn timer runs for a computer, so this keeps a stalled one from holding up its table."""


@dataclass(eq=False)
class _Errand:
    """One computer's answer to one prompt, from thinking to playing."""

    table_id: str
    guild_id: int
    seat: Seat
    prompt: int
    asked_at: int
    timer: Timer | None = None


class Computers:
    def __init__(self, hall: Hall, clock: Clock, minds: Mapping[str, Minds]) -> None:
        self._hall = hall
        self._clock = clock
        self._minds = minds
        self._thinker = Thinker(lambda: hall.size >= _CROWD)
        self._errands: dict[str, dict[Seat, _Errand]] = {}
        hall.listeners.append(self._follow)

    async def hint(self, table: AnyTable, user_id: int) -> Advice[Any]:
        seat = play.playing_seat(table, user_id)
        if not table.hints:
            raise refusals.NoHints
        play.require_prompt(table, table.prompt.number)
        if seat not in table.prompt.waiting:
            raise refusals.NothingToHint
        return await self._thinker.advise(self._minds[table.engine.key][Level.HARD], table, seat)

    def _follow(self, table: AnyTable) -> None:
        due = [seat for seat in table.prompt.waiting if table.players[seat].computer] if table.running else []
        errands = {}
        for seat, errand in self._errands.pop(table.id, {}).items():
            if seat in due and errand.prompt == table.prompt.number:
                errands[seat] = errand
            elif errand.timer:
                errand.timer.cancel()
        for seat in due:
            if seat not in errands:
                # A race counts from its confirmed reveal, which is this very change.
                game = table.started
                asked_at = self._clock.now() if table.engine.real_time else game.origin + game.asked_at
                errands[seat] = _Errand(table.id, table.place.guild_id, seat, table.prompt.number, asked_at)
                self._clock.spawn(self._think(errands[seat], table))
        if errands:
            self._errands[table.id] = errands

    def _is_current(self, errand: _Errand) -> bool:
        return self._errands.get(errand.table_id, {}).get(errand.seat) is errand

    async def _think(self, errand: _Errand, table: AnyTable) -> None:
        level = table.players[errand.seat].computer
        assert level is not None
        try:
            async with asyncio.timeout(_LONGEST_THOUGHT / SECOND):
                advice = await self._advice(table, errand.seat, level)
            text, pause = table.engine.write_action(advice.action), advice.pause
        except Exception:
            log.exception("A computer at table %s failed, so it plays as the timer would", table.id)
            text, pause = timers.timeout_move(table, self._clock.now(), errand.seat).text, PAUSE
        if self._is_current(errand):
            delay = errand.asked_at + pause - self._clock.now()
            errand.timer = self._clock.later(delay, lambda: self._play(errand, text))

    async def _advice(self, table: AnyTable, seat: Seat, level: Level) -> Advice[Any]:
        if table.task:  # Everybody meets the same defence.
            return Advice(table.engine.read_action(table.task.goal.line[table.started.moves]))
        return await self._thinker.advise(self._minds[table.engine.key][level], table, seat)

    async def _play(self, errand: _Errand, text: str) -> None:
        try:
            if self._hall.reaches(errand.guild_id):
                await self._hall.change(
                    errand.table_id, play.act_for_computer, errand.seat, errand.prompt, text
                )
        except StoreError as error:
            log.error("The database refused a computer's move, which will be tried again: %s", error)
            errand.timer = self._clock.later(_RETRY, lambda: self._play(errand, text))
            return
        except IllegalAction:
            log.debug("A computer at table %s was too late and thinks again", errand.table_id)
        except Refusal:
            pass  # The table has moved on.
        # Still its turn: it made a secret call, or its token was gone. After an outage, waking asks again.
        if self._is_current(errand):
            del self._errands[errand.table_id][errand.seat]
            if self._hall.reaches(errand.guild_id):
                with suppress(refusals.TableClosed):
                    self._follow(await self._hall.find(errand.table_id))
