"""Small positions with one right answer, and the fast searches against the readable rules."""

from dataclasses import replace

import pytest

from engines.chance import Chance
from engines.computer import Level
from engines.contract import Cue, Setup
from engines.figure import computer as figure
from engines.figure.components import Options as FigureOptions
from engines.figure.rules import FigureRace
from engines.figure_it.reading import by_habit, chances
from engines.figure_it.rules import FigureIt
from engines.figure_it.state import State
from engines.figure_it.view import Guess
from engines.make_the_shape import computer as shapes
from engines.make_the_shape.deck import CARDS
from engines.make_the_shape.moves import completions, moved, steps
from engines.make_the_shape.search import Search
from engines.primary import computer as primary
from engines.primary.notation import read_position
from engines.primary.rules import Game, Options, Primary
from engines.primary.search import sides_of, successors
from tests.support import make_the_shape


def advice(computer, engine, state, seat, seed="seed"):
    return computer(engine.view(state, seat), engine.legal_actions(state, seat), Chance(seed, "test"), 1)


def test_a_number_that_a_rival_names_is_less_likely_to_be_on_my_rack():
    state = State(
        ((5,), (1, 2)), (5, 5, 6, 6, 6), (2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6, 6, 6, *[7] * 7), False, mover=0
    )
    odds = [
        chances(view, by_habit(view))
        for guesses in ((), (Guess(1, 6, False),))
        for view in [FigureIt().view(replace(state, guesses=guesses), 0)]
    ]
    assert odds[0] == pytest.approx({5: 0.5, 6: 0.5})
    assert odds[1][6] < 0.4


@pytest.mark.parametrize(("level", "seconds", "accuracy"), [(Level.HARD, 3, 0.95), (Level.EASY, 9, 0.7)])
def test_figures_computers_have_a_human_pace_and_accuracy(level, seconds, accuracy):
    engine = FigureRace()
    state = engine.start(Setup(FigureOptions(), 2, "seed", 0))
    for cue in (Cue.SHOWN, Cue.DEADLINE, Cue.SHOWN):
        state = engine.cue(state, cue, 0)
    state = replace(state, dice=state.dice[:1])
    answers = [advice(figure.PLAYERS[level], engine, state, 0, str(seed)) for seed in range(1000)]
    assert sum(one.pause for one in answers) / 1e6 == pytest.approx(seconds, rel=0.03)
    assert sum(one.action == state.card.answer(state.dice[0]) for one in answers) / 1000 == pytest.approx(
        accuracy, abs=0.04
    )


def test_hard_blocks_a_shape_that_would_win_the_game():
    state = make_the_shape.position("oo", "o", public=("box", "eye", "fish"), scores=(0, 38))
    one = advice(shapes.PLAYERS[Level.HARD], make_the_shape.ENGINE, state, 0)
    assert (make_the_shape.ENGINE.write_action(one.action), one.why) == ("b2", shapes.Blocks(CARDS["box"]))


def test_the_shape_search_sees_the_completions_that_the_rules_do():
    view = make_the_shape.ENGINE.view(
        make_the_shape.position("xx.o", ".x.x", "xo.x", public=("corner", "podium", "rails")), 0
    )
    search = Search(view, steps=0, breadth=1)
    for source, target in steps(*view.cubes, 12):
        made = search.moved(search.own, source, target).lacking[0] & search._through[target]
        assert made.bit_count() == len(
            completions(moved(view.cubes[0], source, target), target, view.cards(0))
        )


def test_hard_takes_the_crown_on_the_last_quiet_move():
    state = Game(read_position("b1P/f4P 1 2 23", 24))
    one = advice(primary.PLAYERS[Level.HARD], Primary(), state, 0)
    assert Primary().outcome(Primary().apply(state, 0, one.action, 0)) == (1, 2)
    assert one.why is primary.Reason.WINS


@pytest.mark.parametrize("seats", [2, 3])
def test_the_primary_search_makes_the_moves_that_the_rules_do(seats):
    engine, chance = Primary(), Chance("seed", "test")
    for _ in range(10):
        start = engine.start(Setup(Options(), seats, "seed", 0)).position
        state = Game(replace(start, duty_moves=22))  # From the second quiet move, so that it comes up often.
        while not engine.outcome(state):
            position = state.position
            following = [
                engine.apply(state, position.mover, move, 0)
                for move in engine.legal_actions(state, position.mover)
            ]
            captures, others = successors(
                sides_of(position), position.mover, position.mover == position.crown and position.quiet >= 2
            )
            assert sorted(captures + others or [sides_of(position)]) == sorted(
                sides_of(one.position) for one in following
            )
            state = chance.choice(following)


def test_hard_plays_legal_moves_as_the_crowns_duty_comes_into_sight():
    engine = Primary()
    state = Game(replace(engine.start(Setup(Options(), 2, "seed", 0)).position, quiet=9))
    for _ in range(6):
        seat = state.position.mover
        state = engine.apply(state, seat, advice(primary.PLAYERS[Level.HARD], engine, state, seat).action, 0)
    assert state.position.turn == 6
