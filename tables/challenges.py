"""A challenge is a lobby for one invited person. It begins when they accept, and expires like any lobby."""

from collections.abc import Sequence
from dataclasses import replace

from engines.contract import AnyEngine
from tables import lobby, refusals
from tables.access import Access
from tables.clock import DAY
from tables.model import AnyTable, Challenge, Ending
from tables.places import Place
from tables.players import Person

REMEMBERED_FOR = DAY
"""A challenge that was not accepted."""
MOST_PINGS = 5
"""Of those challenges: how many may ping one person, and how many of one person's may ping."""


def suits(engine: AnyEngine) -> bool:
    return Challenge.SEATS in engine.seat_counts(engine.options_type())


def create(engine: AnyEngine, place: Place, host: Person, invited_id: int, pings: bool, now: int) -> AnyTable:
    table = lobby.create(engine, place, host, now)
    return replace(table, access=Access(invited=(invited_id,)), challenge=Challenge(invited_id, pings))


def accept(table: AnyTable, now: int, person: Person) -> AnyTable:
    _require_challenged(table, person.id)
    return lobby.start(lobby.join(replace(table, challenge=None), now, person), now, table.host_id)


def decline(table: AnyTable, now: int, user_id: int) -> AnyTable:
    _require_challenged(table, user_id)
    return replace(table, ending=Ending.DECLINED)


def may_ping(earlier: Sequence[tuple[int, int]], invited_id: int, host_id: int) -> bool:
    """`earlier` are the remembered challenges that pinged, each as who was invited and by whom."""
    received = sum(invited == invited_id for invited, _ in earlier)
    sent = sum(host == host_id for _, host in earlier)
    return (invited_id, host_id) not in earlier and max(received, sent) < MOST_PINGS


def _require_challenged(table: AnyTable, user_id: int) -> None:
    if table.challenge is None:
        raise refusals.AlreadyStarted
    if user_id != table.challenge.invited_id:
        raise refusals.NotInvited(None)
