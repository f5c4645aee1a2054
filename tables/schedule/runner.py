"""Wakes each schedule when it is due, starts its night, and keeps its Discord event.

Whatever is still to do follows from the store, so a restart may come at any point.
"""

from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from tables.clock import HOUR, MINUTE, Clock
from tables.night import steps as night_steps
from tables.night.live_nights import LiveNights
from tables.night.model import Guest, Night
from tables.night.runner import NightRunner
from tables.outages import Outages
from tables.rechecks import Rechecks
from tables.refusals import NightOver, NightUnderWay
from tables.schedule import steps
from tables.schedule.live_schedules import LiveSchedules
from tables.schedule.model import Coming, Schedule, Stage
from tables.schedule.refusals import NoSchedule
from tables.server_settings import ServerSettings, SettingsStore

_PODIUM_TIME = 2 * MINUTE
"""For which a night's podium is the channel's last message, before next week is announced."""
_EVENT_RETRY = HOUR
"""For a server that has not let the bot make events."""


class Events(Protocol):
    async def bring_up_to_date(self, schedule: Schedule, starts_at: int | None) -> int | None:
        """Leave the schedule with one event at that moment, or none. Gives its new `event_at`.

        May raise `TryLater`, and does no harm if repeated.
        """


class ScheduleRunner:
    def __init__(
        self,
        schedules: LiveSchedules,
        nights: LiveNights,
        night_runner: NightRunner,
        settings: SettingsStore,
        outages: Outages,
        clock: Clock,
        events: Events,
    ) -> None:
        self._schedules = schedules
        self._nights = nights
        self._night_runner = night_runner
        self._settings = settings
        self._outages = outages
        self._clock = clock
        self._events = events
        self._checks = Rechecks("Schedule", clock, self._check, NoSchedule)
        # Apart, so that a slow call about an event holds up no start.
        self._event_checks = Rechecks("The event of schedule", clock, self._check_event, NoSchedule)
        schedules.listeners.append(self._check_soon)
        nights.listeners.append(self._follow_night)
        outages.on_end.append(self._check_all)
        settings.listeners.append(self._follow_settings)

    def _check_soon(self, schedule: Schedule) -> None:
        self._checks.soon(schedule.id)
        self._event_checks.soon(schedule.id)

    async def _check_all(self) -> None:
        for schedule in self._schedules.all:
            self._check_soon(schedule)

    def _follow_night(self, night: Night) -> None:
        if not night.live:
            self._check_in_server(night.place.guild_id)

    async def _follow_settings(self, guild_id: int, settings: ServerSettings) -> None:
        self._check_in_server(guild_id)

    def _check_in_server(self, guild_id: int) -> None:
        for schedule in self._schedules.in_server(guild_id):
            self._checks.soon(schedule.id)

    async def _check(self, key: str) -> int | None:
        schedule, change = self._schedules.current(key), self._schedules.change
        if not self._outages.reaches(guild_id := schedule.place.guild_id):
            return None
        coming = schedule.coming
        if coming and coming.stage is Stage.CHECK_IN and (night := await self._night(coming.night_id)):
            await change(key, steps.note_started, night.id, [guest.player.id for guest in night.guests])
        settings = await self._settings.of(guild_id)
        await change(key, steps.follow_language, settings.language)
        await change(key, lambda one, now: steps.move_on(one, now, self._outages.last_ended(guild_id)))
        schedule = await change(key, steps.call_off_if_too_few)
        if schedule.coming and steps.is_due(schedule.coming, self._clock.now()):
            await self._start(schedule, schedule.coming)
        dues = (steps.deadline(schedule), await self._follow_last_night(schedule))
        return min(filter(None, dues), default=None)

    async def _start(self, schedule: Schedule, coming: Coming) -> None:
        now, plan = self._clock.now(), coming.plan
        guests = coming.checked_in[: plan.seats]
        if len(guests) < plan.fewest:  # It has fallen due this moment, and the next check calls it off.
            return
        night = replace(
            night_steps.create(schedule.place, guests[0], now, plan.rounds, plan.minutes),
            id=coming.night_id,
            host_id=schedule.host_id,
            guests=tuple(map(Guest, guests)),
            language=schedule.language,
            format=plan.format,
            seats=plan.seats,
            crowd_plan=plan.crowd_plan,
            tables_in=plan.tables_in,
            threads=schedule.threads,
            access=schedule.access,
        )
        try:
            await self._night_runner.open(night_steps.begin_by_itself(night, now))
        except NightUnderWay:
            await self._ask_for_channel(schedule, len(guests))
        else:
            await self._schedules.change(
                schedule.id, steps.note_started, night.id, [one.id for one in guests]
            )

    async def _ask_for_channel(self, schedule: Schedule, guests: int) -> None:
        """The end of the night that holds it brings the next check."""
        with suppress(NightOver):
            if holder := self._nights.claiming(schedule.place.channel_id):
                holder = await self._nights.change(holder.id, night_steps.make_way, guests)
                if holder.live and not holder.closing:
                    await self._schedules.change(schedule.id, steps.note_blocked)

    async def _follow_last_night(self, schedule: Schedule) -> int | None:
        """Gives when to look again."""
        if schedule.under_way is None:
            return None
        night = await self._night(schedule.under_way)
        if night and night.live:
            return None
        if night and self._clock.now() < night.saved_at + _PODIUM_TIME:
            return night.saved_at + _PODIUM_TIME
        same_channel = night and schedule.coming and night.tables_in == schedule.coming.plan.tables_in
        await self._schedules.change(
            schedule.id, steps.note_ended, night.threads if night and same_channel else ()
        )
        return None

    async def _night(self, night_id: str) -> Night | None:
        with suppress(NightOver):
            return await self._nights.find(night_id)
        return None

    async def _check_event(self, key: str) -> int | None:
        schedule = self._schedules.current(key)
        wanted = schedule.announced.starts_at if schedule.announced else None
        if wanted == schedule.event_at or not self._outages.reaches(schedule.place.guild_id):
            return None
        event_at = await self._events.bring_up_to_date(schedule, wanted)
        try:
            await self._schedules.change(key, steps.note_event, event_at)
        except NoSchedule:  # It was cancelled while Discord made the event.
            await self._events.bring_up_to_date(replace(schedule, event_at=event_at), None)
            raise
        return None if event_at == wanted else self._clock.now() + _EVENT_RETRY
