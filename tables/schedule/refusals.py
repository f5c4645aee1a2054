"""Why a schedule says no. `cogs.screens.schedule_refusals` words each of them."""

from dataclasses import dataclass

from engines.contract import Refusal


class ScheduleRefusal(Refusal): ...


class NoSchedule(ScheduleRefusal): ...


class ScheduledAlready(ScheduleRefusal): ...


class TooManySchedules(ScheduleRefusal): ...


class HostsTooMany(ScheduleRefusal): ...


class OtherNight(ScheduleRefusal):
    """The tap was on the announcement of a night that is past."""


class ListFull(ScheduleRefusal): ...


class NotSignedUp(ScheduleRefusal): ...


class NotTheHost(ScheduleRefusal): ...


class FewerSeatsThanNeeded(ScheduleRefusal): ...


class TooFarAhead(ScheduleRefusal): ...


class AboutToStart(ScheduleRefusal): ...


@dataclass
class InThePast(ScheduleRefusal):
    moment: int


@dataclass
class AfterNextWeek(ScheduleRefusal):
    next_week: int
