"""Where the hall keeps each live table, and the ways to look one up."""

import asyncio
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field

from tables import refusals
from tables.clock import Timer
from tables.limits import Occupancy
from tables.model import AnyTable


@dataclass
class Room:
    table: AnyTable
    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    """asyncio's lock is first come, first served."""
    alarm: Timer | None = None
    outage_since: int | None = None
    """Set until the table's clocks have been moved past an outage."""
    visitor: Callable[[AnyTable], None] | None = None
    """Set for another process's table: told of each change, in place of the listeners."""


def claim_of(table: AnyTable) -> Hashable:
    """A channel holds one table. In a server, a person holds one solo game of each kind and one practice."""
    place = table.place
    if table.puzzle:
        return (place.guild_id, table.host_id, table.puzzle.day)
    return (place.guild_id, table.host_id, table.engine.key) if place.private else place.channel_id


class Rooms:
    """A table with no revision is still being stored, and is not found."""

    def __init__(self) -> None:
        self._rooms: dict[str, Room] = {}
        self._claims: dict[Hashable, Room] = {}
        self._occupancy = Occupancy()

    @property
    def all(self) -> list[AnyTable]:
        return [room.table for room in self._rooms.values() if room.table.revision]

    @property
    def size(self) -> int:
        return len(self._rooms)

    def table_in(self, channel_id: int) -> AnyTable:
        room = self._claims.get(channel_id)
        if room is None or not room.table.revision:
            raise refusals.NoTable
        return room.table

    def private_table(self, guild_id: int | None, user_id: int, games: Iterable[str]) -> AnyTable | None:
        rooms = (self._claims.get((guild_id, user_id, game)) for game in games)
        return next((room.table for room in rooms if room and room.table.revision), None)

    def practice_table(self, guild_id: int | None, user_id: int) -> AnyTable | None:
        room = self._claims.get((guild_id, user_id, None))
        return room.table if room and room.table.revision else None

    def _admit(self, table: AnyTable) -> Room:
        room = self._rooms[table.id] = self._claims[claim_of(table)] = Room(table)
        self._occupancy.count(table, +1)
        return room

    def _dismiss(self, room: Room) -> None:
        del self._rooms[room.table.id], self._claims[claim_of(room.table)]
        self._occupancy.count(room.table, -1)
