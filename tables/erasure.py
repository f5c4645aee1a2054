"""Taking a person out of what is stored, so that the others' games stay whole."""

from dataclasses import replace

from tables import play, teams, timers
from tables.model import AnyTable, Ending
from tables.players import FormerPerson


def without_person(table: AnyTable, now: int, user_id: int) -> AnyTable:
    """The seat and its moves stay, with no name, id or avatar. What keeps them out stays while it is live."""
    table = replace(table, openers=tuple(one for one in table.openers if one != user_id))
    table = replace(table, access=table.access.uninviting(user_id))
    if table.challenge and table.challenge.invited_id == user_id:
        table = replace(table, challenge=None, ending=table.ending or Ending.STOPPED)
    pause = table.game.pause if table.game else None
    if table.live and pause and pause.by == user_id and timers.pause_runs_out(table):
        # With nobody to its name, a pause closes the others' game where it would have run out.
        table = play.end_pause(table, now)
    if game := table.game:
        pause = replace(game.pause, by=None) if game.pause and game.pause.by == user_id else game.pause
        table = table.with_game(pause=pause, votes=tuple(vote for vote in game.votes if vote.by != user_id))
    if (seat := table.find_seat(user_id)) is None:
        return table
    if table.game and table.teams:
        table = replace(table, access=replace(table.access, erased=(*table.access.erased, user_id)))
    if team := table.team_of(user_id):
        table = teams.without_member(table, user_id)
        return replace(table, host_id=team.id) if table.host_id == user_id else table
    nobody = FormerPerson.in_place_of(table.players[seat], seat)
    return replace(
        table,
        players=(*table.players[:seat], nobody, *table.players[seat + 1 :]),
        host_id=nobody.id if table.host_id == user_id else table.host_id,
    )
