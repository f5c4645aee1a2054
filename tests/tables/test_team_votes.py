from dataclasses import replace

import pytest

from tables import lobby, play, refusals, timers, votes
from tables.clock import SECOND
from tables.erasure import without_person
from tables.storage import to_row
from tests.support.tables import loaded, new_lobby, person


def team_lobby(people, count=2, host_alone=False):
    table = lobby.set_teams(new_lobby(people=1), 0, 1, count, host_alone)
    for user_id in range(2, people + 1):
        table = lobby.join(table, 0, person(user_id))
    return table


def team_game(size):
    """With the ids of the team that is on turn, and of the other."""
    table = lobby.start(team_lobby(2 * size), 0, 1)
    [seat] = table.prompt.waiting
    return table, *([one.id for one in table.team(side).members] for side in (seat, 1 - seat))


def voted(table, voters, texts, now=0):
    for user_id, text in zip(voters, texts, strict=False):
        assert table.started.moves == 0
        table = play.act(table, now, user_id, table.prompt.number, text)
    return table


@pytest.mark.parametrize(
    ("size", "texts", "played"),
    [
        (1, "3", "3"),
        (2, "3", None),
        (2, "34", None),
        (5, "33", None),
        (5, "333", "3"),
        (5, "3453", None),
        (5, "34533", "3"),
        (6, "12333", "3"),
        (6, "1233", None),
    ],
)
def test_a_move_is_played_as_soon_as_no_other_can_reach_it(size, texts, played):
    table, voters, _ = team_game(size)
    last = voted(table, voters, texts).started.last_move
    assert (last and last.text) == played


@pytest.mark.parametrize(("first_vote", "closes"), [(5, 15), (85, 90)])
def test_the_leading_move_is_played_ten_seconds_after_the_first_vote_or_when_the_turn_ends(
    first_vote, closes
):
    table, voters, _ = team_game(7)
    table = voted(table.with_game(reminded=True), voters, "2", first_vote * SECOND)
    table = voted(table, voters, "344", (first_vote + 4) * SECOND)
    assert loaded(to_row(table), table.engine) == table
    assert timers.next_alarm(table).at == closes * SECOND
    table = timers.run_alarm(table, closes * SECOND)
    assert (table.started.last_move.text, table.started.last_move.by_timer) == ("4", False)
    assert not any(team.ballots for team in table.teams)


def test_a_tie_goes_to_either_move_whoever_was_first():
    table, voters, _ = team_game(2)
    tied = voted(table, voters, "34")
    closed = (timers.run_alarm(tied.with_game(seed=str(seed)), 10 * SECOND) for seed in range(12))
    assert {one.started.last_move.text for one in closed} == {"3", "4"}


def test_a_pause_holds_a_vote_and_only_the_host_makes_one():
    table, voters, _ = team_game(3)
    with pytest.raises(refusals.HostPauses):
        play.pause(table, 0, 2, False)
    paused = play.pause(voted(table, voters, "3"), 4 * SECOND, 1, False)
    assert timers.run_alarm(paused, 60 * SECOND) == paused
    assert timers.next_alarm(play.resume(paused, 60 * SECOND, 2, False)).at == 66 * SECOND


def test_whoever_leaves_takes_their_vote_along_and_only_the_last_resigns_the_team():
    table, (first, second, third), _ = team_game(3)
    table = play.resign(voted(table, [first, second], "34"), 0, first)
    with pytest.raises(refusals.LeftTeam):
        voted(table, [first], "3")
    with pytest.raises(refusals.NotForOneMember):
        play.leave_seat_to_computer(table, 0, second)
    table = play.resign(table, 0, third)
    assert table.started.last_move.text == "4"
    assert not play.resign(table, 0, second).live


def test_nobody_changes_sides_or_joins_past_the_hosts_lock():
    table, (member, _), _ = team_game(2)
    other = 1 - table.seat_of(member)
    for state in (table, play.resign(table, 0, member)):
        with pytest.raises(refusals.NoChangingSides):
            lobby.join(state, 0, person(member), team=other)
    with pytest.raises(refusals.Locked):
        lobby.join(replace(table, access=replace(table.access, locked=True)), 0, person(9))
    alone = lobby.start(team_lobby(3, 1, host_alone=True), 0, 1)
    with pytest.raises(refusals.NoChangingSides):
        lobby.join(alone, 0, person(1), team=1)


def test_a_lobby_can_be_arranged_anew_and_starts_only_with_somebody_in_each_team():
    table = team_lobby(7)
    assert [len(team.members) for team in lobby.set_teams(table, 0, 1, 3, False).teams] == [3, 2, 2]
    with pytest.raises(refusals.WrongPlayerCount):
        lobby.set_teams(table, 0, 1, 0, False)
    assert lobby.set_teams(team_lobby(2), 0, 1, 0, False).players == (person(1), person(2))
    with pytest.raises(refusals.EmptyTeam):
        lobby.start(lobby.join(team_lobby(2), 0, person(2), team=0), 0, 1)
    assert lobby.leave(table, 0, 1).host_id == 3


def test_a_stop_takes_most_of_the_people_and_an_erased_member_leaves_no_trace():
    table, voters, rivals = team_game(3)
    assert votes.count(table, votes.STOP).needed == 4
    table = play.stop(voted(table, voters, "3"), 0, voters[0], False)
    erased = without_person(table, 0, voters[0])
    assert {one.id for one in erased.people} == {*voters[1:], *rivals}
    assert not erased.started.votes
    assert not any(team.ballots for team in erased.teams)
