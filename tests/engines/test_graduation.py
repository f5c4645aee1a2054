"""The rules that the cases leave out: ties, resigning, chance, secrets and the timer."""

from collections import Counter
from dataclasses import replace

import pytest

from engines.chance import Chance
from engines.contract import Setup
from engines.graduation.actions import Pass, PlayGreen, PlayPurple, Stand, Trade, Walk
from engines.graduation.components import FIRST_EDITION, SECOND_EDITION, Card, Deck, Options
from engines.graduation.news import Stuck, TurnNews
from engines.graduation.puzzles import practice
from engines.graduation.rules import Graduation
from engines.graduation.state import State
from engines.graduation.view import Phase


class LoadedDice(Graduation):
    def roll(self, state):
        return 1, 2


ENGINE = LoadedDice(FIRST_EDITION, version=1)


def position(*hands, photo="", track=None, engine=ENGINE, seed="seed", **fields):
    """Seat 0 is on turn. `photo` has a seat or a dot for each place, with a space between rows."""
    places = photo.replace(" ", "").ljust(15, ".")
    state = State(
        seed=seed,
        hands=tuple(FIRST_EDITION.in_order(tuple(map(Card, hand.split()))) for hand in hands),
        purple=(),
        green=(),
        track=track or ((),) * len(hands),
        photo=tuple(None if mark == "." else int(mark) for mark in places),
        mover=0,
        stage=1 if track else 2,
    )
    return engine.settle(replace(state, **fields))


def play(state, *actions):
    for action in actions:
        state = ENGINE.apply(state, state.chooser, action, 0)
    return state


def test_each_deck_has_55_cards():
    assert [len(FIRST_EDITION.deck(deck)) for deck in Deck] == [55, 55]


def test_of_equal_totals_the_one_with_fewer_points_from_the_photo_wins():
    state = play(position("pose", "friend", photo="1.. 0.."), PlayGreen(Card.POSE))
    assert [ENGINE.reveal(state).score(seat).total for seat in (0, 1)] == [2, 2]
    assert ENGINE.outcome(state) == (2, 1)


def test_a_tie_in_both_is_a_shared_win():
    state = play(position("pose p3", "friend", "pose", photo="012"), PlayGreen(Card.POSE))
    assert ENGINE.outcome(state) == (1, 1, 3)


def test_the_photo_is_taken_at_once_if_nobody_holds_green():
    state = play(position("p1", "", photo="1", track=((24,), ())), Walk(24, 1), Stand(3))
    assert (state.phase, state.cheese, ENGINE.outcome(state)) == (Phase.OVER, None, (2, 1))


def test_the_last_to_arrive_is_skipped_without_green_and_ends_nothing():
    state = play(position("", "", "pose", photo="12", track=((24,), (), ())), Walk(24, 1), Stand(3))
    assert (state.stage, ENGINE.prompt(state).waiting) == (2, (2,))


def test_a_lone_pose_is_not_played_for_its_holder():
    assert ENGINE.prompt(position("pose", "pose")) == ENGINE.prompt(position("back1", "pose", photo="01"))


def test_a_turn_in_which_blocks_allow_no_move_is_told():
    state = position("", "", track=((0,), (1, 1, 1)))
    assert state.news[0].events == (Stuck((1, 2)),)
    assert state.chooser == 1


def test_a_cascade_is_one_turn_and_asks_each_owner():
    state = position("back1 pose", "pose", "pose", photo="1.. 222")
    first = play(state, PlayGreen(Card.BACK_ONE, (0,)))
    second = play(first, Stand(4))
    assert [ENGINE.prompt(s).waiting for s in (state, first, second)] == [(0,), (1,), (2,)]
    assert {ENGINE.prompt(s).turn for s in (state, first, second)} == {0}


def trade(seed):
    state = position("trade back1", "p5 pose pose switch", "pose", seed=seed)
    return play(state, Trade(1, Card.BACK_ONE))


def test_a_trade_takes_any_green_card_alike_and_never_the_gift():
    taken = Counter(trade(str(seed)).hands[0] for seed in range(300))
    assert set(taken) == {(Card.POSE,), (Card.SWITCH,)}
    assert 170 < taken[Card.POSE,] < 230


def test_only_the_two_traders_know_the_cards():
    state = trade("seed")
    assert [len(ENGINE.view(state, seat).exchanges) for seat in (0, 1, 2, None)] == [1, 1, 0, 0]


