from dataclasses import replace

import pytest

from engines.contract import Cue, Setup
from engines.figure.components import FIGURES, PASS, Colour, Mode, Options, Pace, Question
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


def test_whoever_was_too_late_for_a_token_may_take_another():
    state = race(Mode.BASIC, 2, dice=(ONCE, ONCE))
    taken = taps(state, wrong(state))
    with pytest.raises(TokenGone):
        ENGINE.apply(taken, 1, wrong(state), 0)
    assert ENGINE.apply(taken, 1, right(state), 0).scores == (0, 1)


def test_taking_is_final():
    state = race(Mode.BASIC, 2)
    with pytest.raises(NotRacing):
        ENGINE.apply(taps(state, wrong(state)), 0, right(state), 0)


def test_a_round_ends_after_twenty_seconds_and_the_roller_moves_on():
    state = race(Mode.BASIC, 3)
    state = taps(state, wrong(state))
    assert ENGINE.deadline(state) == 20_000
    assert ENGINE.cue(state, Cue.DEADLINE, 20_000).roller == 1


@pytest.mark.parametrize(
    ("pace", "at", "deadline"),
    [(Pace.QUICK, 1000, 6000), (Pace.QUICK, 18_000, 20_000), (Pace.RELAXED, 1000, 20_000)],
)
def test_a_right_answer_leaves_the_others_five_seconds_unless_the_pace_is_relaxed(pace, at, deadline):
    state = race(Mode.BASIC, 3, dice=(ONCE, MOST), pace=pace)
    state = taps(state, right(state), at=at)
    assert ENGINE.deadline(state) == deadline
    assert ENGINE.cue(state, Cue.DEADLINE, deadline).scores == (1, 0, 0)


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize(
    ("mode", "dice"), [(Mode.BASIC, (ONCE, ONCE)), (Mode.BASIC, (ONCE, MOST)), (Mode.EASY, (Colour.RED,))]
)
def test_a_round_ends_once_nothing_more_can_be_won_except_in_version_1(mode, dice, pace):
    state = race(mode, 3, dice=dice, pace=pace)
    state = taps(state, *dict.fromkeys(map(state.card.answer, dice)))
    assert (state.last is None) == (pace is Pace.VERSION_1)


def test_pauses_after_an_answer_keep_the_card_and_add_no_time():
    first = race(Mode.BASIC, 2, dice=(ONCE, MOST))
    state = opened(ENGINE.cue(taps(first, right(first)), Cue.RESUMED, 2000), at=10_000)
    state = opened(ENGINE.cue(state, Cue.RESUMED, 11_000), at=20_000)
    assert (state.card, ENGINE.deadline(state)) == (first.card, 23_000)
    state = ENGINE.apply(state, 1, right(state, 1), 20_500)
    assert [take.time for take in state.last.takes] == [1000, 3500]


def test_in_version_1_a_pause_after_an_answer_ends_the_round():
    state = opened(FigureRace(version=1).start(Setup(Options(), 2, "seed", 0)))
    state = ENGINE.cue(taps(state, right(state)), Cue.RESUMED, 2000)
    assert (state.phase, state.scores) == (Phase.RESULT, (1, 0))


def test_five_cards_win_at_once():
    state = race(Mode.BASIC, 3, scores=(2, 3, 4))
    assert ENGINE.outcome(taps(state, PASS, PASS, right(state))) == (3, 2, 1)


def test_a_shared_fifth_card_gives_a_final_with_one_die_until_one_of_the_two_is_right():
    state = race(Mode.BASIC, 3, dice=(ONCE, MISSING), scores=(4, 4, 4))
    final = opened(taps(state, right(state, 0), right(state, 1)))
    assert (len(final.dice), ENGINE.prompt(final).waiting) == (1, (0, 1))
    again = opened(taps(final, wrong(final), PASS))
    assert ENGINE.outcome(taps(again, PASS, right(again))) == (2, 1, 3)


def test_in_easy_the_earliest_right_call_scores():
    state = race(Mode.EASY, 3, dice=(Colour.RED,))
    reds = sum(placed.figure.colour is Colour.RED for placed in state.card.placed)
    for seat in (2, 0):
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
