"""The bot's clock in tests. It shares its time and its timers with the simulated Discord's."""

from datetime import timedelta

from tables.clock import Clock


class ManualClock(Clock):
    def __init__(self, simulated, wrong_by=0):
        self._simulated = simulated
        self.wrong_by = wrong_by
        """Seconds by which the host's system clock is ahead of the true time."""
        super().__init__(lambda: simulated.now() + timedelta(seconds=self.wrong_by), simulated.seconds)
        self.next_due = simulated.next_due
        self.move_to = simulated.move_to

    def watch(self):
        """Tests let hours pass at once, and mean no freeze by that."""

    def freeze(self, seconds):
        """Let time pass while the bot stands still. Timers that fell due fire at the end."""
        super().watch()
        self._simulated.advance(seconds)
        self.now()
        self._is_watching = False

    def _call_later(self, delay, callback):
        return self._simulated.call_later(delay, callback)
