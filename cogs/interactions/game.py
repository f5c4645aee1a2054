"""Clicks on a game's board, DM or private view."""

from dataclasses import dataclass

from cogs.interactions.click import Click, Handlers
from cogs.screens.game import board_screen, dm_screen, private_screen, scene_of
from cogs.screens.ids import Verb
from cogs.screens.menus import TableRequest
from cogs.screens.presenter import Play
from engines.contract import NotYourTurn, Seat
from tables import play
from tables.model import AnyTable


@dataclass
class _GoesOnInPrivate(Exception):
    """A pick on the board is answered by the player's private view, and the board is left alone."""

    seat: Seat


async def _pick(click: Click) -> None:
    stage, surface, prompt = click.stage, click.surface, click.control.prompt

    def step(table: AnyTable, now: int) -> AnyTable:
        seat = play.playing_seat(table, click.user_id)
        play.require_prompt(table, prompt)
        scene = scene_of(table, seat)
        if not scene.legal:
            raise NotYourTurn
        picked = stage.presenter.pick(scene, click.choice)
        if isinstance(picked, Play):
            if surface is not None and surface is not stage.board:
                surface.draft = (prompt, "")  # A secret action leaves the prompt, and so the draft, in place.
            return play.act(table, now, click.user_id, prompt, picked.action_text)
        if surface is None or (picked.private and surface is stage.board):
            stage.private_view(seat).draft = (prompt, picked.text)
            raise _GoesOnInPrivate(seat)
        surface.draft = (prompt, picked.text)
        return table

    try:
        await click.change(step)
    except _GoesOnInPrivate as private:
        await stage.private_view(private.seat).open(click.reply)


async def _look(click: Click) -> None:
    stage = click.stage
    await stage.private_view(stage.table.seat_of(click.user_id)).open(click.reply)


async def _resume(click: Click) -> None:
    await click.in_place(lambda: click.services.order(click.stage, TableRequest.RESUME, click.interaction))


async def show_the_end(click: Click) -> None:
    """The clicked message missed its table's end, say because its token had run out."""
    table = await click.services.tables.find(click.control.table)
    if table.live:  # Set aside, or another process's.
        return
    presenter, seat = click.services.presenters[table.engine.key], table.find_seat(click.user_id)
    in_server, message = click.interaction.guild_id is not None, click.interaction.message
    if in_server and not (message and message.flags.ephemeral):
        await click.reply.update(board_screen(table, presenter))
    elif seat is not None and table.game:
        await click.reply.update((private_screen if in_server else dm_screen)(table, presenter, seat))


HANDLERS: Handlers = {
    Verb.MOVE: lambda click: click.change(play.act, click.user_id, click.control.prompt, click.choice),
    Verb.PICK: _pick,
    Verb.LOOK: _look,
    Verb.REFRESH: lambda click: click.change(lambda table, now: table),
    Verb.RECLAIM_SEAT: lambda click: click.change(play.reclaim_seat, click.user_id),
    Verb.RESUME: _resume,
    Verb.VOTE_STOP: lambda click: click.change(play.stop, click.user_id, False),
}
