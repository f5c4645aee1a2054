"""Make the Shape's last turn and cards, in words."""

import pytest

from engines.make_the_shape.deck import DECK
from engines.make_the_shape.view import Turn
from render.make_the_shape.wording import card_name, whole_turn
from words import ENGLISH


def test_every_card_has_a_name_of_its_own():
    assert len({card_name(card, ENGLISH) for card in DECK}) == 40


@pytest.mark.parametrize(
    ("reader", "move", "passed"),
    [
        (None, "Ann slid a1 to b1.", "Bob could not move."),
        (0, "You slid a1 to b1.", "Bob could not move."),
        (1, "Ann slid a1 to b1.", "You could not move."),
    ],
)
def test_a_turn_is_told_to_its_reader_with_all_that_followed(reader, move, passed):
    turn = Turn(seat=0, source=0, target=1, rival_passed=True, cleared=True)
    assert whole_turn(turn, ("Ann", "Bob"), reader, ENGLISH) == [
        move,
        passed,
        "No shape in 20 turns.",
        "New board, new open cards!",
    ]
