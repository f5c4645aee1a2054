"""The live crowd games: one a channel, each with its alarm, and their taps stored many at a time."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from db.store import Store, StoreError
from engines.contract import Refusal
from engines.quiz import AnyQuiz
from tables import refusals
from tables.clock import SECOND, Clock, Timer
from tables.crowd import steps
from tables.crowd.model import Crowd
from tables.crowd.storage import CrowdStorage
from tables.limits import CROWDS_A_SERVER
from tables.live import Queue
from tables.live_documents import LiveDocuments
from tables.outages import Outages
from tables.shard import Shard

log = logging.getLogger(__name__)


_ALARM_RETRY = 5 * SECOND


@dataclass
class _Batch:
    """The taps that arrive while a crowd's queue is busy. They share one step, and so one commit."""

    taps: list[steps.Tap] = field(default_factory=list)
    done: asyncio.Event = field(default_factory=asyncio.Event)
    failure: BaseException | None = None


class LiveCrowds(LiveDocuments[Crowd]):
    _ended = refusals.CrowdOver
    _most_a_server = CROWDS_A_SERVER

    def __init__(
        self, store: Store, clock: Clock, quizzes: Mapping[str, AnyQuiz], outages: Outages, shard: Shard
    ) -> None:
        super().__init__(CrowdStorage(store), clock, shard)
        self.quizzes = quizzes
        """By the key of each game that a crowd can play."""
        self._outages = outages
        self._batches: dict[str, _Batch] = {}
        self._alarms: dict[str, Timer] = {}
        self.listeners.append(self._set_alarm)
        outages.on_end.append(self._restart_all)

    async def answer(self, crowd_id: str, tap: steps.Tap) -> None:
        """Returns once the tap is stored. Raises its refusal."""
        batch = self._batches.setdefault(crowd_id, _Batch())
        batch.taps.append(tap)
        if len(batch.taps) == 1:
            await self._store_batch(crowd_id, batch)
        await batch.done.wait()
        if error := batch.failure or tap.refusal:
            raise error

    async def _store_batch(self, crowd_id: str, batch: _Batch) -> None:
        def close() -> None:
            if self._batches.get(crowd_id) is batch:
                del self._batches[crowd_id]

        def step(crowd: Crowd, now: int) -> Crowd:
            close()
            return steps.answer(crowd, now, self.quizzes[crowd.game], batch.taps)

        try:
            await self.change(crowd_id, step)
        except BaseException as error:
            batch.failure = error
            raise
        finally:
            close()
            batch.done.set()

    async def _before_step(self, queue: Queue[Crowd], now: int) -> None:
        # Not the step's `now`: that is when it arrived, which may be before the phase began.
        now, over_at = self._clock.now(), self._outages.last_ended(queue.value.place.guild_id)
        crowd = steps.go_on_after_outage(queue.value, now, over_at)
        if crowd is not queue.value and not queue.remote_listener:
            await self._commit(queue, crowd, now)

    def _can_run(self, value: Crowd) -> bool:
        return value.game in self.quizzes

    def _server_full(self) -> Refusal:
        return refusals.TooManyCrowds()

    def _claim_refused(self, holder: Crowd) -> Refusal:
        return refusals.CrowdUnderWay(holder.id)

    async def _restart_all(self) -> None:
        await asyncio.gather(*map(self._run_alarm, self.all))

    def _set_alarm(self, crowd: Crowd, at_least: int = 0) -> None:
        if timer := self._alarms.pop(crowd.id, None):
            timer.cancel()
        if crowd.live:
            delay = max(steps.deadline(crowd) - self._clock.now(), at_least)
            self._alarms[crowd.id] = self._clock.later(delay, lambda: self._run_alarm(crowd))

    async def _run_alarm(self, crowd: Crowd) -> None:
        if not self._outages.reaches(crowd.place.guild_id):
            return
        wait = 1  # A timer may fire a moment early.
        with suppress(refusals.CrowdOver):
            try:
                await self.change(crowd.id, steps.move_on, self.quizzes[crowd.game])
            except StoreError as error:
                log.warning("Crowd game %s stands until the database takes it: %s", crowd.id, error)
                wait = _ALARM_RETRY
            self._set_alarm(self.current(crowd.id), at_least=wait)
