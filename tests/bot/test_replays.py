import hashlib
import io
import json
import re
from pathlib import Path

import pytest
from PIL import Image

from bench.positions import dealt, played_out, smallest_table
from cli import main
from cogs.games.registry import GAMES, all_engines
from cogs.screens.replay import frames_of
from render.figure_it.table import table_picture
from render.gif import make_gif
from render.kit.names import ShownPlayer
from tables.game_record import read_record
from tables.model import ranks_so_far
from tables.places import ServerChannel
from tables.players import Person
from tests.support.figure_it import miss, play_to_win
from tests.support.reading import alt, enabled, text
from words import ENGLISH


async def finished(club):
    await club.start()
    assert "hash" not in text(club.board())
    await club.click(club.cy, "More")
    promised = re.search("hash `(.+?)`", club.told(club.cy))[1]
    await play_to_win(club, club.ann)
    await club.click(club.cy, "Replay")
    return promised, club.private(club.cy)


async def test_the_seed_at_the_end_has_the_hash_shown_at_the_start(club):
    promised, replay = await finished(club)
    assert "Seed" not in text(club.board())
    seed = re.search("Seed `(.+?)`", text(replay))[1]
    assert hashlib.sha256(seed.encode()).hexdigest()[:32] == promised


async def test_a_replay_steps_through_the_game_with_its_secrets_also_after_a_restart(club):
    _, replay = await finished(club)
    assert "step 0 of" in text(replay)
    assert "Back" not in enabled(replay)
    assert all(f"{name}: hidden " in alt(replay) for name in ("Ann", "Bob"))
    await club.restart()
    await club.click(club.cy, "Next", replay)
    assert ("step 1 of" in text(replay), "guessed" in text(replay)) == (True, True)
    await club.click(club.cy, "End", replay)
    assert (alt(replay), "Next" in enabled(replay)) == (alt(club.board()), False)


async def test_a_live_game_has_no_replay_record_or_film(club):
    await club.start()
    await miss(club)
    for verb in ("replay", "download", "film"):
        club.tap(club.cy, club.board(), f"{club.table().id}:{verb}:0:")
        await club.env.settle()
        assert "not over" in club.told(club.cy)
    assert club.table().game.seed not in repr([m.components for m in club.messages() + club.dms(club.ann)])


async def test_the_record_downloads_and_the_command_line_checks_it(club, tmp_path, capsys):
    _, replay = await finished(club)
    await club.click(club.cy, "Download", replay)
    name, data = club.file(club.private(club.cy))
    assert (json.loads(data)["format"], str(club.ann.id) in data.decode()) == (1, False)
    (tmp_path / name).write_bytes(data)
    assert main(["replay", str(tmp_path / name)]) == 0
    assert "Result: 1. Ann, 2. Bob" in capsys.readouterr().out


async def test_the_gif_is_posted_for_all_to_see(club):
    _, replay = await finished(club)
    await club.click(club.cy, "End", replay)
    steps = int(re.search(r"of (\d+)", text(replay))[1])
    await club.click(club.cy, "Post as GIF", replay)
    [posted] = club.saying("with **Ann** and **Bob**")
    assert not posted.is_ephemeral
    assert Image.open(io.BytesIO(club.file(posted)[1])).n_frames == steps + 1
    await club.deny(attach_files=True)
    await club.click(club.cy, "Post as GIF", replay)
    assert "Attach Files" in club.told(club.cy)


async def test_a_gif_drops_frames_to_fit_the_limit(club):
    await club.start()
    pictures = []
    for _ in range(8):
        await miss(club)
        pictures.append(
            table_picture(club.table().view(0), (ShownPlayer("Ann"), ShownPlayer("Bob")), ENGLISH)
        )
    limit = len(make_gif(pictures, 10**7)) - 1
    smaller = make_gif(pictures, limit)
    assert len(smaller) <= limit
    assert 2 <= Image.open(io.BytesIO(smaller)).n_frames < 8
    assert make_gif(pictures, 1000) is None


def released(game):
    record = read_record((Path(__file__).parent.parent / f"db/released/format-1/{game}.json").read_bytes())
    [engine] = [one for one in all_engines() if (one.key, one.version) == (game, record.rules_version)]
    return record, GAMES[game], engine


@pytest.mark.parametrize(
    ("game", "secret"),
    [("figure-it", ": hidden "), ("make-the-shape", "secret"), ("graduation", "** holds ")],
)
def test_a_replay_shows_both_players_secrets_in_mid_game(game, secret):
    frames = frames_of(*released(game), ENGLISH)
    middle = frames[len(frames) // 2]
    assert (middle.news + middle.picture.alt).count(secret) >= 2


@pytest.mark.parametrize("game", list(GAMES))
def test_the_score_that_settles_a_time_cap_ends_with_the_winner_ahead(game):
    options, seats = smallest_table(game)
    players = [Person(seat + 1, f"Player {seat}") for seat in range(seats)]
    *_, last = played_out(dealt(game, ServerChannel(1, 1, "Club"), players, "time cap", options=options))
    assert ranks_so_far(last.engine, last.game.state, [False] * seats) == last.ranks
