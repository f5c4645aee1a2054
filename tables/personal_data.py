"""All that is stored about one person: to hand over, or to erase."""

import asyncio
from contextlib import suppress
from typing import Any

from db.store import Store
from tables import play, refusals
from tables.crowd import personal_data as in_crowds
from tables.crowd.live_crowds import LiveCrowds
from tables.erasure import without_person
from tables.live import Unreadable
from tables.live_tables import LiveTables
from tables.model import AnyTable
from tables.night import steps
from tables.night.live_nights import LiveNights
from tables.players import FORMER_NAME, Person
from tables.schedule import personal_data as in_schedules
from tables.schedule.live_schedules import LiveSchedules

_ALWAYS_EXPORTED = ("format", "user_id")


class PersonalData:
    def __init__(
        self,
        store: Store,
        tables: LiveTables,
        nights: LiveNights,
        crowds: LiveCrowds,
        schedules: LiveSchedules,
    ) -> None:
        self._store = store
        self._tables = tables
        self._nights = nights
        self._crowds = crowds
        self._schedules = schedules

    async def export(self, user_id: int) -> dict[str, Any]:
        """Their own seat's moves only: no seed, no hidden tile, and nothing about anybody else."""
        tables, its_tables = [], await self._tables_of(user_id)
        its_nights = await self._nights.storage.naming(user_id)
        for table in its_tables:
            if player := table.find_person(user_id):
                seat, team = table.seat_of(user_id), table.team_of(user_id)
                actions = await self._store.actions(table.id)
                in_team = team and {
                    "team": team.name,
                    "vote": team.vote_of(user_id),
                    "votes_cast": player.moves,
                }
                tables.append(
                    {
                        "table_id": table.id,
                        "game": table.engine.key,
                        "guild_id": table.place.guild_id or 0,
                        "channel_id": table.place.channel_id,
                        "ending": table.ending,
                        "name": player.name,
                        "avatar_url": player.avatar_url,
                        "language": player.language,
                        "moves": [action.text for action in actions if action.seat == seat],
                        **(in_team or {}),
                    }
                )
        nights = [
            {
                "night_id": night.id,
                "guild_id": night.place.guild_id,
                "name": guest.name,
                "avatar_url": guest.avatar_url,
                "language": guest.language,
                "points": [one.points_of(position) for one in night.rounds],
            }
            for night in its_nights
            if (position := night.find_guest(user_id)) is not None
            and isinstance(guest := night.guests[position].player, Person)
        ]
        lists = [(one.id, one.access) for one in its_tables] + [(one.id, one.access) for one in its_nights]
        access = {key: about for key, one in lists if (about := one.about(user_id))}
        personal = await self._store.people.export(user_id)
        return {
            "format": 1,
            "user_id": user_id,
            **personal,
            "tables": tables,
            "nights": nights,
            "nights_hosted": [night.id for night in its_nights if night.host_id == user_id],
            "crowds": await in_crowds.export(self._crowds, user_id),
            "scheduled_nights": await in_schedules.export(self._schedules, user_id),
            "access": access,
            "challenges_sent": await self._store.challengers.sent_by(user_id),
        }

    async def has_any(self, user_id: int) -> bool:
        return any(
            found for key, found in (await self.export(user_id)).items() if key not in _ALWAYS_EXPORTED
        )

    async def erase(self, user_id: int) -> None:
        """The rows that lead to their tables go last, so an erasure that is cut short can be repeated."""
        await in_schedules.erase(self._schedules, user_id)
        await self._erase_from_nights(user_id)
        await in_crowds.erase(self._crowds, user_id)
        for table in await self._tables_of(user_id):
            if table.live:
                await self._leave(table, user_id)
            # From the store, since the table in memory ends only a moment after its commit.
            if (stored := await self._tables.storage.load(table.id)) is None:
                continue
            if stored.place.private or not (stored.live or stored.worth_keeping):
                await self._store.retire_table(table.id, keep=False)
            elif not stored.live:
                await self._tables.storage.amend(without_person(stored, 0, user_id))
        for row in (*await self._store.unshown_tables(), *await self._store.tables_naming(user_id)):
            try:
                self._tables.storage.from_row(row)
            except Unreadable:  # One person cannot be taken out of it, so all of it goes.
                if str(user_id) in row.data:
                    await self._store.retire_table(row.id, keep=False)
        await self._store.forget_messages_of(user_id)
        await self._store.challengers.erase_name(user_id, FORMER_NAME)
        await self._store.people.erase(user_id)

    async def _erase_from_nights(self, user_id: int) -> None:
        await self._nights.storage.blank_unreadable(user_id)
        for night in await self._nights.storage.naming(user_id):
            await self._nights.amend(night, steps.without_person, user_id)

    async def _leave(self, table: AnyTable, user_id: int) -> None:
        with suppress(refusals.TableClosed):
            async with self._tables.reaching(table):
                with suppress(refusals.Resigned, refusals.Removed, refusals.NotSeated):
                    await self._tables.change(table.id, play.resign, user_id)
                await self._tables.change(table.id, without_person, user_id)

    async def _tables_of(self, user_id: int) -> list[AnyTable]:
        tables = []
        for row in await self._store.tables_naming(user_id):
            with suppress(Unreadable):
                table = self._tables.storage.from_row(row)
                is_listed = user_id in (*table.openers, table.host_id) or table.access.about(user_id)
                if is_listed or table.find_seat(user_id) is not None:
                    tables.append(table)
            await asyncio.sleep(0)  # A long history must not hold up the loop.
        return tables
