from collections import Counter

import pytest

from engines.chance import Chance
from engines.contract import Setup
from engines.figure_it.components import Options
from engines.figure_it.rules import FigureIt
from engines.figure_it.state import State

ENGINE = FigureIt()


def position(*racks, face_up=(), keep_guessing=False):
    return State(racks=racks, face_down=(), face_up=face_up, keep_guessing=keep_guessing, mover=0)


def after(state, *numbers):
    for number in numbers:
        state = ENGINE.apply(state, state.mover, number, 0)
    return state


@pytest.mark.parametrize(
    ("seats", "rack", "down", "up"), [(2, 7, 7, 7), (3, 7, 7, 0), (4, 5, 4, 4), (5, 4, 4, 4)]
)
def test_the_deal(seats, rack, down, up):
    state = ENGINE.start(Setup(Options(), seats, "seed", first=1))
    assert [len(tiles) for tiles in (*state.racks, state.face_down, state.face_up)] == [rack] * seats + [
        down,
        up,
    ]
    assert ENGINE.pieces(state) == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7}
    assert ENGINE.prompt(state).waiting == (1,)


def test_a_right_guess_finds_exactly_one_tile():
    rack = ENGINE.view(after(position((5, 5, 5), (1,)), 5), 1).racks[0]
    assert (rack.faces, rack.found) == ((5, 5), (5,))


def test_a_wrong_guess_is_noted_and_ends_the_turn():
    view = ENGINE.view(after(position((5,), (1,)), 4), None)
    assert (view.racks[0].misses, view.mover) == ((4,), 1)


@pytest.mark.parametrize(("seats", "guesses"), [(2, 2), (3, 2), (4, 1), (5, 1)])
def test_guesses_in_a_turn(seats, guesses):
    state = position((5, 5, 5), *[(7,)] * (seats - 1))
    assert after(state, *[5] * (guesses - 1)).mover == 0
    assert after(state, *[5] * guesses).mover == 1


@pytest.mark.parametrize("seats", [2, 5])
def test_the_house_rule_goes_on_until_a_miss(seats):
    state = position((5, 5, 5, 6), *[(7,)] * (seats - 1), keep_guessing=True)
    assert after(state, 5, 5, 5).mover == 0
    assert after(state, 5, 5, 5, 5).mover == 1


def test_an_impossible_number_may_be_named():
    state = position((5,), (1,))
    assert 1 not in ENGINE.view(state, 0).possible()
    assert ENGINE.legal_actions(state, 0) == (1, 2, 3, 4, 5, 6, 7)


def test_the_first_without_a_hidden_tile_wins_and_fewer_tiles_rank_higher():
    assert ENGINE.outcome(after(position((5,), (1, 2), (3,), (6, 7)), 5)) == (1, 3, 2, 3)


def test_a_resigned_player_is_skipped_and_their_tiles_stay_in_sight():
    state = ENGINE.resign(position((5,), (1,), (3, 4)), 1, 0)
    assert ENGINE.view(state, 0).racks[1].faces == (1,)
    assert after(state, 7).mover == 2
    assert ENGINE.outcome(ENGINE.resign(state, 0, 0)) == (2, 3, 1)


def test_the_tally_counts_what_the_viewer_cannot_see():
    view = ENGINE.view(after(position((2, 3, 7), (1, 7, 7), face_up=(2, 4)), 3, 6), 0)
    assert view.unseen() == {1: 0, 2: 1, 3: 2, 4: 3, 5: 5, 6: 6, 7: 5}
    assert view.possible() == (2, 3, 4, 5, 7)


def test_a_spectator_sees_no_rack():
    assert [rack.faces for rack in ENGINE.view(position((5,), (1,)), None).racks] == [None, None]


def test_chance_is_sha_256_of_seed_purpose_and_count():
    # printf 'seed/deal/0' | sha256sum
    assert Chance("seed", "deal").below(1 << 64) == 0xC0263CE2BECE0E48


def test_a_shuffle_favours_no_order():
    chance = Chance("seed", "test")
    orders = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_version_1_deals_a_seed_the_same_for_ever():
    state = ENGINE.start(Setup(Options(), 2, "seed", first=0))
    assert state.racks == ((2, 3, 5, 5, 7, 7, 7), (2, 3, 4, 4, 5, 5, 6))
