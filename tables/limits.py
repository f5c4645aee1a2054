"""Limits that keep one server or person from crowding out the rest. They lie well above real use."""

from collections import Counter

from tables import refusals
from tables.clock import SECOND
from tables.model import AnyTable

TABLES_A_SERVER = 100
TABLES_A_PERSON = 20
TABLES_A_CHANNEL = 4
"""Discord takes about one post a second in a channel, and more boards would bury each other."""
NIGHTS_A_SERVER = 5
CROWDS_A_SERVER = 5
SCHEDULES_A_SERVER = 10
SCHEDULES_A_MEMBER = 3
CLICKS_A_SECOND = 8
_BURST = 2 * SECOND
_SWEEP_ABOVE = 10_000


class Occupancy:
    def __init__(self) -> None:
        self._servers: Counter[int] = Counter()
        self._people: Counter[int] = Counter()

    def require_room(self, before: AnyTable | None, after: AnyTable) -> None:
        if after.night:
            return  # A night is limited by its guests, and must not strand them halfway.
        if before is None and any(self._servers[one] >= TABLES_A_SERVER for one in _server_used_by(after)):
            raise refusals.ServerFull(TABLES_A_SERVER)
        for player in after.people:
            if self._people[player.id] >= TABLES_A_PERSON and not (
                before and before.find_seat(player.id) is not None
            ):
                raise refusals.TooManyTables(player.name, TABLES_A_PERSON)

    def count(self, table: AnyTable, change: int) -> None:
        keys = [(self._people, player.id) for player in table.people if not player.gone]
        keys += [(self._servers, guild_id) for guild_id in _server_used_by(table)]
        for counter, key in keys:
            counter[key] += change
            if not counter[key]:
                del counter[key]


def _server_used_by(table: AnyTable) -> list[int]:
    """One or none. Nobody else can close a private table, so it must not use up a server's."""
    return [table.place.guild_id] if table.place.guild_id and not table.place.private else []


class Throttle:
    """Allows a person eight clicks a second on average, in bursts of up to two seconds' worth."""

    def __init__(self) -> None:
        self._used_until: dict[int, int] = {}

    def admit(self, user_id: int, now: int) -> None:
        used = max(self._used_until.get(user_id, now), now) + SECOND // CLICKS_A_SECOND
        if used - now > _BURST:
            raise refusals.TooFast
        if len(self._used_until) > _SWEEP_ABOVE:
            self._used_until = {user: until for user, until in self._used_until.items() if until > now}
        self._used_until[user_id] = used
