"""Checks a night or a schedule whenever it may have something to do."""

import logging
from collections.abc import Awaitable, Callable

from db.store import StoreError
from tables.clock import SECOND, Clock, Timer

log = logging.getLogger(__name__)

RETRY = 5 * SECOND


class TryLater(Exception):
    """The text names the cause."""


class Rechecks:
    """One check of a key runs at a time. It is repeated if it fails, or is asked for again meanwhile."""

    def __init__(
        self, kind: str, clock: Clock, check: Callable[[str], Awaitable[int | None]], ended: type[Exception]
    ) -> None:
        """`check` gives the moment of the next one, and raises `ended` once there is nothing to check."""
        self._kind = kind
        self._clock = clock
        self._check = check
        self._ended = ended
        self.asked_again: dict[str, bool] = {}
        """Has an entry for each key that is being checked."""
        self._alarms: dict[str, Timer] = {}

    def soon(self, key: str) -> None:
        if key not in self.asked_again:
            self._clock.spawn(self._until_settled(key))
        self.asked_again[key] = True

    async def _until_settled(self, key: str) -> None:
        if alarm := self._alarms.pop(key, None):
            alarm.cancel()
        due = None
        try:
            while self.asked_again[key]:
                self.asked_again[key] = False
                due = await self._check(key)
        except self._ended:
            due = None
        except (StoreError, TryLater) as error:
            log.warning("%s %s is held up, and will be tried again: %s", self._kind, key, error)
            due = self._clock.now() + RETRY
        except Exception:
            log.exception("%s %s failed, and will be tried again", self._kind, key)
            due = self._clock.now() + RETRY
        finally:
            del self.asked_again[key]
        if due is not None:
            self._alarms[key] = self._clock.later(
                max(1, due - self._clock.now()), lambda: self._check_now(key)
            )

    async def _check_now(self, key: str) -> None:
        self.soon(key)
