"""Clicks on a game's board, DM or private view."""

from contextlib import suppress

from cogs.interactions.click import Click, Handlers, Step
from cogs.interactions.table_requests import carry_out
from cogs.interactions.teams import offer_teams
from cogs.messages.drafts import HeldDraft
from cogs.screens import refusals
from cogs.screens.game import board_screen, dm_screen, private_screen, scene_of
from cogs.screens.ids import Verb
from cogs.screens.more import TableRequest
from cogs.screens.presenter import Extras, Play
from cogs.screens.screen import screen
from cogs.screens.text import small
from cogs.screens.text_setting import TEXT_VIEW, text_setting_screen
from engines.contract import NotYourTurn
from tables import play
from tables.model import AnyTable
from tables.refusals import AlreadyPlaying, NotStarted, StalePrompt, TableClosed


class _GoesOnInPrivate(Exception):
    """A pick on the board is answered by the player's private view, and the board is left alone."""


async def _move(click: Click) -> None:
    if not click.is_too_soon:
        await _play(click, play.act, click.user_id, click.control.prompt, click.choice)
    elif not click.messages.table.engine.real_time:  # In a race a note would push the buttons about.
        raise StalePrompt


async def _play(click: Click, step: Step, *args: object) -> None:
    """An away player's tap takes their seat back, whatever else comes of it."""
    table, change = click.messages.table, click.services.tables.change
    seat = table.find_seat(click.user_id)

    async def request() -> None:
        if seat is not None and table.players[seat].away:
            with suppress(AlreadyPlaying):
                await change(table.id, play.reclaim_seat, click.user_id)
        await change(table.id, step, *args)

    async def vote() -> None:
        # The board lists no members. Their own view says which team they are in, and who is waited for.
        with suppress(NotYourTurn):
            await request()

    if table.teams and table.game and seat is None:
        await offer_teams(click)
    elif table.team_of(click.user_id) and not click.is_private:  # Only the team may see its votes.
        await click.in_own_view(vote)
    else:
        await click.in_place(request)


async def _pick(click: Click) -> None:
    if click.is_too_soon:
        return
    messages, clicked, prompt = click.messages, click.clicked, click.control.prompt
    if messages.table.game and messages.table.team_of(click.user_id):  # Members share no half-made move.
        clicked = messages.view_of(click.user_id)

    def step(table: AnyTable, now: int) -> AnyTable:
        seat = table.playing_seat(click.user_id)
        play.require_prompt(table, prompt)
        scene = scene_of(table, seat)
        if not scene.legal:
            raise NotYourTurn
        picked = messages.presenter.pick(scene, click.choice)
        if isinstance(picked, Play):
            # A secret action leaves the prompt in place, so the draft has to be dropped here.
            if clicked is not None and clicked is not messages.board:
                messages.drafts[clicked.transport.slot] = HeldDraft()
            return play.act(table, now, click.user_id, prompt, picked.action_text)
        if clicked is None or (picked.private and clicked is messages.board):
            messages.drafts[messages.view_of(click.user_id).transport.slot] = HeldDraft(prompt, picked.text)
            raise _GoesOnInPrivate
        messages.drafts[clicked.transport.slot] = HeldDraft(prompt, picked.text)
        return table

    try:
        await _play(click, step)
    except _GoesOnInPrivate:
        await messages.view_of(click.user_id).answer_anew(click.reply)


async def _look(click: Click) -> None:
    messages = click.messages
    if messages.table.teams and messages.table.game and messages.table.find_seat(click.user_id) is None:
        await offer_teams(click)
        return
    seat = messages.table.seat_of(click.user_id)
    if messages.table.game is None:
        raise NotStarted
    if click.choice == TEXT_VIEW and not click.reply.as_text:  # The button is there for another.
        await click.show(text_setting_screen(False, click.words, messages.table.id))
        return
    await click.services.text_views.prepare_view(messages.table, seat)
    await messages.view_of(click.user_id).answer_anew(click.reply)


async def _resume(click: Click) -> None:
    await click.in_place(lambda: carry_out(click.services, click.messages, TableRequest.RESUME, click.reply))


async def show_the_end(click: Click) -> None:
    """The clicked message missed its table's end, say because its token had run out."""
    try:
        table = await click.services.tables.find(click.control.table)
    except TableClosed as closed:  # A lobby leaves nothing behind, and may close after its token has died.
        if click.is_on_token_board:
            await click.reply.update(screen(small(refusals.word(closed, click.words))))
        return
    if table.live:  # It was set aside as unreadable, or is another process's.
        return
    presenter, seat = click.services.presenters[table.engine.key], table.find_seat(click.user_id)
    is_dm = click.is_in_bots_dm and not table.place.private
    if not (is_dm or click.is_private):
        await click.reply.update(board_screen(table, presenter))
    elif seat is not None and table.game:
        own_screen = dm_screen if is_dm else private_screen
        extras = Extras(as_text=click.reply.as_text, language=click.reply.language)
        await click.reply.update(own_screen(table, presenter, seat, extras))


HANDLERS: Handlers = {
    Verb.MOVE: _move,
    Verb.PICK: _pick,
    Verb.LOOK: _look,
    Verb.REFRESH: lambda click: click.change(lambda table, now: table),
    Verb.RECLAIM_SEAT: lambda click: click.change(play.reclaim_seat, click.user_id),
    Verb.RESUME: _resume,
    Verb.CLAIM_WIN: lambda click: click.change(play.claim_win, click.user_id),
}
