import itertools
from dataclasses import replace

import pytest
from pydantic import TypeAdapter

from engines.chance import Chance
from engines.contract import IllegalAction, Setup
from engines.make_the_shape.components import Options
from engines.make_the_shape.deck import CARDS, DECK
from engines.make_the_shape.moves import completions
from engines.make_the_shape.rules import MakeTheShape
from tests.support.make_the_shape import ENGINE, after, position

STICK = {"public": ("stick", "eye", "fish")}


def offered(state, beginning, seat=0):
    texts = map(ENGINE.write_action, ENGINE.legal_actions(state, seat))
    return [text for text in texts if text.split()[0] == beginning]


def turns_of(rows):
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield rows


@pytest.mark.parametrize("card", DECK, ids=lambda card: card.id)
def test_a_card_matches_in_four_rotations_and_mirrored_only_if_that_is_the_same_shape(card):
    own = list(turns_of(card.rows.split("/")))
    mirrored = list(turns_of([row[::-1] for row in card.rows.split("/")]))
    for rows in own + mirrored:
        for top, left in itertools.product(range(6 - len(rows)), range(6 - len(rows[0]))):
            cells = [
                5 * (top + y) + left + x
                for y, row in enumerate(rows)
                for x, mark in enumerate(row)
                if mark == "#"
            ]
            for target in cells:
                assert len(completions(sum(1 << cell for cell in cells), target, [card])) == (rows in own)


def test_the_deck_has_forty_different_shapes_with_six_mirror_twins():
    def kind(rows):
        return tuple(min(turns_of(rows)))

    kinds = {kind(card.rows.split("/")) for card in DECK}
    twins = [rows for rows in kinds if kind([row[::-1] for row in rows]) in kinds - {rows}]
    assert (len(kinds), len(twins)) == (40, 12)


def test_the_challenges():
    state = ENGINE.start(Setup(Options(high_cards=True, secrets_only=True, fewer_cubes=True), 2, "seed", 0))
    assert (state.public, len(state.deck), ENGINE.view(state, 0).stock(0)) == ((), 18, 8)
    assert min(CARDS[card].points for card in state.deck + state.secrets) == 5


@pytest.mark.parametrize(
    ("throws", "starter"), [("rock scissors", 0), ("rock paper", 1), ("scissors paper", 0)]
)
def test_the_winner_of_the_throws_starts(throws, starter):
    state = ENGINE.start(Setup(Options(), 2, "seed", 0))
    for seat, throw in enumerate(throws.split()):
        state = after(state, throw, seat=seat)
    assert state.mover == starter


def test_after_a_fifth_tie_a_lot_decides():
    state = ENGINE.start(Setup(Options(), 2, "seed", 0))
    for _ in range(5):
        assert state.mover is None
        state = after(after(state, "rock", seat=0), "rock", seat=1)
    assert state.mover in (0, 1)


def test_a_claim_scores_returns_just_its_cubes_and_replaces_its_card():
    state = position("xx..x", **STICK)
    claimed = after(state, "c1 stick a1b1c1")
    assert (claimed.scores, claimed.cubes, claimed.piles) == ((2, 0), (0b10000, 0), (("stick",), ()))
    assert claimed.public == (state.deck[0], "eye", "fish")


def test_a_public_shape_must_be_claimed_but_the_secret_may_stand_in_or_be_kept():
    assert offered(position("xx", **STICK), "c1") == ["c1 stick a1b1c1"]
    assert offered(position("x.x"), "b2") == ["b2 bird a1c1b2", "b2"]
    assert offered(position("xx", "..x", secrets=("corner", "slope"), **STICK), "c1") == [
        "c1 stick a1b1c1",
        "c1 corner b1c1c2",
    ]


def test_a_declined_shape_scores_when_it_is_made_anew():
    state = after(position("x.x"), "b2", "e5", "b2-b3", "e4")
    assert offered(state, "b3-b2") == ["b3-b2 bird a1c1b2", "b3-b2"]


def test_the_first_to_the_goal_wins_at_once():
    assert ENGINE.outcome(after(position("xx", scores=(38, 39), **STICK), "c1 stick a1b1c1")) == (1, 2)


def test_a_player_without_a_move_is_passed():
    state = after(position("oox", "xx", cubes=2, mover=0), "c1-d1")
    assert state.mover == 1
    state = after(position("oo.x", "xx", cubes=2), "d1-c1")
    assert (state.mover, state.last.rival_passed, state.quiet) == (0, True, 2)


@pytest.mark.parametrize("quiet", [19, 39])
def test_twenty_quiet_turns_clear_the_board_twice_and_then_end_the_game(quiet):
    state = position("x", "o", quiet=quiet)
    cleared = after(state, "e5")
    assert (cleared.cubes, cleared.secrets, cleared.mover) == ((0, 0), state.secrets, 1)
    assert (cleared.public, cleared.deck[-3:]) == (state.deck[:3], state.public)
    assert ENGINE.outcome(after(position(quiet=59, scores=(3, 5)), "a1")) == (2, 1)
    assert ENGINE.outcome(after(position(quiet=59), "a1")) == (1, 1)


def test_an_empty_deck_is_made_from_both_piles_less_the_card_just_claimed():
    state = after(
        position("xx", deck=(), piles=(("box",), ("cup",)), scores=(4, 5), **STICK), "c1 stick a1b1c1"
    )
    assert {state.public[0], *state.deck} == {"box", "cup"}
    assert (state.piles, state.scores) == ((("stick",), ()), (6, 5))


def test_when_spotting_an_early_call_claims_what_the_move_then_makes():
    state = position("xx", spotting=True, **STICK)
    assert offered(state, "c1") == ["c1"]
    called = after(state, "call stick")
    assert (offered(called, "c1"), offered(called, "call")) == (["c1 stick a1b1c1"], [])
    assert offered(after(called, "e5"), "call") == []


def test_a_late_call_works_until_the_rival_moves_or_the_board_is_cleared():
    state = position("xx", spotting=True, **STICK)
    moved = after(state, "c1")
    claimed = after(moved, "call stick a1b1c1", seat=0)
    assert (claimed.scores, claimed.mover, claimed.quiet) == ((2, 0), 1, 0)
    assert offered(after(replace(state, quiet=19), "c1"), "call") == []
    for too_late in (after(moved, "e5"), after(moved, "call eye", seat=0)):
        with pytest.raises(IllegalAction):
            after(too_late, "call stick a1b1c1", seat=0)
    with pytest.raises(IllegalAction):
        after(moved, "call stick a1b1c1", seat=1)


def test_the_timer_never_claims_a_secret():
    state = position("x.x", "", "x.x")
    legal = ENGINE.legal_actions(state, 0)
    assert any(move.claim for move in legal)
    assert not any(
        ENGINE.timeout_action(ENGINE.view(state, 0), legal, Chance(str(n), "t")).claim for n in range(200)
    )


def test_version_1_ends_at_the_second_stretch():
    start = MakeTheShape(version=1).start(Setup(Options(), 2, "seed", 0))
    assert ENGINE.outcome(after(replace(start, mover=0, quiet=39), "a1")) == (1, 1)


def test_a_state_that_was_stored_with_a_cards_name_still_loads():
    state = after(position("xx", public=("stick", "eye", "fish")), "c1 stick a1b1c1")
    adapter = TypeAdapter(MakeTheShape.state_type)
    stored = adapter.dump_python(state, mode="json")
    stored["last"]["claimed"]["card"]["name"] = "Stick"
    assert adapter.validate_python(stored) == state
