"""The guests of a night that is scheduled a minute or two ahead, and starts with no host."""

from contextlib import suppress
from datetime import timedelta
from functools import cached_property

from bench.chaos import inside
from bench.chaos.guests import OPTIONS, Guests
from bench.chaos.promises import BrokenPromise, Promise
from bench.content import Content
from cogs.screens.ids import Verb
from cogs.screens.schedule import ScheduleRequest
from simulator.people import CannotDo
from tables.clock import as_datetime
from tables.schedule.live_schedules import ScheduleStorage
from tables.schedule.model import Coming

_AHEAD = timedelta(seconds=90)
"""Then it is rounded down to a whole minute."""


class ScheduledGuests(Guests):
    _coming: Coming | None = None

    @property
    def progress(self) -> object:
        coming = self._coming
        return super().progress, coming and (coming.sign_ups, min(coming.seen_at, coming.begins_at))

    async def step(self) -> None:
        if self._night is None:
            with suppress(CannotDo):
                await self._schedule_and_check_in()
        await super().step()

    async def difference_from_store(self) -> str | None:
        nights = await self._bot.store.nights.naming(self.people[0].id)
        if len(nights) != 1:
            raise BrokenPromise(Promise.STARTED_ONCE, f"{self} is one of {len(nights)} in its channel.")
        return (
            "Its announcement is still up."
            if self._check_in_buttons()
            else await super().difference_from_store()
        )

    def _start(self) -> None:
        """The bot does."""

    @cached_property
    def _schedules(self) -> ScheduleStorage:
        return ScheduleStorage(self._bot.store)

    async def _schedule_and_check_in(self) -> None:
        """One that is called off, since Discord or the bot was down for its whole check-in, is set again."""
        host = self.people[0]
        stored = [one.coming for one in await self._schedules.naming(host.id) if one.coming]
        self._coming = coming = next(iter(stored), None)
        start = inside.bots_time(self._bot.folder) + _AHEAD
        when = {"day": f"{start:%Y-%m-%d}", "time": f"{start:%H:%M}", "zone": "UTC"}
        if coming is None and not await self._bot.store.nights.naming(host.id):
            host.slash(
                self.channel_id, "night schedule", {**when, "fewest": str(len(self.people)), **OPTIONS}
            )
        elif coming and as_datetime(coming.begins_at) > start + _AHEAD:  # The bot's clock has been set back.
            host.slash(self.channel_id, "night change", when)
        for message_id, custom_id in self._check_in_buttons()[-1:]:
            for person in self.people:
                if coming and person.id not in (one.id for one in coming.checked_in):
                    person.click(self.channel_id, message_id, custom_id)

    def _check_in_buttons(self) -> list[tuple[int, str]]:
        return [
            (message.id, custom_id)
            for message in self._state.messages.get(self.channel_id, {}).values()
            for custom_id, control in Content.of_message(message).offers(Verb.SCHEDULE).items()
            if control.choice.startswith(ScheduleRequest.SIGN_UP)
        ]
