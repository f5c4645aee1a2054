"""The bot's clock in tests. It shares its time and its timers with the simulated Discord's."""

from tables.clock import Clock


class ManualClock(Clock):
    def __init__(self, simulated):
        super().__init__(simulated.now)
        self._simulated = simulated
        self.next_due = simulated.next_due
        self.move_to = simulated.move_to

    def _call_later(self, delay, callback):
        return self._simulated.call_later(delay, callback)
