"""The screens of a game of teams, and the host's panel, at their fullest."""

from bench.phone.party import Party
from cogs.games.registry import GAMES
from cogs.screens.access import AccessRequest
from cogs.screens.ids import Verb, control_id
from cogs.screens.teams import line_ups
from words import ENGLISH

_MOVES = 6


async def tour_teams(party: Party) -> None:
    host, moderator = party.people[0], party.people[-1]
    for game, presenter in GAMES.items():
        if not (counts := [one for one in line_ups(presenter, ENGLISH) if one.isdecimal()]):
            continue
        party.move_to_new_channel()
        party.setting = game
        party.expect("lobby of teams")
        await party.slash(host, game, teams=max(counts))
        for person in party.people[1:-1]:
            await party.tap(person, Verb.JOIN)
        party.expect("who may join")
        await party.tap(host, Verb.OPTIONS)
        await party.tap(host, Verb.SET_TEAMS, max(counts))
        await party.tap(host, Verb.ACCESS, f"{AccessRequest.SHOW}=")
        party.expect("game of teams")
        await party.tap(host, Verb.START)
        await party.tap(moderator, Verb.TEAM)
        for _ in range(_MOVES):
            await _vote_apart(party)
        await party.slash(moderator, "stop")


async def _vote_apart(party: Party) -> None:
    """Each member of the team on turn votes for another move, as far as there are moves."""
    [table] = party.services.tables.in_channel(party.channel_id)
    seat, board_id = table.prompt.waiting[0], party.services.messages.board_id(table.id)
    members = [one for one in party.people if table.find_seat(one.id) == seat]
    for member, action in zip(members, table.engine.legal_actions(table.started.state, seat), strict=False):
        move = control_id(table.id, Verb.MOVE, table.engine.write_action(action), table.prompt.number)
        member.click(party.channel_id, board_id or 0, move)
        await party.rest()
    await party.wait(10)
