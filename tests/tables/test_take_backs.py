from dataclasses import replace

import pytest

from engines.primary.notation import read_position
from engines.primary.rules import Game
from engines.puzzle import Goal
from tables import play, refusals, take_backs, vote_out, votes
from tables.model import Motion, MotionKind, PuzzleAttempt
from tables.storage import to_row
from tests.support.tables import legal_texts, loaded, moved, mover, new_game


def asked(table, user_id):
    return take_backs.ask(table, 0, user_id, table.game.take_backs)


def after_a_slip(people=2):
    before = new_game("primary", people)
    others = [player.id for player in before.players if player.id != mover(before)]
    return before, moved(before), mover(before), before.prompt.waiting[0], others


@pytest.mark.parametrize("people", [2, 3])
def test_it_takes_everybody_and_undoes_the_replies_too(people):
    before, table, asker, seat, others = after_a_slip(people)
    table = asked(moved(table), asker)
    for other in others:
        assert table.game.state != before.game.state
        table = take_backs.agree(loaded(to_row(table), table.engine), 0, other, seat)
    assert table.game.state == before.game.state
    assert (table.game.moves, table.game.votes) == (3, ())
    with pytest.raises(refusals.StalePrompt):
        play.require_prompt(table, before.prompt.number)
    with pytest.raises(refusals.StalePrompt):
        take_backs.ask(moved(table), 0, asker, 0)


def test_a_no_stands_until_the_next_move():
    _, table, asker, seat, [other] = after_a_slip()
    table = votes.withdraw(asked(table, asker), 0, other, Motion(MotionKind.TAKE_BACK, seat))
    with pytest.raises(refusals.TakeBackDeclined):
        asked(table, asker)
    assert votes.open_motions(asked(moved(table), asker))


def test_a_move_ends_the_vote():
    _, table, asker, seat, [other] = after_a_slip()
    with pytest.raises(refusals.VoteOver):
        take_backs.agree(moved(asked(table, asker)), 0, other, seat)


def test_a_rival_who_is_away_has_not_agreed():
    _, table, asker, _, [other] = after_a_slip()
    with pytest.raises(refusals.NobodyToAgree):
        asked(play.leave_seat_to_computer(table, 0, other), asker)


def test_a_move_that_knocked_its_player_out_can_be_taken_back():
    before = new_game("primary", 3).with_game(state=Game(read_position("c1S,f1R,g2S/a3P,b4P/c3S 3 1 6", 24)))
    table = play.act(before, 0, mover(before), before.prompt.number, "c3Sc4")
    assert 2 not in table.seats_still_in
    table = asked(table, mover(before))
    for player in before.players[:2]:
        table = take_backs.agree(table, 0, player.id, 2)
    assert table.game.state == before.game.state


@pytest.mark.parametrize("game", ["figure-it", "make-the-shape"])
def test_a_guess_and_a_throw_are_final(game):
    before = new_game(game, 2)
    with pytest.raises(refusals.NothingToTakeBack):
        asked(moved(before), mover(before))


def test_whoever_has_not_moved_is_told_just_that():
    table = new_game("primary", 2)
    with pytest.raises(refusals.NoMoveYet):
        asked(table, mover(table))


def test_a_puzzle_has_one_try():
    _, table, asker, _, _ = after_a_slip()
    with pytest.raises(refusals.NothingToTakeBack):
        asked(replace(table, puzzle=PuzzleAttempt(Goal(), day=1)), asker)


def test_whoever_asks_has_their_seat_back_as_if_they_had_never_handed_it_over():
    table = new_game("primary")
    seat = table.prompt.waiting[0]
    user_id = table.players[seat].id
    player = asked(play.leave_seat_to_computer(moved(table), 0, user_id), user_id).players[seat]
    assert (player.away, player.handed_over) == (False, False)


def test_in_a_rated_game_a_computer_that_holds_a_persons_seat_does_not_agree():
    _, table, asker, _, [late, other] = after_a_slip(3)
    table = play.resign(vote_out.follow_removals(table, 0, [late]), 0, other)
    while mover(table) != asker:
        seat = table.prompt.waiting[0]
        table = play.act_for_computer(table, 0, seat, table.prompt.number, legal_texts(table)[0])
    with pytest.raises(refusals.NobodyToAgree):
        asked(moved(table), asker)
