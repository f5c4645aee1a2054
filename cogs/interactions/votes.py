"""Clicks on a table's votes."""

from collections.abc import Callable

from cogs.interactions.click import Click, Handlers, Step
from cogs.screens.ids import Verb
from cogs.screens.screen import screen
from cogs.screens.votes import UNDER_MORE, read_motion, take_back_screen, vote_note
from tables import play, take_backs, vote_out, votes
from tables.model import AnyTable, Motion, MotionKind

_STEPS: dict[MotionKind, Step] = {
    MotionKind.STOP: lambda table, now, user_id, seat: play.stop(table, now, user_id, moderator=False),
    MotionKind.VOTE_OUT: vote_out.vote,
    MotionKind.TAKE_BACK: take_backs.agree,
}
"""Each takes the voter's id and the motion's seat."""


async def _vote(click: Click) -> None:
    motion = read_motion(click.messages.table, click.choice)
    await _change(
        click, lambda table: vote_note(table, motion, click.words), _STEPS[motion.kind], motion.seat
    )


async def _vote_no(click: Click) -> None:
    motion = read_motion(click.messages.table, click.choice)
    await _change(click, lambda table: click.words("Your vote is taken back."), votes.withdraw, motion)


async def _ask_to_take_back(click: Click) -> None:
    control, user_id = click.control, click.user_id
    table = await click.services.tables.change(control.table, take_backs.ask, user_id, control.prompt)
    await click.show(take_back_screen(table, table.seat_of(user_id), click.words))


async def _change(
    click: Click, note: Callable[[AnyTable], str], step: Step, about: Motion | int | None
) -> None:
    """A message that shows the game is brought up to date. More gives way to the note."""
    if click.control.prompt == UNDER_MORE:
        table = await click.services.tables.change(click.control.table, step, click.user_id, about)
        await click.show(screen(note(table)))
    else:
        await click.change(step, click.user_id, about)


HANDLERS: Handlers = {Verb.VOTE: _vote, Verb.VOTE_NO: _vote_no, Verb.TAKE_BACK: _ask_to_take_back}
