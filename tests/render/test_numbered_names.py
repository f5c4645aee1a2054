"""However narrow its place, a name keeps the number that tells it from another."""

import re
from dataclasses import replace

import pytest

from cogs.games.registry import GAMES
from cogs.screens.game import scene_of
from render import cup, night, seasons, standings
from render.kit.canvas import Canvas
from render.kit.names import first_word, told_apart
from render.kit.parts import short
from render.kit.text import fit, text_width
from tests.conformance.checks import playthrough, sample, variants
from words import ENGLISH

# Wide letters that no sentence has. The last kind is numbered by its owners.
NAMES = ("ЩЩЩ ЩЩЩ", "ЩЩЩЩЩЩЩЩЩ ЩЩЩЩЩ", "ЩЩЩЩЩЩЩЩЩ {}")
WITHOUT_NUMBER = re.compile(r"Щ[Щ …#\\]*+(?!\d)")


@pytest.fixture
def check(monkeypatch):
    written, write = set(), Canvas.write

    def watched(canvas, text, *place):
        written.add(text)
        return write(canvas, text, *place)

    def check(pictures):
        for picture in pictures:
            picture.paint(*picture.subject)
        named = {text for text in written if "Щ" in text and text != "Щ"}
        assert named
        assert [text for text in named if WITHOUT_NUMBER.search(text)] == []

    monkeypatch.setattr(Canvas, "write", watched)
    return check


@pytest.mark.parametrize("game", GAMES)
def test_in_a_game(game, check):
    presenter = GAMES[game]
    own = (one for one in variants(presenter) if one.engine is presenter.engine)
    tables = sample(playthrough(max(own, key=lambda one: one.seats), 0), 4)

    def panel(table, name):
        players = tuple(replace(one, name=name.format(seat)) for seat, one in enumerate(table.players))
        return presenter.panel(scene_of(replace(table, players=players), None))

    panels = [panel(table, name) for table in tables for name in NAMES]
    check(one.picture for one in panels)
    assert not any(WITHOUT_NUMBER.search(one.news + one.ask) for one in panels)


@pytest.mark.parametrize("name", NAMES)
def test_in_a_list(name, check):
    ranked = list(enumerate(told_apart([name.format(number) for number in range(24)], ENGLISH), 1))
    scores = tuple(night.ScoreLine(rank, name, rank, 100, (100,), rank % 2 == 0) for rank, name in ranked)
    marks = (cup.Mark.WON,) * 7
    in_cup = tuple(cup.CupLine(rank, name, marks, 0, 1, False, False) for rank, name in ranked[:4])
    season = tuple(seasons.SeasonLine(rank, name, 1, 1) for rank, name in ranked[:4])
    entries = tuple(standings.Entry(rank, name, 1000, 1, 1) for rank, name in ranked[:4])
    check(
        [
            night.scoreboard_picture("Round 1", "Primary", scores, ENGLISH),
            night.podium_picture("1 round", scores, ENGLISH),
            cup.table_picture("Round 1", "Primary", in_cup, ENGLISH),
            seasons.champion_picture("May", season, ENGLISH),
            standings.leaderboard_picture("Primary", entries, ENGLISH),
        ]
    )


@pytest.mark.parametrize(
    ("text", "end"),
    [("Gwendolyn#12", "…#12"), ("Gwen…yn 3", "…yn 3"), ("Giocatore 2", "…2"), ("Gwendoly 2 (left)", "…2")],
)
def test_a_cut_falls_before_the_end(text, end):
    cut, _ = fit(text, 30, 90)
    assert cut.startswith("G")
    assert cut.endswith(end)


@pytest.mark.parametrize("width", range(30, 130, 20))
def test_an_end_that_is_too_wide_stays_within_its_place_too(width):
    assert text_width(*fit("WWWW…WWW2", 30, width)) <= width


def test_words_are_dropped_before_the_end():
    assert first_word("Mary Ann#2") == short("Mary Elizabeth Ann#2", 120) == "Mary#2"


def test_a_long_number_at_its_end_does_not_cost_a_name_its_letters():
    assert fit("Christopher19851231", 30, 120)[0].startswith("Chris")
