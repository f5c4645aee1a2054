import json
from dataclasses import replace

import pytest

from db.standings import ResultKind
from tables import lobby, play, refusals, timers, vote_out, votes
from tables.access import Access
from tables.desertions import deserters
from tables.erasure import without_person
from tables.model import Ending, Motion, MotionKind
from tables.results import outcome_of
from tables.storage import to_row
from tests.support.tables import left_alone_until, loaded, moved, mover, new_game, person, stored_data


def after_a_missed_turn(people=3):
    table = new_game(people=people)
    seat = table.prompt.waiting[0]
    table = left_alone_until(table, lambda table: table.players[seat].missed_turns)
    return table, seat, [player.id for player in table.players if player is not table.players[seat]]


@pytest.mark.parametrize(("people", "needed"), [(3, 2), (4, 2)])
def test_a_majority_of_the_others_gives_the_seat_to_a_computer_for_good(people, needed):
    table, seat, others = after_a_missed_turn(people)
    for user_id in others[:needed]:
        assert not table.players[seat].computer
        table = vote_out.vote(vote_out.vote(table, 0, others[0], seat), 0, user_id, seat)
    assert table.players[seat].computer
    assert not votes.open_motions(table)
    out = table.players[seat].id
    for step in (play.reclaim_seat, play.resign, lambda *args: play.stop(*args, moderator=False)):
        with pytest.raises(refusals.VotedOut):
            step(table, 0, out)


def test_only_the_others_vote_and_only_on_somebody_who_missed_a_turn():
    table, seat, others = after_a_missed_turn()
    for user_id, target, refusal in (
        (table.players[seat].id, seat, refusals.VoteIsAboutYou),
        (99, seat, refusals.NotSeated),
        (others[0], table.seat_of(others[1]), refusals.VoteOver),
    ):
        with pytest.raises(refusal):
            vote_out.vote(table, 0, user_id, target)


def test_nobody_is_voted_out_once_two_are_left():
    table, seat, others = after_a_missed_turn()
    assert vote_out.candidates(table) == [seat]
    assert vote_out.candidates(play.resign(table, 0, others[0])) == []


def test_a_players_own_move_ends_the_vote_on_them():
    table, seat, others = after_a_missed_turn()
    table = vote_out.vote(table, 0, others[0], seat)
    while table.prompt.waiting != (seat,):
        table = moved(table)
    assert votes.open_motions(table) == [Motion(MotionKind.VOTE_OUT, seat)]
    with pytest.raises(refusals.VoteOver):
        vote_out.vote(moved(table), 0, others[1], seat)


def test_a_take_back_needs_everybody_and_ends_with_a_no_or_a_move():
    motion = Motion(MotionKind.TAKE_BACK, 0)
    with pytest.raises(refusals.VoteOver):
        votes.cast(new_game(), 0, 2, motion)
    table = votes.cast(votes.cast(new_game(), 0, 1, motion), 0, 2, motion)
    assert not votes.count(table, motion).passed
    assert votes.count(votes.cast(table, 0, 3, motion), motion).passed
    assert not votes.open_motions(votes.withdraw(table, 0, 3, motion))
    assert not votes.open_motions(moved(table))


def test_votes_are_stored_and_those_of_a_release_still_count():
    table = play.stop(new_game(), 0, 2, moderator=False)
    assert loaded(to_row(table), table.engine) == table
    data = stored_data(table)
    data["game"]["stop_votes"] = [2]
    assert loaded(replace(to_row(table), data=json.dumps(data)), table.engine) == table
    assert not without_person(table, 0, 2).started.votes


@pytest.mark.parametrize("resumer", [1, 2])
def test_pausing_again_and_again_does_not_put_off_a_claim(resumer):
    table = new_game(people=2, seconds=None)
    late = mover(table)
    table = play.resume(play.pause(table, 0, late, False), 0, resumer, False)
    with pytest.raises(refusals.MoveBeforePause):
        play.pause(table, 0, late, False)
    assert play.pause(moved(table), 0, late, False).started.pause


def test_a_pause_that_nobody_ends_is_no_way_out_of_a_slow_game():
    table = new_game(people=2, seconds=None)
    late = mover(table)
    table = play.pause(table, 0, late, False)
    table = left_alone_until(table, lambda table: table.started.claimable or not table.live)
    assert timers.claim_opens(table) == timers.LONGEST_PAUSE + timers.CLAIM_WITHOUT_TIMER
    assert play.claim_win(table, timers.claim_opens(table), 3 - late).ending is Ending.FINISHED


def test_the_others_slow_game_goes_on_when_whoever_paused_it_is_erased():
    table = new_game(people=3, seconds=None)
    late = mover(table)
    table = play.resign(play.pause(table, 0, late, False), 0, late)
    assert without_person(table, 0, late).running


@pytest.mark.parametrize("seconds", [90, None])
def test_handing_the_seat_over_and_taking_it_back_puts_off_no_clock(seconds):
    table = left_alone_until(new_game(people=3, seconds=seconds), lambda table: table.started.reminded)
    late, alarm = mover(table), timers.next_alarm(table)
    table = play.reclaim_seat(play.leave_seat_to_computer(table, alarm.at - 2, late), alarm.at - 1, late)
    assert timers.next_alarm(table) == alarm


def test_whoever_is_overdue_cannot_pause():
    table = left_alone_until(new_game(people=2, seconds=None), lambda table: table.started.claimable)
    now = timers.claim_opens(table)
    with pytest.raises(refusals.MoveBeforePause):
        play.pause(table, now, mover(table), False)
    assert not play.claim_win(table, now, 3 - mover(table)).live


@pytest.mark.parametrize("handed_over", [False, True])
def test_being_voted_out_is_deserting_unless_the_seat_had_been_handed_over(handed_over):
    table, seat, others = after_a_missed_turn()
    out = table.players[seat].id
    table = play.leave_seat_to_computer(table, 0, out) if handed_over else table
    for user_id in others:
        table = vote_out.vote(table, 0, user_id, seat)
    assert table.players[seat].voted_out
    assert deserters(replace(table, ending=Ending.STOPPED)) == ([] if handed_over else [out])


def test_being_removed_by_a_nights_host_is_not_deserting():
    table = new_game(people=3)
    table = vote_out.follow_removals(table, 0, [table.players[1].id])
    assert table.players[1].voted_out
    assert deserters(replace(table, ending=Ending.STOPPED)) == []


def test_a_rematch_keeps_the_lock_and_the_role_and_invites_nobody_who_was_voted_out():
    table, seat, others = after_a_missed_turn()
    for user_id in others:
        table = vote_out.vote(table, 0, user_id, seat)
    table = replace(table, ending=Ending.STOPPED, access=Access(locked=True, role_id=7, invited=(1, 2, 3)))
    again = lobby.rematch(loaded(to_row(table), table.engine), table.engine, table.person(others[0]), 0, (9,))
    assert again.access == Access((9,), True, 7, tuple(others))


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_rematch_costs_nothing_to_somebody_who_never_came(has_moved):
    last = replace(new_game(people=2, seconds=None), ending=Ending.STOPPED)
    table = replace(lobby.rematch(last, last.engine, person(1), 0), openers=(2, 1))
    table = lobby.start(table, 0, 1).with_player(1, moves=int(has_moved))
    table = left_alone_until(table, lambda table: table.started.claimable)
    table = play.claim_win(table, timers.claim_opens(table), 1)
    cost = (ResultKind.RATED, [2]) if has_moved else (ResultKind.STOPPED, [])
    assert (outcome_of(table).results[1].tally, deserters(table)) == cost
