"""The speed benchmarks measure what they say. No time is judged here."""

import json
import math
import sys
from itertools import islice

import pytest

import cli
from bench import memory, render
from bench.load import under_load
from cogs.games.registry import GAMES

ROW = {"median_cpu_ms", "p95_cpu_ms", "cpu_ms_per_megapixel", "width", "height", "mode", "bytes"}


def test_every_game_has_kinds_of_picture_and_no_picture_comes_twice():
    assert {kind.game for kind in render.all_kinds().values()} == set(GAMES)
    for kind in render.all_kinds().values():
        assert len({frame() for frame in islice(render.frames(kind), 3)}) == 3


def test_render_prints_both_sides_as_json(monkeypatch, capsys):
    kind = render.all_kinds()["primary-board"]
    monkeypatch.setattr(render, "all_kinds", lambda: {"primary-board": kind})
    monkeypatch.setattr(render, "peer_frames", lambda: {"stand-in": next(render.frames(kind))})
    monkeypatch.setattr(render, "_WARM_UP", 1)
    assert cli.main(["bench", "render", "--json", "--runs", "2"]) == 0
    sides = json.loads(capsys.readouterr().out)
    assert {side: {name: set(row) for name, row in rows.items()} for side, rows in sides.items()} == {
        "parlour": {"primary-board": ROW},
        "peer": {"stand-in": ROW},
    }


@pytest.mark.parametrize("benchmark", ["render", "latency", "load"])
def test_without_the_peer_one_sentence_says_how_to_get_it(monkeypatch, capsys, benchmark):
    monkeypatch.setitem(sys.modules, "discord_games.battleship", None)
    assert cli.main(["bench", benchmark]) == 1
    [sentence] = capsys.readouterr().err.splitlines()
    assert "uv sync --group bench" in sentence


async def test_under_load_the_clicks_are_moves_that_get_shown():
    figures = await under_load(tables=10, moves_a_second=4, seconds=2, head_start=0)
    assert figures["moves"] > 0
    assert math.isfinite(figures["click to picture, slowest ms"])
    assert figures["clicks refused"] == figures["errors in the bot's log"] == 0


@pytest.mark.parametrize("leak_an_hour", [0, 6])
def test_the_trend_of_memory_shows_a_leak_and_not_the_warm_up(leak_an_hour):
    figures = memory.summary(
        [
            memory.Sample(60 * minute, 100 + min(minute, 20), 50 + leak_an_hour * minute / 60)
            for minute in range(60)
        ]
    )
    assert figures["  trend of the last half, MB an hour"] == pytest.approx(leak_an_hour)
    assert figures["    of that the workers"] == pytest.approx(leak_an_hour)
    assert figures["  mean of the first quarter"] == pytest.approx(157 + leak_an_hour * 7 / 60)
