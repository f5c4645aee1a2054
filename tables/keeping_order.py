"""What the host of a lobby, a night or a schedule, or a moderator, can do about who is there."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from tables import lobby, refusals
from tables.access import Access
from tables.model import AnyTable
from tables.night import steps
from tables.night.model import Night
from tables.rights import Asker
from tables.schedule import steps as schedule_steps
from tables.schedule.model import Schedule

Change: TypeAlias = Callable[[Access], Access]


def change_lobby(table: AnyTable, now: int, asker: Asker, change: Change) -> AnyTable:
    """Whoever the change removes loses their seat."""
    lobby.require_not_challenge(table)
    table = lobby.lead(table, now, asker.id, asker.moderator)
    table = replace(table, access=_changed(table.access, change, asker))
    for user_id in table.access.removed:
        if table.find_seat(user_id) is not None:
            table = lobby.leave(table, now, user_id)
    return table


def change_night(night: Night, now: int, asker: Asker, change: Change) -> Night:
    """Whoever the change removes leaves. The night's runner gives their seat at a table to a computer."""
    night = steps.lead(night, now, asker)
    night = replace(night, access=_changed(night.access, change, asker))
    for user_id in night.access.removed:
        if night.find_guest(user_id) in night.present:
            night = steps.leave(night, now, user_id)
    return night


def change_schedule(schedule: Schedule, now: int, asker: Asker, change: Change) -> Schedule:
    """Whoever the change removes loses their sign-up."""
    schedule_steps.require_host(schedule, asker)
    coming = schedule_steps.coming_of(schedule)
    schedule = replace(schedule, access=_changed(schedule.access, change, asker))
    for user_id in schedule.access.removed:
        if coming.find(user_id) is not None:
            schedule = schedule_steps.withdraw(schedule, now, coming.night_id, user_id)
    return schedule


def _changed(access: Access, change: Change, asker: Asker) -> Access:
    changed = change(access)
    if asker.id in changed.removed and asker.id not in access.removed:
        raise refusals.RemovingOneself
    return changed
