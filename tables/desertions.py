"""Somebody who keeps walking off in the middle of games waits before they join the next."""

from collections.abc import Collection
from dataclasses import dataclass

from db.store import Store
from tables.clock import DAY, MINUTE, Clock
from tables.model import AnyTable
from tables.players import Person
from tables.shard import Shard

DAYS_COUNTED = 7
FREE_DESERTIONS = 2
_FIRST_WAIT = 15 * MINUTE
_LONGEST_WAIT = DAY
INCIDENTS_KEPT_FOR = DAYS_COUNTED * DAY + _LONGEST_WAIT


@dataclass(frozen=True)
class Wait:
    desertions: int
    until: int


def deserters(table: AnyTable) -> list[int]:
    """Of an ended table: the ids of those who lost their seat by not moving, while somebody else stayed.

    Resigning and handing the seat to a computer keep nobody waiting, so neither counts.
    """
    if table.live or table.game is None:
        return []
    gone = [
        player.id
        for seat, player in enumerate(table.players)
        if isinstance(player, Person)
        and not player.never_came
        and (seat in table.game.forfeited or (player.away and not (player.handed_over or player.resigned)))
    ]
    return gone if len(gone) < len(table.people) else []


def wait_after(times: Collection[int]) -> Wait | None:
    """It runs from the last desertion, and doubles with each further one."""
    last = max(times, default=0)
    count = sum(last - time < DAYS_COUNTED * DAY for time in times)
    if count <= FREE_DESERTIONS:
        return None
    return Wait(count, last + min(_FIRST_WAIT << (count - FREE_DESERTIONS - 1), _LONGEST_WAIT))


class Desertions:
    """Each is stored in the commit that ends its table. Those in this shard's servers are in memory too."""

    def __init__(self, store: Store, clock: Clock, shard: Shard) -> None:
        self._rows = store.moderation
        self._clock = clock
        self._shard = shard
        self._times: dict[tuple[int, int], dict[str, int]] = {}
        """By a server's id and a person's, and then by table."""

    async def load(self) -> None:
        for row in await self._rows.desertions(self._clock.now() - INCIDENTS_KEPT_FOR):
            if self._shard.owns(row.guild_id):
                self._times.setdefault((row.guild_id, row.user_id), {})[row.table_id] = row.ended_at

    def note_table(self, table: AnyTable) -> None:
        if (guild_id := table.place.guild_id) and (user_ids := deserters(table)):
            oldest = table.saved_at - INCIDENTS_KEPT_FOR
            self._times = {key: times for key, times in self._times.items() if max(times.values()) >= oldest}
            for user_id in user_ids:
                self._times.setdefault((guild_id, user_id), {})[table.id] = table.saved_at

    async def wait_of(self, guild_id: int, user_id: int) -> Wait | None:
        """If it holds now. It reads the database only for another shard's server."""
        if self._shard.owns(guild_id):
            return self._holding(self._times.get((guild_id, user_id), {}).values())
        rows = await self._rows.desertions_of(guild_id, user_id, self._clock.now() - INCIDENTS_KEPT_FOR)
        return self._holding([row.ended_at for row in rows])

    def waits_in(self, guild_id: int) -> dict[int, Wait]:
        """By person."""
        return {
            user_id: wait
            for (server, user_id), times in self._times.items()
            if server == guild_id and (wait := self._holding(times.values()))
        }

    async def pardon(self, guild_id: int, user_id: int) -> None:
        await self._rows.pardon(guild_id, user_id)
        self._times.pop((guild_id, user_id), None)

    def _holding(self, times: Collection[int]) -> Wait | None:
        wait = wait_after(times)
        return wait if wait and self._clock.now() < wait.until else None
