"""Clicks on what is seldom needed: More, and the private messages behind it."""

from dataclasses import replace

from cogs.interactions.asker import channel_of, is_moderator
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import admit, require_posting
from cogs.interactions.table_requests import carry_out
from cogs.screens.answers import hint_screen
from cogs.screens.best_times import best_times_screen
from cogs.screens.game import scene_of
from cogs.screens.ids import Verb
from cogs.screens.more import TableRequest, confirm_screen, more_screen
from cogs.screens.refusals import Explained, UnknownControl
from cogs.screens.screen import Screen, screen
from cogs.screens.text import channel_mention
from tables import play
from tables.text_races import best_times_key

_BEST_TIMES_SHOWN = 10


def _more_screen(click: Click) -> Screen:
    messages, moderator = click.messages, is_moderator(click.interaction)
    return more_screen(messages.table, messages.presenter, click.user_id, moderator, click.words)


def _request_of(click: Click) -> TableRequest:
    try:
        return TableRequest(click.control.choice)
    except ValueError:
        raise UnknownControl from None


async def _more(click: Click) -> None:
    await click.reply.private(_more_screen(click))


async def _confirm(click: Click) -> None:
    """Ask before a request is carried out; with no request named, go back to More."""
    if click.control.choice:
        table, moderator = click.messages.table, is_moderator(click.interaction)
        await click.reply.update(confirm_screen(table, _request_of(click), moderator, click.words))
    else:
        await click.reply.update(_more_screen(click))


async def _request(click: Click) -> None:
    outcome = await carry_out(click.services, click.messages, _request_of(click), click.reply)
    await click.reply.update(screen(outcome))


async def _hint(click: Click) -> None:
    table, presenter = click.messages.table, click.messages.presenter
    advice = await click.services.computers.hint(table, click.user_id)
    hint = hint_screen(presenter, scene_of(table, table.seat_of(click.user_id)), advice)
    if not await click.reply.update(hint):  # More was dismissed while the computer thought.
        await click.reply.private(hint)


async def _show_others(click: Click) -> None:
    table, watched, words = click.messages.table, click.choice == str(True), click.words
    if watched:
        if click.interaction.channel_id != table.place.channel_id:
            home = channel_mention(table.place.channel_id)
            raise Explained(
                words("This game began in {channel}. Type `/board` there to show it.", channel=home)
            )
        await admit(click.services, click.reply, table.engine.key)
        require_posting(click.reply)
    language = click.services.public_language(click.reply)
    await click.services.tables.change(
        table.id,
        lambda table, now: replace(play.let_watch(table, now, click.user_id, watched), language=language),
    )
    shown = words("The channel can watch. What only you may see stays private.")
    await click.reply.update(screen(shown if watched else words("Only you can see this game.")))


async def _best_times(click: Click) -> None:
    services = click.services
    table, standings = await services.tables.find(click.control.table), services.store.standings
    by_text = bool(table.game and table.game.by_text)
    game = best_times_key(table.engine.key, by_text)
    times = await standings.best_times(game, channel_of(click.interaction).guild_id, _BEST_TIMES_SHOWN)
    own = await standings.personal_best(game, click.user_id)
    presenter = services.presenters[table.engine.key]
    await click.reply.private(best_times_screen(presenter, times, own, by_text, click.words))


HANDLERS: Handlers = {
    Verb.MORE: _more,
    Verb.ASK: _confirm,
    Verb.REQUEST: _request,
    Verb.HINT: _hint,
    Verb.SHOW_OTHERS: _show_others,
    Verb.BEST_TIMES: _best_times,
}
