import itertools
import logging
import pickle

import pytest

from engines import review
from render.painter import PAINTER
from tables import lobby, reviews
from tests.support.club import open_club
from tests.support.databases import any_database, postgres, postgres_server  # noqa: F401
from tests.support.openapi import calls_fit_the_description, pytest_configure  # noqa: F401


@pytest.fixture(autouse=True)
def _fixed_seeds(monkeypatch):
    seeds = itertools.count(1)
    monkeypatch.setattr(lobby, "new_seed", lambda: f"{next(seeds):032x}")


@pytest.fixture(autouse=True)
def _hasty_reviews(monkeypatch):
    monkeypatch.setattr(review, "_FIRST_LOOK_SECONDS", 0.3)
    monkeypatch.setattr(review, "_SECOND_LOOK_SECONDS", 0.3)
    # At its own priority, a review would wait for the tests on the other cores.
    monkeypatch.setattr(reviews, "_NICENESS", 0)
    monkeypatch.setattr(reviews, "_WORKERS", 1)


@pytest.fixture(autouse=True)
def _no_errors_logged(request, caplog):
    """The bot survives its own bugs by logging them, so a logged error must fail the test."""
    yield
    if not request.node.get_closest_marker("logs_errors"):
        records = caplog.get_records("call")
        assert [caplog.handler.format(record) for record in records if record.levelno >= logging.ERROR] == []


@pytest.fixture(autouse=True)
def _pictures_could_go_to_the_painters_process(monkeypatch):
    """Tests draw on a thread. A picture that cannot be pickled fails here, and is logged as an error."""
    draw = PAINTER.draw

    async def pickled_first(picture):
        pickle.dumps((picture.paint, picture.subject))
        return await draw(picture)

    monkeypatch.setattr(PAINTER, "draw", pickled_first)


@pytest.fixture
async def club(tmp_path, request):
    instant = bool(request.node.get_closest_marker("instant_discord"))
    async with open_club(tmp_path / "data", instant=instant) as club:
        yield club


def pytest_addoption(parser):
    parser.addoption("--rewrite", action="store_true", help="write the transcripts and golden pictures anew")
    parser.addoption(
        "--language", action="append", default=[], help="a Discord locale to write the transcripts in"
    )
    parser.addoption(
        "--openapi", metavar="FILE", help="check each call against Discord's OpenAPI description"
    )