def test_the_dice_are_fair_and_follow_from_the_seed():
    engine, state = Graduation(FIRST_EDITION, version=1), position("pose", "pose")
    rolls = [engine.roll(replace(state, turn=turn)) for turn in range(1800)]
    assert len(set(rolls)) == 36
    assert all(520 < count < 680 for count in Counter(sum(rolls, ())).values())
    assert rolls[:20] != [engine.roll(replace(state, turn=turn, seed="other")) for turn in range(20)]


def test_a_disguise_deals_anew_all_but_the_viewers_hand():
    state = replace(trade("seed"), green=FIRST_EDITION.deck(Deck.GREEN))
    twins = [ENGINE.disguise(state, 2, Chance("any", str(n))) for n in range(10)]
    assert {twin.hands[2] for twin in twins} == {state.hands[2]}
    for secret in (lambda s: s.seed, lambda s: s.hands[1], lambda s: s.green, lambda s: s.exchanges):
        assert len(set(map(secret, twins))) > 1


def test_resigning_on_turn_finishes_it_with_the_first_options():
    state = position("p1 pose", "", "", track=((0, 24), (5,), (6,)))
    state = ENGINE.resign(state, 0, 0)
    assert [(event.origin, event.end) for event in state.news[0].events[:2]] == [(0, 1), (24, 25)]
    assert (state.photo[0], state.track, state.hands[0]) == (0, ((), (5,), (6,)), ())
    assert (state.played, state.chooser) == ((), 1)


def test_resigning_out_of_turn_takes_effect_when_the_turn_ends():
    state = position("p1", "pose", "", track=((0,), (5,), (6,)))
    resigned = ENGINE.resign(state, 1, 0)
    assert ENGINE.prompt(resigned) == ENGINE.prompt(state)
    state = play(resigned, Walk(0, 1), PlayPurple(Card.P1, 1, 5))
    assert (state.track[1], state.hands[1], state.chooser) == ((), (), 2)


def test_a_resigned_players_pawn_takes_the_frontmost_leftmost_place():
    state = ENGINE.resign(position("back1 pose", "pose", "pose", photo="1"), 1, 0)
    state = play(state, PlayGreen(Card.BACK_ONE, (0,)))
    assert (state.photo[3], state.cheese, state.chooser) == (1, None, 2)


def test_a_resignation_that_empties_the_track_begins_the_photo_with_the_last_to_arrive():
    state = position("", "pose", "pose", photo="12", track=((1,), (), ()), last_placed=2)
    state = ENGINE.resign(state, 0, 0)
    assert (state.stage, state.chooser) == (2, 2)


def test_the_last_player_left_wins_and_no_pawn_is_left_in_the_air():
    state = play(position("back1 pose", "pose", "pose", photo="1.. 222"), PlayGreen(Card.BACK_ONE, (0,)))
    state = ENGINE.resign(ENGINE.resign(state, 2, 0), 0, 0)
    assert ENGINE.outcome(state) == (2, 1, 3)
    assert state.photo[3:7] == (1, 2, 2, 2)


@pytest.mark.parametrize(
    ("state", "expected"),
    [
        (position("back1 pose", "pose", photo="01"), PlayGreen(Card.POSE)),
        (position("p2", "", track=((), (9,))), Pass()),
        (play(position("", "", track=((24,), (1,))), Walk(24, 1)), Stand(0)),
    ],
)
def test_the_timer_does_its_player_no_harm(state, expected):
    legal = ENGINE.legal_actions(state, 0)
    assert ENGINE.timeout_action(ENGINE.view(state, 0), legal, Chance("any", "timer")) == expected


def test_other_components_make_another_game():
    short = Graduation(replace(FIRST_EDITION, track=".g"), version=2)
    state, chance = short.start(Setup(Options(), 2, "seed", 0)), Chance("any", "players")
    while state.chooser is not None:
        assert all(space <= 2 for pawns in state.track for space in pawns)
        state = short.apply(state, state.chooser, chance.choice(short.legal_actions(state, state.chooser)), 0)
    assert Counter(state.photo) == {None: 9, 0: 3, 1: 3}


def test_practice_is_the_same_position_for_every_seed_and_its_tip_solves_it():
    engine = Graduation(SECOND_EDITION, version=2)
    for seed in map(str, range(1200)):
        puzzle = practice(seed)
        view = engine.view(puzzle.state, 0)
        assert (view.chooser, view.phase, view.walked, view.hand) == (0, Phase.WALK, None, ()), seed
        assert (view.dice, view.news) == ((2, 5), (TurnNews(0, 0, (2, 5)),)), seed
        arrived = engine.apply(puzzle.state, 0, Walk(20, 5), 0)
        front, second = (engine.score(engine.apply(arrived, 0, Stand(place), 0), 0) for place in (0, 3))
        assert front >= puzzle.goal.score > second, seed
