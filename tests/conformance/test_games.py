"""Every registered game, in every player count and option."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from cogs.games.registry import GAMES
from render.picture import Picture
from tests.conformance.checks import CHECKS, playthrough, received_by, sample, variants

PRESENTERS = list(GAMES.values())
VARIANTS = [variant for presenter in PRESENTERS for variant in variants(presenter)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_random_game_keeps_the_contract(variant, seed):
    tables = playthrough(variant, seed, resigning=seed % 2 == 1)
    for check in CHECKS:
        check(variant, tables)


@pytest.fixture(scope="module")
def other_process():
    """It has only what is pickled for it: no cache of this process, and another seed for hashes."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize("variant", [*VARIANTS[::7], *VARIANTS[-1:]], ids=str)
def test_pictures_are_small_and_follow_from_their_fields_alone(variant, other_process):
    for table in sample(playthrough(variant, 0), 2):
        pictures = {
            b
            for screen in received_by(variant.presenter, table, 0)
            for b in screen.blocks
            if isinstance(b, Picture)
        }
        assert pictures
        for picture in pictures:
            assert picture.png() == other_process.submit(picture.png).result()
            assert len(picture.png()) < 80_000


@pytest.mark.parametrize("presenter", PRESENTERS, ids=lambda presenter: presenter.engine.key)
def test_the_lobby_offers_every_option(presenter):
    assert {setting.field for setting in presenter.settings} == set(
        presenter.engine.options_type.model_fields
    )
