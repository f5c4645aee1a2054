"""Judging a finished game."""

from dataclasses import replace

import pytest

from bench.review import play
from cogs.games.registry import GAMES
from engines.chance import Chance
from engines.computer import Level
from engines.contract import Cue, Setup
from engines.figure.components import PASS, Mode, Options, Question
from engines.figure.rules import choices
from engines.figure.tally import Tally, tallies_of
from engines.figure_it.rating import _handed_on
from engines.log import TAKE_BACK, Move, follow
from engines.review import Mistake, Review, Reviewer, decisions_of, first_looks, review_of

RATED = [key for key, presenter in GAMES.items() if presenter.reviewer]


def test_what_was_taken_back_is_left_out_and_the_timers_move_is_not_judged():
    engine = GAMES["primary"].engine
    state, reversible = engine.start(Setup(engine.options_type(), 2, "seed", 0)), None
    states = [(None, state)]
    for seat, is_back in ((0, False), (1, False), (0, False), (1, True), (1, False)):
        text = TAKE_BACK if is_back else engine.write_action(engine.legal_actions(state, seat)[0])
        move = Move(seat, text, 0, by_timer=len(states) == 5)
        state, reversible = follow(engine, state, reversible, move)
        states.append((move, state))
    assert [(one.number, one.is_judged) for one in decisions_of(engine, states)] == [(1, True), (5, False)]


@pytest.mark.parametrize("game", RATED)
def test_other_secrets_would_give_the_same_verdict(game):
    engine, reviewer = GAMES[game].engine, GAMES[game].reviewer
    decisions = play(game, (Level.EASY, Level.EASY), "secrets")[0][3::9][:4]
    twins = [replace(one, state=engine.disguise(one.state, one.seat, Chance("a", "b"))) for one in decisions]
    hasty = replace(reviewer, seconds=50, least_loss=0.01)
    assert review_of(engine, hasty, twins) == review_of(engine, hasty, decisions)


def test_a_loss_that_the_second_look_does_not_confirm_is_no_mistake():
    engine, decisions = GAMES["figure-it"].engine, play("figure-it", (Level.EASY, Level.EASY), "any")[0][:2]
    real = engine.view(decisions[1].state, decisions[1].seat)

    def rate(view, actions, chance, effort):
        is_first_look = len(actions) == 7
        return [0.2 if is_first_look or view == real else 0.7] + [0.7] * (len(actions) - 1)

    review = review_of(engine, Reviewer(rate, 1), decisions)
    assert [(one.number, one.chance_after, one.chance_if_better) for one in review.mistakes] == [
        (2, 0.2, 0.7)
    ]
    assert review.chances == {1: 0.7, 2: 0.2}


def test_a_long_game_gets_no_more_work_than_a_short_one():
    engine, decisions = GAMES["figure-it"].engine, play("figure-it", (Level.EASY, Level.EASY), "any")[0]
    work = [
        sum(look.effort for look in first_looks(engine, Reviewer(None, 1), decisions * n)) for n in (1, 9)
    ]
    assert work[0] == pytest.approx(work[1])


def test_the_readers_own_mistakes_are_chosen_first_and_shown_in_order():
    mistakes = [Mistake(number, seat, "", 1, number / 10) for number, seat in enumerate((2, 2, 1, 1, 1, 0))]
    review = Review({}, tuple(mistakes))
    assert [one.number for one in review.turning_points()] == [0, 1, 2]
    assert [one.number for one in review.turning_points([[0], [0, 1]])] == [2, 3, 5]


@pytest.mark.parametrize("race", [(1, 1), (3, 5), (2, 2, 4), (1, 2, 3, 2, 1)])
def test_somebody_wins_figure_its_race(race):
    assert sum(_handed_on(race, 2)) == pytest.approx(1)


def test_figure_counts_a_right_answer_for_its_question_and_a_wrong_one_for_both():
    engine = GAMES["figure"].engine
    state = replace(engine.start(Setup(Options(), 3, "seed", 0)), dice=(Question.ONCE, Question.MISSING))
    for cue in (Cue.SHOWN, Cue.DEADLINE, Cue.SHOWN):
        state = engine.cue(state, cue, 3000)
    right = [state.card.answer(die) for die in state.dice]
    wrong = next(answer for answer in choices(Mode.BASIC) if answer not in right)
    for seat, answer in enumerate((right[1], wrong, PASS)):
        state = engine.apply(state, seat, answer, 4200)
    assert tallies_of([engine.view(state, None)] * 2) == {
        (0, Question.MISSING): Tally((1200,)),
        (1, Question.ONCE): Tally(wrong=1),
        (1, Question.MISSING): Tally(wrong=1),
    }
