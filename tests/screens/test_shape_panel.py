"""Make the Shape's part of a message: the marks, the news, the steady layout and its text form."""

import pytest

from cogs.games.make_the_shape.presenter import MakeTheShapePresenter
from tests.support.make_the_shape import after, position
from tests.support.scenes import labels, scene_at, size_of

PRESENTER = MakeTheShapePresenter()
STICK = {"public": ("stick", "eye", "fish")}
CROWDED = position(
    *("", ".xxx", ".x.xx", ".xxxx", "..x"),
    public=("corner", "boot-left", "podium"),
    secrets=("boot-right", "eye"),
)


def panel(state, seat=None, **extras):
    return PRESENTER.panel(scene_at(PRESENTER, state, seat, state.options, **extras))


def test_a_slide_is_marked_where_it_began_and_ended():
    shown = panel(after(position("x.o"), "a1-b1"))
    assert labels(shown)[:4] == ["→", "★", "◆", "d1"]
    assert shown.news == "★ **Ann** slid a1 to b1."


def test_a_claim_marks_its_cells_and_names_the_card_that_came_for_it():
    state = after(position("xx", **STICK), "c1 stick a1b1c1")
    assert labels(panel(state))[:4] == ["✨", "✨", "✨", "d1"]
    assert state.last.new_card == state.public[0]


def test_a_new_secret_is_not_named():
    assert after(position("x.x"), "b2 bird a1c1b2").last.new_card is None


def test_all_turns_are_shown_that_were_played_while_a_player_could_not_move():
    state = after(position("ox", "x", "", "", "x", cubes=1), "a5-b5", "b5-c5", "b1-c1")
    shown = panel(state, 1)
    assert shown.news == "★ **Ann** had 3 turns.\nYou could not move."
    assert labels(shown)[:3] + labels(shown)[-5:-2] == ["◆", "→", "★", "→", "→", "★"]
    assert "slid a5 to b5" in shown.picture.words
    assert len(panel(after(state, "a1-b1"), 0).news.splitlines()) == 1


@pytest.mark.parametrize(
    ("state", "draft"),
    [
        (position(mover=None), ""),
        (position("x"), "lift a1"),
        (position("x.x"), "b2"),
        (position("xx.xx", **STICK), "c1"),
        (position(spotting=True), "call"),
        (CROWDED, "c3"),
    ],
)
def test_each_step_of_a_turn_has_five_rows_and_a_picture_of_the_same_size(state, draft):
    shown = panel(state, 0, draft=draft)
    assert len(shown.controls) == 5
    assert size_of(shown.picture) == size_of(panel(position(), 0).picture)


def test_the_board_is_drawn_only_where_it_is_not_buttons():
    shown, other = (panel(position(row)) for row in ("xo", "ox"))
    assert shown.picture.png() == other.picture.png()
    assert shown.without_controls.png() != other.without_controls.png()


@pytest.mark.parametrize(
    ("draft", "first_labels"),
    [
        ("", ["a1, your cube: slide", "b1, your rival's cube", "c1, empty: place"]),
        ("lift a1", ["a1, your cube: put it down", "b1, your rival's cube", "c1, empty"]),
    ],
)
def test_as_text_each_cell_says_what_it_holds_and_what_a_tap_does(draft, first_labels):
    shown = labels(panel(position("xo"), 0, as_text=True, draft=draft))
    assert shown[:3] == first_labels
    assert shown[5] == ("a2, empty: slide here" if draft else "a2, empty: place")


def test_as_text_a_shape_is_its_cells_in_every_rotation():
    told = panel(position(public=("corner", "eye", "fish")), 0, as_text=True).picture.words
    assert "Corner, 2 points. 2 wide and 2 high, on a1 a2 b2. Turned: a1 a2 b1; a1 b1 b2; a2 b1 b2." in told
    assert "#" not in told
