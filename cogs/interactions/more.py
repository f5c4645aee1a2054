"""Clicks on what is seldom needed: More, and the private messages behind it."""

from cogs.interactions.click import Click, Handlers
from cogs.messages.permissions import is_moderator
from cogs.screens import menus
from cogs.screens.game import scene_of
from cogs.screens.ids import Verb, control_id
from cogs.screens.menus import TableRequest
from cogs.screens.refusals import UnknownControl
from cogs.screens.screen import Button, Screen, screen

_BEST_TIMES_SHOWN = 10


def _more_screen(click: Click) -> Screen:
    return menus.more_screen(
        click.stage.table, click.stage.presenter, click.user_id, is_moderator(click.interaction)
    )


def _order_of(click: Click) -> TableRequest:
    try:
        return TableRequest(click.control.choice)
    except ValueError:
        raise UnknownControl from None


async def _more(click: Click) -> None:
    await click.reply.private(_more_screen(click))


async def _ask(click: Click) -> None:
    """Ask before an order; with no order named, go back to More."""
    if click.control.choice:
        moderator = is_moderator(click.interaction)
        await click.reply.update(menus.confirm_screen(click.stage.table, _order_of(click), moderator))
    else:
        await click.reply.update(_more_screen(click))


async def _order(click: Click) -> None:
    await click.reply.update(
        screen(await click.services.order(click.stage, _order_of(click), click.interaction))
    )


async def _hint(click: Click) -> None:
    table, presenter = click.stage.table, click.stage.presenter
    advice = await click.services.computers.hint(table, click.user_id)
    scene = scene_of(table, table.seat_of(click.user_id))
    instruction = presenter.name_action(scene, advice.action)
    again = Button("Next hint", control_id(table.id, Verb.HINT))
    hint = screen(f"💡 **{instruction}.** {presenter.why(scene, advice)}", (again,))
    if not await click.reply.update(hint):  # More was dismissed while the computer thought.
        await click.reply.private(hint)


async def _best_times(click: Click) -> None:
    table, standings = await click.services.tables.find(click.control.table), click.services.store.standings
    game = table.engine.key
    records = await standings.best_times(game, table.channel.guild_id, _BEST_TIMES_SHOWN)
    best = await standings.personal_best(game, click.user_id)
    await click.reply.private(menus.best_times_screen(click.services.presenters[game], records, best))


HANDLERS: Handlers = {
    Verb.MORE: _more,
    Verb.ASK: _ask,
    Verb.REQUEST: _order,
    Verb.HINT: _hint,
    Verb.BEST_TIMES: _best_times,
}
