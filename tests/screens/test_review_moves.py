"""What a review says of two moves."""

import pytest

from cogs.games.registry import GAMES
from cogs.screens.game import scene_of
from engines.chance import Chance
from engines.primary.notation import read_action, read_position
from engines.primary.rules import Game
from tests.conformance import checks
from tests.support.tables import new_game


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("primary", 3, {}),
        ("figure-it", 4, {}),
        ("graduation", 3, {"short_road": True}),
        ("make-the-shape", 2, {"spotting": True, "goal": 20}),
    ],
)
def test_any_two_legal_actions_can_be_compared(game, seats, options):
    presenter, chance, sentences = GAMES[game], Chance("any", "pairs"), set()
    variant = checks.Variant(presenter, presenter.engine, presenter.engine.options_type(**options), seats)
    for table in [table for table in checks.playthrough(variant, 0) if table.live][-80:]:
        scene = scene_of(table, table.prompt.waiting[0])
        legal = scene.view.possible() if game == "figure-it" else scene.legal
        if len(legal) > 1:
            made, better = chance.shuffled(legal)[:2]
            picture, *names = presenter.show_moves(scene, made, better)
            assert picture.alt
            assert all(names)
            sentences.add(presenter.why_better(scene, made, better))
    assert len(sentences - {""}) > 1


def test_primary_names_a_piece_that_is_thrown_away():
    table = new_game("primary", 3).with_game(state=Game(read_position("c1S,f1R,g2S/a3P,b4P/c3S 3 1 6", 24)))
    scene = scene_of(table, 2)
    safe = next(
        move for move in scene.legal if 2 not in table.engine.apply(scene.view, 2, move, 0).position.out
    )
    assert "loses its piece" in GAMES["primary"].why_better(scene, read_action("c3Sc4"), safe)
