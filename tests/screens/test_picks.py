"""A move of several taps: what each pick comes to."""

from dataclasses import replace

import pytest

from cogs.games.make_the_shape.presenter import MakeTheShapePresenter
from cogs.screens.presenter import Draft, Extras, Play
from engines.contract import IllegalAction, NotYourTurn
from tests.support.make_the_shape import position
from tests.support.scenes import scene_at

PRESENTER = MakeTheShapePresenter()
STICK = {"public": ("stick", "eye", "fish")}


def scene_of(state, seat=0):
    return scene_at(PRESENTER, state, seat, state.options)


@pytest.mark.parametrize(
    ("choice", "outcome"),
    [
        ("e5", Play("e5")),
        ("lift a1", Draft("lift a1", private=False)),
        ("a1-a2", Play("a1-a2")),
        ("c1", Draft("c1", private=True)),
        ("back", Draft("", private=False)),
    ],
)
def test_a_pick_plays_is_a_step_or_goes_back(choice, outcome):
    assert PRESENTER.pick(scene_of(position("xx.xx", **STICK)), choice) == outcome


def test_a_pick_that_is_not_final_is_a_step_even_if_one_action_is_left():
    assert PRESENTER.pick(scene_of(position("xo")), "lift a1") == Draft("lift a1", private=False)


@pytest.mark.parametrize("choice", ["a1", "lift b1", "lift", "nonsense", ""])
def test_a_pick_that_leads_to_no_legal_action_is_refused(choice):
    with pytest.raises(IllegalAction):
        PRESENTER.pick(scene_of(position("xo")), choice)


def test_out_of_turn_a_pick_is_refused_and_going_back_leaves_the_board_alone():
    scene = scene_of(position("xo"), seat=1)
    with pytest.raises(NotYourTurn):
        PRESENTER.pick(scene, "lift b1")
    assert PRESENTER.pick(scene, "back") == Draft("", private=True)


@pytest.mark.parametrize(
    ("draft", "actions"),
    [("", []), ("lift e5", []), ("c1", ["c1 stick a1b1c1", "c1 stick b1c1d1", "c1 stick c1d1e1"])],
)
def test_a_draft_narrows_the_legal_actions(draft, actions):
    scene = replace(scene_of(position("xx.xx", **STICK)), extras=Extras(draft=draft))
    assert [PRESENTER.engine.write_action(action) for action in PRESENTER.drafted(scene)] == actions
