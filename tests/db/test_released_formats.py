"""What an earlier release stored opens, replays and plays on."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from engines.log import Move, replay
from tests.support.club import open_club
from tests.support.stored_games import channels, play_on

DUMPS = {
    file.stem: file.read_text(encoding="utf-8") for file in (Path(__file__).parent / "released").glob("*.sql")
}


@pytest.mark.parametrize("name", DUMPS)
async def test_stored_games_open_replay_and_play_on(tmp_path, name):
    async with open_club(tmp_path / "new") as club:
        channels(club)
        club.folder = tmp_path
        with closing(sqlite3.connect(tmp_path / "parlour.db")) as database:
            database.executescript(DUMPS[name])
            database.executescript("DELETE FROM people; DELETE FROM messages;")  # Those of another world.
        await club.restart(down_for=3600)
        await club.wait(3)
        hall = club.bot.venue.hall
        assert len(hall.tables) >= 5
        for table in hall.tables:
            await play_on(club, table.id, 2)
            later = await hall.find(table.id)
            assert later.game.moves > table.game.moves
            log = [Move(row.seat, row.text, row.at) for row in await club.bot.store.actions(table.id)]
            assert replay(later.engine, later.setup, log) == later.game.state
