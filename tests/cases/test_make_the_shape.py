import pytest

from engines.contract import IllegalAction, UnreadableAction
from engines.make_the_shape.components import CELL_NAMES, cells_of
from tests.support.make_the_shape import ENGINE, position


def test_case(case):
    seat = "xo".index(case["mover"])
    secrets = (case["secrets"]["x"], case["secrets"]["o"])
    state = position(*case["board"], public=case["public"], secrets=secrets, mover=seat, cubes=case["cubes"])
    legal = ENGINE.legal_actions(state, seat)
    if case["move"] == "pass":  # The engine passes for a player who has no move.
        assert case["legal"] == (legal == ())
        return

    move = read_move(case["move"])
    ways = [way for way in legal if move and (way.source, way.target) == (move.source, move.target)]
    assert bool(ways) == case["legal"]
    found = [
        (way.claim.card, sorted(CELL_NAMES[cell] for cell in cells_of(way.claim.cells)))
        for way in ways
        if way.claim
    ]
    assert sorted(found) == sorted((one["card"], sorted(one["cells"])) for one in case["completions"])
    for way in ways:
        after = ENGINE.apply(state, seat, way, 0)
        assert after.piles[seat] == ((way.claim.card,) if way.claim else ())
    if move and not ways:
        with pytest.raises(IllegalAction):
            ENGINE.apply(state, seat, move, 0)


def read_move(text):
    try:
        return ENGINE.read_action(text)
    except UnreadableAction:  # A cell off the board.
        return None
