"""The master level, and its ratings of moves."""

from dataclasses import replace

import numpy as np
import pytest

from bench.fit.games import self_play
from bench.fit.race import KNOWN, WIDTH, Race
from cogs.games.registry import GAMES
from engines.chance import Chance
from engines.computer import Level, play_at_random
from engines.contract import Setup
from engines.graduation import computer as graduation
from engines.graduation import road
from engines.graduation.race import Planner
from engines.graduation.view import Phase
from engines.make_the_shape import computer as shapes
from engines.primary import computer as primary
from engines.primary.duel import Duel
from engines.primary.search import WIN
from tests.support.make_the_shape import ENGINE as SHAPES
from tests.support.make_the_shape import position

COMPUTERS = {"primary": primary, "make-the-shape": shapes, "graduation": graduation}


def ratings(game, state, seat, effort=0.02):
    engine = GAMES[game].engine
    legal = engine.legal_actions(state, seat)
    chances = COMPUTERS[game].rate(engine.view(state, seat), legal, Chance("a", "b"), effort)
    return dict(zip(map(engine.write_action, legal), chances, strict=True))


def random_game(game, seats=2, seed="master"):
    return list(self_play(GAMES[game].engine, play_at_random, 1, seed, seats=seats))[:-1]


@pytest.mark.parametrize(
    ("game", "seats"),
    [("primary", 2), ("primary", 3), ("make-the-shape", 2), ("graduation", 2), ("graduation", 4)],
)
def test_each_action_gets_a_chance_which_no_secret_changes(game, seats):
    engine, states = GAMES[game].engine, random_game(game, seats)
    for state in [*states[:: len(states) // 4], states[-1]]:
        seat = engine.prompt(state).waiting[0]
        rated = ratings(game, state, seat, effort=0.002)
        assert all(0 <= chance <= 1 for chance in rated.values())
        assert rated == ratings(game, engine.disguise(state, seat, Chance("c", "d")), seat, effort=0.002)


def plain_minimax(position, seat, depth):
    """1 or -1 if the game is decided within the depth, by the readable rules."""
    if position.winner is not None:
        return 1 if position.winner == seat else -1
    if depth == 0:
        return 0
    steps = position.legal_steps()
    values = [plain_minimax(position.after(step), seat, depth - 1) for step in steps or [None]]
    return max(values) if position.mover == seat else min(values)


def test_primarys_search_finds_the_wins_and_losses_that_the_rules_give():
    decided = set()
    for seed in range(6):
        for game in random_game("primary", seed=str(seed))[-2:]:
            now = game.position
            results = [now.after(step) for step in now.legal_steps()]
            values = Duel(now, 2000).values(results) if results else []
            for result, value in zip(results, values, strict=True):
                if truth := plain_minimax(result, now.mover, 1):
                    decided.add(truth)
                    assert truth * value >= WIN
    assert decided == {1, -1}


def test_in_make_the_shape_only_the_block_saves_the_game():
    state = position("oo", "x", public=("stick", "eye", "fish"), scores=(36, 38))
    rated = ratings("make-the-shape", state, 0)
    assert [move for move, chance in rated.items() if chance > 0.01] == ["c1"]
    view, legal = SHAPES.view(state, 0), SHAPES.legal_actions(state, 0)
    advice = shapes.PLAYERS[Level.MASTER](view, legal, Chance("a", "b"), 0.02)
    assert SHAPES.write_action(advice.action) == "c1"


def test_a_call_is_rated_by_the_move_that_can_follow_it():
    state = position("xx", public=("stick", "eye", "fish"), scores=(38, 38), spotting=True)
    rated = ratings("make-the-shape", state, 0)
    assert rated["call stick"] == 1 > rated["call eye"]


def test_a_late_call_that_wins_is_certain():
    state = position("xx", public=("stick", "eye", "fish"), scores=(38, 38), spotting=True)
    rated = ratings("make-the-shape", SHAPES.apply(state, 0, SHAPES.read_action("c1"), 0), 0)
    assert rated["call stick a1b1c1"] == 1 > rated["call eye"]


def test_graduations_last_card_is_rated_by_who_then_wins():
    engine, card = GAMES["graduation"].engine, graduation.Card
    state = replace(
        engine.deal(Setup(engine.options_type(), 2, "seed", 0)),
        stage=2,
        phase=Phase.GREEN,
        track=((), ()),
        photo=(0, 1, 1, 0, 0, 1, *[None] * 9),
        hands=((card.SWITCH,), ()),
    )
    rated = ratings("graduation", state, 0)
    assert (rated["switch 1 3"], rated["switch 0 5"]) == (1, 0)


def test_the_race_that_trains_the_network_offers_what_the_engine_does():
    engine, compared = GAMES["graduation"].engine, set()
    race = Race(engine.components, np.random.default_rng(0))
    for state in (state for seed in "abc" for state in random_game("graduation", seed=seed)):
        view = engine.view(state, state.chooser)
        if view.phase is Phase.PURPLE or (view.phase is Phase.WALK and len(view.dice) == 2):
            planner = Planner(view)
            if any(owner is not None for owner in view.photo[3:]):
                continue  # A random player leaves the front row free, which the race never does.
            game = np.zeros((1, WIDTH), int)
            game[0, :KNOWN] = road.row(view, view.photo, planner.position)
            options, _ = race.walks(game, np.array([view.dice])) if view.dice else race.purple_plays(game)
            legal = engine.legal_actions(state, state.chooser)
            results = {
                tuple(road.row(view, view.photo, end)) for one in legal for end in planner.results(one)
            }
            assert set(map(tuple, options[:, :KNOWN].tolist())) == results
            compared.add(view.phase)
    assert compared == {Phase.WALK, Phase.PURPLE}
