"""Who is in which team. `tables/team_votes.py` says how a team comes to its move."""

from dataclasses import replace

from engines.contract import AnyEngine, Seat
from tables import refusals
from tables.model import AnyTable
from tables.players import TEAM_NAMES, Computer, Person, Player, Team


def are_offered(engine: AnyEngine) -> bool:
    """A race leaves no time for a vote."""
    return not engine.real_time


def arrange(table: AnyTable, count: int, host_alone: bool) -> AnyTable:
    """Deal a lobby's people into so many teams, or with none, give each a seat. Computers that fit stay."""
    allowed = table.engine.seat_counts(table.options)
    if table.challenge or not (are_offered(table.engine) and 0 <= count <= min(allowed[-1], len(TEAM_NAMES))):
        raise refusals.BadOption
    alone = [one for one in table.people if not count or (host_alone and one.id == table.host_id)]
    together = [_as_member(one) for one in table.people if one not in alone]
    seated: list[Player] = [
        *alone,
        *(Team.numbered(number, tuple(together[number::count])) for number in range(count)),
    ]
    if len(seated) > allowed[-1]:
        raise refusals.WrongPlayerCount(allowed)
    computers = [player for player in table.players if isinstance(player, Computer)]
    return replace(table, players=(*seated, *computers)[: allowed[-1]])


def open_to(table: AnyTable, user_id: int) -> list[Seat]:
    """The teams that somebody can join. Once there are secrets, whoever has left one has no other."""
    seats = [seat for seat, player in enumerate(table.players) if isinstance(player, Team)]
    if table.game is None:
        return seats
    own = table.find_seat(user_id)
    return [seat for seat in seats if seat in table.seats_still_in and own in (None, seat)]


def join(table: AnyTable, person: Person, seat: Seat | None = None) -> AnyTable:
    """With no seat, the smallest team."""
    own, seats = table.find_seat(person.id), open_to(table, person.id)
    if own is not None:
        is_in = not table.person(person.id).gone
        if table.game and is_in and seat in (None, own):
            return table
        if table.game and (is_in or seat not in (None, own)):
            raise refusals.NoChangingSides
        if not table.game and (seat in (None, own) or not table.team_of(person.id)):
            raise refusals.AlreadySeated
        table = without_member(table, person.id)
    if seat is None:
        seat = min(seats, key=lambda seat: len(table.team(seat).playing), default=None)
    if seat is None or seat not in seats:
        raise refusals.TeamIsOut
    return table.with_player(seat, members=(*table.team(seat).members, _as_member(person)))


def leave_game(table: AnyTable, user_id: int) -> AnyTable:
    """They stay listed, since they have seen the team's secrets."""
    return _without_vote(table, user_id).with_person(user_id, resigned=True)


def without_member(table: AnyTable, user_id: int) -> AnyTable:
    table, seat = _without_vote(table, user_id), table.seat_of(user_id)
    return table.with_player(
        seat, members=tuple(one for one in table.team(seat).members if one.id != user_id)
    )


def for_rematch(team: Team, host: Person) -> Team:
    """Those who never voted are left out, or each move would wait for them."""
    stayed = (one for one in team.members if one.id == host.id or (one.moves and not one.gone))
    return Team(team.id, team.name, tuple(map(_as_member, stayed)))


def _without_vote(table: AnyTable, user_id: int) -> AnyTable:
    seat = table.seat_of(user_id)
    return table.with_player(
        seat, ballots=tuple(one for one in table.team(seat).ballots if one.by != user_id)
    )


def _as_member(person: Person) -> Person:
    """No picture shows a member's avatar, and the table is stored again with every vote."""
    return Person(person.id, person.name, language=person.language)
