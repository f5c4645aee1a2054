"""Clicks that gather a table: the lobby, its options, and Rematch."""

from cogs.interactions import access
from cogs.interactions.asker import is_moderator, member_of, person_of
from cogs.interactions.click import Click, Handlers, Step
from cogs.interactions.opening import admit, open_table
from cogs.interactions.rights import may_play
from cogs.screens.ids import Verb
from cogs.screens.lobby import options_screen, read_timer
from cogs.screens.screen import Screen
from cogs.screens.teams import read_line_up
from engines.computer import Level, levels_of
from tables import levels, lobby
from tables.model import AnyTable
from tables.refusals import BadOption, TableClosed
from tables.rights import TimerTooLong


async def _join(click: Click) -> None:
    await admit(click.services, click.reply, click.messages.table.engine.key)
    await click.change(lobby.join, person_of(click.interaction), member_of(click.interaction).roles)


async def _start(click: Click) -> None:
    await admit(click.services, click.reply, click.messages.table.engine.key)
    await click.change(lobby.start, click.user_id)


async def _computer(click: Click) -> None:
    if click.value in levels_of(click.messages.presenter.computer_players):
        await click.change(lobby.add_computer, click.user_id, Level(click.value))
    elif click.value.startswith("-") and click.value[1:].isdecimal():
        await click.change(lobby.remove_computer, click.user_id, int(click.value))
    else:
        raise BadOption


def _options_screen(click: Click, table: AnyTable) -> Screen:
    longest = click.services.settings.of_own(table.place.guild_id).longest_turn_seconds
    return options_screen(table, click.services.presenters[table.engine.key], click.words, longest)


async def _set_timer(click: Click) -> None:
    seconds = read_timer(click.value)
    settings = await click.services.settings.of(click.messages.table.place.guild_id)
    if settings.longest_turn_seconds and settings.limit_timer(seconds) != seconds:
        raise TimerTooLong(settings.longest_turn_seconds)
    await _set(click, lobby.set_timer, seconds)


async def _options(click: Click) -> None:
    """A moderator may say who joins another's lobby, but not how it plays."""
    table = click.messages.table
    if click.user_id != table.host_id and is_moderator(click.interaction) and not table.challenge:
        await access.in_lobby(click, lambda unchanged: unchanged)
        return
    table = await click.services.tables.change(click.control.table, lobby.lead, click.user_id)
    await click.reply.private(_options_screen(click, table))


async def _set_option(click: Click) -> None:
    offered = {
        (one.field, str(choice.value)) for one in click.messages.presenter.settings for choice in one.choices
    }
    if (click.control.choice, click.value) not in offered:
        raise BadOption
    await _set(click, lobby.set_options, {click.control.choice: click.value})


async def _set_quick(click: Click) -> None:
    presenter = click.messages.presenter
    if presenter.quick is None:
        raise BadOption
    form = presenter.quick.options if click.choice == str(True) else presenter.engine.options_type()
    changes = {name: getattr(form, name) for name in presenter.quick.changes}
    await click.change(lobby.set_options, click.user_id, changes)


async def _set(click: Click, step: Step, *args: object) -> None:
    table = await click.services.tables.change(click.control.table, step, click.user_id, *args)
    await click.reply.update(_options_screen(click, table))


async def _may_be_seated(click: Click, table: AnyTable, user_id: int) -> bool:
    """A rematch brings DMs and pings, so it must be no way round a block of challenges."""
    services = click.services
    blocks = await services.store.challengers.is_refused(user_id, click.user_id)
    return not blocks and await may_play(services, table.place.guild_id, user_id)


async def _rematch(click: Click) -> None:
    services = click.services
    previous = await services.tables.find(click.control.table)
    if not previous.worth_keeping:
        raise TableClosed
    engine = services.presenters[previous.engine.key].engine
    removed = await services.store.moderation.removed_from(previous.id)
    table = lobby.rematch(previous, engine, person_of(click.interaction), services.clock.now(), removed)
    if click.choice in levels_of(services.presenters[engine.key].computer_players):
        table = levels.all_at(table, Level(click.choice))
    for person in table.people:
        if person.id != click.user_id and not await _may_be_seated(click, table, person.id):
            table = lobby.leave(table, services.clock.now(), person.id)
    await open_table(services, table, click.reply)


HANDLERS: Handlers = {
    Verb.JOIN: _join,
    Verb.LEAVE: lambda click: click.change(lobby.leave, click.user_id),
    Verb.START: _start,
    Verb.COMPUTER: _computer,
    Verb.OPTIONS: _options,
    Verb.SET_TIMER: _set_timer,
    Verb.SET_HINTS: lambda click: _set(click, lobby.set_hints, click.value == str(True)),
    Verb.SET_TEAMS: lambda click: _set(click, lobby.set_teams, *read_line_up(click.value)),
    Verb.SET_OPTION: _set_option,
    Verb.SET_QUICK: _set_quick,
    Verb.REMATCH: _rematch,
}
