"""A clock that moves only when a test moves it, together with the simulated Discord's."""

import contextvars
from dataclasses import dataclass

from tables.clock import SECOND, Clock


@dataclass
class _Timer:
    at: int
    fire: object

    def cancel(self):
        self.fire = None  # As asyncio's does, it lets go of what it would have called.


class ManualClock(Clock):
    def __init__(self, simulated):
        super().__init__(simulated.now)
        self._simulated = simulated
        self._timers = []

    def _call_later(self, delay, callback):
        context = contextvars.copy_context()  # simcord knows the bot's work by its context.
        self._timers.append(_Timer(self.now() + max(delay, 0), lambda: context.run(callback)))
        return self._timers[-1]

    def next_due(self):
        self._timers = [timer for timer in self._timers if timer.fire]
        return min((timer.at for timer in self._timers), default=None)

    def move_to(self, moment):
        """Set the time and start what has fallen due, without waiting for it."""
        self._simulated.advance(max(0, moment - self.now()) / SECOND)
        for timer in sorted(self._timers, key=lambda timer: timer.at):
            if timer.at <= moment and (fire := timer.fire):
                timer.cancel()
                fire()
