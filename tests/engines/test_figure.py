from dataclasses import replace

import pytest

from engines.contract import Cue, Setup
from engines.figure.components import FIGURES, PASS, Colour, Mode, Options, Question
from engines.figure.puzzles import practice
from engines.figure.rules import FigureRace, NotRacing, TokenGone
from engines.figure.view import Phase

ENGINE = FigureRace()
ONCE, MISSING, MOST = Question


def opened(state, at=0):
    """On through results and counts to the next open card, shown at `at`."""
    while not ENGINE.prompt(state).waiting:
        state = ENGINE.cue(state, Cue.SHOWN if ENGINE.awaits_showing(state) else Cue.DEADLINE, at)
    return state


def race(mode, seats, **fields):
    return replace(opened(ENGINE.start(Setup(Options(mode=mode), seats, "seed", 0))), **fields)


def right(state, die=0):
    return state.card.answer(state.dice[die])


def wrong(state):
    return next(figure for figure in FIGURES if figure not in map(state.card.answer, state.dice))


def taps(state, *answers, at=1000):
    for seat, answer in enumerate(answers):
        state = ENGINE.apply(state, seat, answer, at)
    return state


def test_different_dice_give_two_scorers_and_a_wrong_token_costs_nothing():
    state = race(Mode.BASIC, 3, dice=(ONCE, MOST), scores=(1, 1, 1))
    assert taps(state, right(state, 1), wrong(state), right(state, 0)).scores == (2, 1, 2)


def test_equal_dice_give_one_scorer_and_whoever_was_too_late_may_take_another():
    state = race(Mode.BASIC, 2, dice=(ONCE, ONCE))
    taken = taps(state, right(state))
    with pytest.raises(TokenGone):
        ENGINE.apply(taken, 1, right(state), 0)
    assert ENGINE.apply(taken, 1, wrong(state), 0).scores == (1, 0)


def test_taking_is_final():
    state = race(Mode.BASIC, 2)
    with pytest.raises(NotRacing):
        ENGINE.apply(taps(state, wrong(state)), 0, right(state), 0)


def test_a_round_ends_after_twenty_seconds_and_the_roller_moves_on():
    state = race(Mode.BASIC, 3)
    assert ENGINE.deadline(state) == 20_000
    state = ENGINE.cue(taps(state, right(state)), Cue.DEADLINE, 20_000)
    assert (state.scores, opened(state).roller) == ((1, 0, 0), 1)


def test_five_cards_win_at_once():
    state = race(Mode.BASIC, 3, scores=(4, 2, 3))
    assert ENGINE.outcome(taps(state, right(state), PASS, PASS)) == (1, 3, 2)


def test_a_shared_fifth_card_gives_a_final_with_one_die_until_one_of_the_two_is_right():
    state = race(Mode.BASIC, 3, dice=(ONCE, MISSING), scores=(4, 4, 4))
    final = opened(taps(state, right(state, 0), right(state, 1), PASS))
    assert (len(final.dice), ENGINE.prompt(final).waiting) == (1, (0, 1))
    again = opened(taps(final, wrong(final), PASS))
    assert ENGINE.outcome(taps(again, PASS, right(again))) == (2, 1, 3)


def test_in_easy_the_earliest_right_call_scores():
    state = race(Mode.EASY, 3, dice=(Colour.RED,))
    reds = sum(placed.figure.colour is Colour.RED for placed in state.card.placed)
    for seat in (2, 0, 1):
        state = ENGINE.apply(state, seat, reds if seat < 2 else 13 - reds, 0)
    assert state.scores == (1, 0, 0)


@pytest.mark.parametrize(("up", "answer", "after"), [(0, right, 1), (3, wrong, 2), (0, wrong, 0)])
def test_solo_turns_tokens_up_and_down(up, answer, after):
    state = race(Mode.SOLO, 1, scores=(up,))
    assert taps(state, answer(state)).scores == (after,)


def test_a_solo_time_is_the_sum_of_the_thinking_times():
    state = race(Mode.SOLO, 1)
    for card in range(9):
        assert ENGINE.solo_time(state) is None
        state = opened(state, at=10_000 * card)
        state = taps(state, right(state), at=10_000 * card + 1500)
    assert ENGINE.solo_time(state) == 13_500


@pytest.mark.parametrize(("cue", "charged"), [(Cue.INTERRUPTED, 0), (Cue.RESUMED, 4000)])
def test_a_restart_costs_a_solo_player_nothing_but_a_pause_does(cue, charged):
    state = race(Mode.SOLO, 1)
    afresh = ENGINE.cue(state, cue, 4000)
    assert afresh.time_spent == charged
    assert afresh.card != state.card


@pytest.mark.parametrize(("answer", "first", "second"), [(right, (5, 4), (6, 3)), (wrong, (4, 5), (3, 6))])
def test_the_duels_first_card_moves_the_middle_token(answer, first, second):
    state = race(Mode.DUEL, 2)
    state = opened(taps(state, answer(state)))
    assert (state.scores, taps(state, answer(state)).scores) == (first, second)


def test_all_nine_tokens_win_the_duel_at_once():
    state = race(Mode.DUEL, 2, scores=(8, 1))
    assert ENGINE.outcome(taps(state, right(state))) == (1, 2)


@pytest.mark.parametrize(("scores", "ranks"), [((4, 5), (2, 1)), ((4, 4), (1, 1))])
def test_after_two_minutes_more_tokens_win(scores, ranks):
    state = race(Mode.DUEL, 2, scores=scores, time_spent=100_000)
    assert ENGINE.deadline(state) == 20_000
    assert ENGINE.outcome(ENGINE.cue(state, Cue.DEADLINE, 20_000)) == ranks


def test_practice_ends_on_the_card_just_answered_and_sets_no_time():
    first = opened(practice("seed").state)
    second = opened(taps(first, right(first)))
    end = taps(second, right(second))
    view = ENGINE.view(end, 0)
    assert (view.phase, view.round, view.card, view.scores) == (Phase.RESULT, 2, second.card, (2,))
    assert (ENGINE.outcome(end), ENGINE.solo_time(end)) == ((1,), None)
