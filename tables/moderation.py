"""What a moderator's act does to a member's seats and to what is stored of them.

Each is a stored job, so that a crash cannot leave it half done.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from db.members import Restriction, RestrictionRow
from db.store import Store
from tables import lobby, play, refusals
from tables.crowd import steps as crowd_steps
from tables.crowd.live_crowds import LiveCrowds
from tables.live import Unreadable
from tables.live_tables import LiveTables
from tables.members import FOR_GOOD, Members
from tables.model import AnyTable
from tables.night import steps
from tables.night.live_nights import LiveNights
from tables.players import HIDDEN_NAME, Person
from tables.schedule import steps as schedule_steps
from tables.schedule.live_schedules import LiveSchedules
from tables.schedule.model import Schedule
from tables.schedule.refusals import NoSchedule
from tables.stored_jobs import StoredJobs

_BAR, _NAME = "bar", "name"


class Moderation:
    def __init__(
        self,
        store: Store,
        members: Members,
        tables: LiveTables,
        nights: LiveNights,
        crowds: LiveCrowds,
        schedules: LiveSchedules,
        jobs: StoredJobs,
    ) -> None:
        self._store = store
        self._members = members
        self._tables = tables
        self._nights = nights
        self._crowds = crowds
        self._schedules = schedules
        self._jobs = jobs
        jobs.finishers[_BAR] = lambda data: self._unseat(*json.loads(data))
        jobs.finishers[_NAME] = lambda data: self._rename(*json.loads(data))

    async def bar(self, guild_id: int, user_id: int, until: int) -> None:
        async with self._jobs.doing(_BAR, json.dumps([guild_id, user_id])):
            await self._members.restrict(RestrictionRow(guild_id, user_id, Restriction.BAR, until))
            await self._unseat(guild_id, user_id)

    async def hide_name(self, guild_id: int, user_id: int) -> None:
        async with self._jobs.doing(_NAME, json.dumps([guild_id, user_id, None])):
            await self._members.restrict(RestrictionRow(guild_id, user_id, Restriction.HIDDEN_NAME, FOR_GOOD))
            await self._rename(guild_id, user_id, None)

    async def show_name(self, guild_id: int, user_id: int, name: str | None) -> None:
        """`name` is theirs of today, if Discord knows it. The one that was hidden is not kept."""
        async with self._jobs.doing(_NAME, json.dumps([guild_id, user_id, name])):
            await self._members.lift(guild_id, user_id, Restriction.HIDDEN_NAME)
            await self._rename(guild_id, user_id, name)

    async def _unseat(self, guild_id: int, user_id: int) -> None:
        """They could not move, and the others would wait for them."""
        if not self._members.is_restricted(guild_id, user_id, Restriction.BAR):
            return
        await self._change_sign_ups(guild_id, schedule_steps.withdraw_if_signed_up, user_id)
        for night in self._nights.in_server(guild_id):
            if night.find_guest(user_id) in night.present:
                with suppress(refusals.NightOver, refusals.NotGuest):
                    await self._nights.change(night.id, steps.leave, user_id)
        for table in self._seated_at(guild_id, user_id):
            if not table.place.private:
                with suppress(refusals.TableClosed):
                    await self._tables.change(table.id, _without_barred, user_id)

    async def _rename(self, guild_id: int, user_id: int, name: str | None) -> None:
        """What is live goes first, since a table that ends writes its names into the standings."""
        if self._members.is_restricted(guild_id, user_id, Restriction.HIDDEN_NAME):
            name = HIDDEN_NAME
        if name is None:
            return
        person = Person(user_id, name)
        await self._change_sign_ups(guild_id, schedule_steps.rename, person)
        for night in self._nights.in_server(guild_id):
            if night.find_guest(user_id) is not None:
                with suppress(refusals.NightOver):
                    await self._nights.change(night.id, steps.rename, person)
        for table in self._seated_at(guild_id, user_id):
            with suppress(refusals.TableClosed):
                await self._tables.change(table.id, lobby.rename, person)
        for crowd in await self._crowds.storage.naming(user_id):
            if crowd.place.guild_id == guild_id:
                await self._crowds.amend(crowd, crowd_steps.rename, person)
        await self._store.moderation.rename(guild_id, user_id, name)
        for row in await self._store.tables_naming(user_id):  # For replays and rematches.
            if row.guild_id == guild_id and not row.live:
                with suppress(Unreadable):
                    table = self._tables.storage.from_row(row)
                    if (renamed := lobby.rename(table, 0, person)) != table:
                        await self._tables.storage.amend(renamed)
                await asyncio.sleep(0)  # A long history must not hold up the loop.

    async def _change_sign_ups(self, guild_id: int, step: Callable[..., Schedule], about: object) -> None:
        for schedule in self._schedules.in_server(guild_id):
            with suppress(NoSchedule):
                await self._schedules.change(schedule.id, step, about)

    def _seated_at(self, guild_id: int, user_id: int) -> list[AnyTable]:
        return [table for table in self._tables.in_server(guild_id) if table.find_seat(user_id) is not None]


def _without_barred(table: AnyTable, now: int, user_id: int) -> AnyTable:
    """In a game a computer takes the seat, which they can take back if the bar is lifted. A team plays on."""
    if not play.is_playing(table, user_id):
        return table
    has_own_seat = table.game and not table.team_of(user_id)
    return (play.leave_seat_to_computer if has_own_seat else play.resign)(table, now, user_id)
