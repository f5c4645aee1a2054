"""Joining a team, in its lobby or during its game."""

from cogs.interactions.asker import member_of, person_of
from cogs.interactions.click import Click, Handlers
from cogs.interactions.opening import admit
from cogs.screens.ids import Verb
from cogs.screens.refusals import UnknownControl
from cogs.screens.teams import choose_team_screen
from tables import lobby, refusals, teams


async def offer_teams(click: Click) -> None:
    """For somebody with no seat who taps a game of teams."""
    table = click.messages.table
    table.access.require(click.user_id, member_of(click.interaction).roles)
    if not (seats := teams.open_to(table, click.user_id)):
        raise refusals.TeamIsOut
    await click.reply.private(choose_team_screen(table, seats, click.words))


async def _join(click: Click) -> None:
    messages, table = click.messages, click.messages.table
    seats = {str(seat): seat for seat in range(len(table.players))}
    if not table.teams or (click.choice and click.choice not in seats):
        raise UnknownControl
    await admit(click.services, click.reply, table.engine.key, table.place)
    joining = person_of(click.interaction), member_of(click.interaction).roles, seats.get(click.choice)
    if table.game is None:
        await click.change(lobby.join, *joining)
    elif not click.choice and len(teams.open_to(table, click.user_id)) > 1:
        await offer_teams(click)
    else:
        await click.services.tables.change(table.id, lobby.join, *joining)
        view = messages.view_of(click.user_id)
        with view.held():
            await (view.answer_in_place if click.is_private else view.answer_anew)(click.reply)


HANDLERS: Handlers = {Verb.TEAM: _join}
