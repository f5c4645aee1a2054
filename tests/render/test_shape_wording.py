"""Make the Shape's last turn and cards, in words."""

import pytest

from engines.make_the_shape.deck import DECK
from engines.make_the_shape.view import Turn
from render.make_the_shape.wording import card_name, last_turn
from words import ENGLISH


def test_every_card_has_a_name_of_its_own():
    assert len({card_name(card, ENGLISH) for card in DECK}) == 40


@pytest.mark.parametrize(
    ("reader", "move", "passed"),
    [
        (None, "Ann slid a1 to b1.", "Bob had no move and passed."),
        (0, "You slid a1 to b1.", "Bob had no move and passed."),
        (1, "Ann slid a1 to b1.", "You had no move and passed."),
    ],
)
def test_a_turn_is_told_to_its_reader_with_all_that_followed(reader, move, passed):
    turn = Turn(seat=0, source=0, target=1, rival_passed=True, cleared=True)
    assert last_turn(turn, ("Ann", "Bob"), reader, ENGLISH) == [
        move,
        passed,
        "Nobody made a shape in 20 turns.",
        "The board is cleared, and the public shapes are new.",
    ]
