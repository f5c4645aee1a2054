"""Clicks on the panel with which the host of a lobby, a night or a schedule says who may join."""

from collections.abc import Iterable
from dataclasses import replace

from cogs.interactions.asker import asker_of, place_of
from cogs.interactions.click import Click, Handlers
from cogs.screens.access import AccessRequest, access_screen
from cogs.screens.ids import Verb, read_id
from cogs.screens.refusals import UnknownControl
from tables import keeping_order
from tables.access import Access
from tables.places import ServerChannel
from tables.players import Person, Player
from tables.schedule.steps import coming_of


def _change_asked(click: Click) -> keeping_order.Change:
    request, _, picked = click.choice.partition("=")
    picked_id = read_id(picked)
    match request:
        case AccessRequest.SHOW:
            return lambda access: access
        case AccessRequest.LOCK | AccessRequest.UNLOCK:
            return lambda access: replace(access, locked=request == AccessRequest.LOCK)
        case AccessRequest.OPEN:
            return lambda access: Access(removed=access.removed)
        case AccessRequest.ROLE if picked_id:
            return lambda access: replace(access, role_id=picked_id, locked=False)
        case AccessRequest.INVITE if picked_id:
            return lambda access: access.toggling_invitation(picked_id)
        case AccessRequest.REMOVE if picked_id:
            return lambda access: access.removing(picked_id)
    raise UnknownControl


async def _show(click: Click, verb: Verb, access: Access, there: Iterable[Player], revision: int) -> None:
    others = [one for one in there if isinstance(one, Person) and one.id != click.user_id]
    # The bot knows the roles only of a server that it is in.
    in_server = isinstance(place_of(click.interaction), ServerChannel)
    await click.show(
        access_screen(click.control.table, verb, access, others, revision, in_server, click.words)
    )


async def in_lobby(click: Click, change: keeping_order.Change | None = None) -> None:
    table = await click.services.tables.change(
        click.control.table,
        keeping_order.change_lobby,
        asker_of(click.interaction),
        change or _change_asked(click),
    )
    await _show(click, Verb.ACCESS, table.access, table.people, table.revision)


async def _at_night(click: Click) -> None:
    night = await click.services.nights.change(
        click.control.table, keeping_order.change_night, asker_of(click.interaction), _change_asked(click)
    )
    # With those who take a break, since they can come back at any time, also past a lock.
    there = [guest.player for guest in night.guests if guest.player.id not in night.access.removed]
    await _show(click, Verb.NIGHT_ACCESS, night.access, there, night.revision)


async def _on_schedule(click: Click) -> None:
    schedule = await click.services.schedules.change(
        click.control.table, keeping_order.change_schedule, asker_of(click.interaction), _change_asked(click)
    )
    there = [one.person for one in coming_of(schedule).sign_ups]
    await _show(click, Verb.SCHEDULE_ACCESS, schedule.access, there, schedule.revision)


HANDLERS: Handlers = {Verb.ACCESS: in_lobby, Verb.NIGHT_ACCESS: _at_night, Verb.SCHEDULE_ACCESS: _on_schedule}
