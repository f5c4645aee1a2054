"""Positions with one right choice, and what the computer players may assume."""

import pickle
from collections import Counter
from dataclasses import replace

import pytest

from engines.chance import Chance
from engines.contract import Setup
from engines.graduation.actions import Pass, PlayGreen, PlayPurple, Stand, Walk
from engines.graduation.components import FIRST_EDITION, SECOND_EDITION, Card, Deck, Options
from engines.graduation.computer import PLAYERS
from engines.graduation.playout import deal_unseen
from engines.graduation.reasons import Benefit
from engines.graduation.rules import Graduation
from tests.engines.test_graduation import LoadedDice, play, position

ENGINE = LoadedDice(SECOND_EDITION, version=2)


def advice(name, state, seed="any", engine=ENGINE):
    view, legal = engine.view(state, state.chooser), engine.legal_actions(state, state.chooser)
    return PLAYERS[name](view, legal, Chance(seed, "mind"), 1.0)


def test_the_second_edition_differs_only_in_the_points_of_green_cards():
    card_types = tuple(
        replace(card_type, points=FIRST_EDITION.cards[card_type.card].points)
        if card_type.deck is Deck.GREEN
        else card_type
        for card_type in SECOND_EDITION.card_types
    )
    assert replace(SECOND_EDITION, card_types=card_types) == FIRST_EDITION != SECOND_EDITION


def test_hard_wins_with_its_last_card():
    told = advice("hard", position("switch", "pose", photo="110 01. ... .0"))
    assert told.action in (PlayGreen(Card.SWITCH, (0, 10)), PlayGreen(Card.SWITCH, (1, 10)))
    assert (told.why.benefit, told.why.win_rate) == (Benefit.POINTS, 1)


def test_hard_keeps_its_switch_for_the_last_word_where_greedy_spends_it():
    state = position("switch pose", "pose pose pose", photo="110 001")
    assert advice("greedy", state).action.card is Card.SWITCH
    assert advice("hard", state).action == PlayGreen(Card.POSE)


def test_hard_pushes_a_rival_rather_than_its_own_pawn():
    state = play(position("back1", "pose", photo="011 001"), PlayGreen(Card.BACK_ONE, (0,)))
    assert advice("hard", state).action == Stand(5)


def test_hard_takes_the_last_place_in_the_front_row_before_a_rival_can():
    state = position("", "", photo="01.", track=((9, 23), (10, 24)))
    assert advice("hard", state).action in (Walk(23, 2), Walk(9, 1))


def test_hard_sheds_its_dearest_purple_card_at_its_last_chance():
    state = position("p1 p5", "", photo="000 11", track=((), (24,)))
    assert advice("hard", state).action == PlayPurple(Card.P5, 1, 24)


def test_the_avoider_shuns_a_green_space_and_the_seeker_heads_for_it():
    state = position("", "", track=((1,), (9,)), green=(Card.POSE,))
    assert [advice(name, state).action for name in ("avoider", "seeker")] == [Walk(1, 1), Walk(1, 2)]


def test_easy_sometimes_hoards_a_purple_card_but_never_plays_the_poor_one():
    state = position("p1 p5", "", photo="000 11", track=((), (24,)))
    chosen = {advice("easy", state, str(seed)).action for seed in range(20)}
    assert chosen == {Pass(), PlayPurple(Card.P5, 1, 24)}


def test_guessed_hands_hold_only_cards_that_are_unseen():
    played = tuple(card for card in SECOND_EDITION.deck(Deck.GREEN) if card not in (Card.SWITCH, Card.TRADE))
    state = position("switch switch switch p5", "trade trade", "trade trade switch", played=played)
    deals = {deal_unseen(ENGINE.view(state, 0), Chance("any", str(n))) for n in range(20)}
    assert len(deals) > 1
    for deal in deals:
        assert list(map(len, deal.greens)) == [3, 2, 3]
        assert Counter(deal.greens[1] + deal.greens[2]) == {Card.TRADE: 4, Card.SWITCH: 1}
        assert deal.purple_points == (3, 0, 0)


@pytest.mark.parametrize("resigns_at", [5, 60, 110])
@pytest.mark.parametrize("name", PLAYERS)
def test_a_computer_plays_four_seats_to_the_end_though_one_resigns(name, resigns_at):
    engine, computer = Graduation(SECOND_EDITION, version=2), pickle.loads(pickle.dumps(PLAYERS[name]))
    state, moves, pauses = engine.start(Setup(Options(), 4, "seed", 0)), 0, set()
    while (seat := state.chooser) is not None:
        told = computer(
            engine.view(state, seat), engine.legal_actions(state, seat), Chance("a", str(moves)), 0.05
        )
        assert told.why or name != "hard"
        pauses.add(told.pause)
        state, moves = engine.apply(state, seat, told.action, 0), moves + 1
        if moves == resigns_at:
            state = engine.resign(state, 1, 0)
    assert engine.outcome(state)[1] == 4
    assert len(pauses) == 1


def test_an_ending_says_whether_the_caller_won():
    won, lost = (play(position("pose", "pose", photo=p), PlayGreen(Card.POSE)) for p in ("01", "1.. ... 0"))
    assert [ENGINE.ending(won), ENGINE.ending(lost)] == ["a winner's Cheese", "a loser's Cheese"]
