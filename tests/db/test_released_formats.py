"""What an earlier release stored opens, replays and plays on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from PIL import Image

from cli import main
from cogs.games.registry import GAMES
from db.sqlite import Sqlite
from db.store import Store
from engines.log import Move, replay
from render import gif
from tables.seasons import Season
from tests.support.club import open_club
from tests.support.reading import alt
from tests.support.stored_games import channels, play_on

FORMATS = sorted((Path(__file__).parent / "released").iterdir())


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
async def test_stored_games_open_replay_and_play_on(tmp_path, folder):
    async with open_club(tmp_path / "new", instant=True) as club:
        channels(club)
        club.folder = tmp_path
        with closing(sqlite3.connect(tmp_path / "parlour.db")) as database:
            database.executescript((folder / "database.sql").read_text(encoding="utf-8"))
            # These name the channels and messages of another world.
            database.executescript("UPDATE people SET dm_channel_id = NULL; DELETE FROM messages;")
        await club.restart(down_for=3600)
        await club.wait(3)
        services = club.bot.services
        games = [table for table in services.tables.all if not table.puzzle]
        assert len(games) >= 5
        for table in games:
            await play_on(club, table.id, 2)
            later = await services.tables.find(table.id)
            assert later.game.moves > table.game.moves
            log = [Move(row.seat, row.text, row.at) for row in await club.bot.store.actions(table.id)]
            assert replay(later.engine, later.setup, log) == later.game.state
        assert (len(services.nights.all), len(services.tables.all) > len(games)) == (1, True)
        assert services.preferences.quiet == {club.cy.id}
        await club.slash(club.ann, "profile", game="primary")
        assert "of 1." in alt(club.private(club.ann))


async def test_the_first_releases_ratings_stay_as_they_were_and_its_results_count_for_their_season(tmp_path):
    with closing(sqlite3.connect(tmp_path / "parlour.db")) as database:
        database.executescript((FORMATS[0] / "database.sql").read_text(encoding="utf-8"))
        standings = database.execute("SELECT * FROM standings").fetchall()
        [(guild_id, at, wins)] = database.execute(
            "SELECT guild_id, MAX(ended_at), COUNT(*) FROM results WHERE tally = 'rated' AND place = 1"
        )
    store, season = Store(Sqlite(tmp_path / "parlour.db")), Season.at(at)
    await store.open()
    await store.seasons.crown(guild_id, season.begins_at, season.ends_at)
    scores = await store.seasons.table(guild_id, season.begins_at, season.ends_at)
    after = await store.database.read("SELECT * FROM standings")
    await store.close()
    assert ([tuple(row) for row in after], sum(one.points for one in scores)) == (standings, wins)
    assert wins > 0


@pytest.mark.parametrize(
    "record",
    [file for folder in FORMATS for file in folder.glob("*.json")],
    ids=lambda file: f"{file.parent.name}-{file.stem}",
)
def test_released_records_check_out_and_are_drawn(record, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(gif, "MOST_FRAMES", 5)
    assert main(["replay", str(record), "--out", str(tmp_path / "game.gif")]) == 0
    assert "all by the rules. Result: 1. " in capsys.readouterr().out
    with Image.open(tmp_path / "game.gif") as drawn:
        assert drawn.n_frames == 5


def test_the_newest_format_has_a_record_of_each_game():
    assert {file.stem for file in FORMATS[-1].glob("*.json")} == set(GAMES)
