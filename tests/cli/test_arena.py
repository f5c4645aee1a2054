import json

import pytest

from bench.arena import wilson_interval
from cli import main
from cogs.games.registry import GAMES

# As the first release's docs/graduation.md showed it. It must keep running, so do not edit it.
RELEASED_EXAMPLE = """\
from bench.arena import Match, play, standing
from cogs.graduation.face import GraduationFace as face

[first] = face.older_engines
match = Match(first, first.options_type(), [face.minds["avoider"], face.minds["greedy"]], seed=1001)
print(standing([play(match, game) for game in range(1000)], 0))
"""


def arena(capsys, line):
    code = main(["arena", *line.split()])
    return code, *capsys.readouterr()


@pytest.mark.parametrize("game", list(GAMES))
def test_json_is_one_object_with_the_players_in_order_and_a_seed_repeats_it(capsys, game):
    runs = [
        json.loads(arena(capsys, f"{game} --players random,easy --games 4 --seed 3 --json")[1])
        for _ in range(2)
    ]
    for run in runs:
        assert list(run) == ["games", "players", "mean_actions"]
        assert [list(player) for player in run["players"]] == [
            ["name", "win_rate", "low", "high", "cpu_ms_per_move"]
        ] * 2
        assert [player["name"] for player in run["players"]] == ["random", "easy"]
        assert sum(player["win_rate"] for player in run["players"]) == 1
        for player in run["players"]:
            del player["cpu_ms_per_move"]
    assert runs[0] == runs[1]


def test_the_table_has_a_row_a_seat(capsys):
    _, out, _ = arena(
        capsys, "figure-it --players hard,counter,counter --games 3 --option keep_guessing=true"
    )
    assert [line.split()[0] for line in out.splitlines()[:5]] == ["player", "hard", "counter", "counter", "3"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("primary --players hard,counter", "no player 'counter': choose easy, normal, hard, master, greedy"),
        ("primary --players hard", "takes 2 or 3 players"),
        ("graduation --players easy,easy --rules 0", "no rules version 0: choose 1 or 2"),
        ("primary --players hard,easy --option size=3", "Option size"),
    ],
)
def test_a_bad_match_is_refused_in_one_sentence(capsys, line, cause):
    code, out, error = arena(capsys, line)
    assert (code, out) == (1, "")
    assert cause in error


def test_the_released_python_example_runs_and_the_rules_flag_plays_the_same_games(capsys):
    names = {}
    exec(RELEASED_EXAMPLE.replace("range(1000)", "range(6)"), names)
    printed = capsys.readouterr().out
    moves = sum(sum(names["play"](names["match"], game).moves) for game in range(6))

    line = "graduation --players avoider,greedy --games 6 --seed 1001 --json"
    first, newest = (json.loads(arena(capsys, line + flag)[1]) for flag in (" --rules 1", ""))
    assert printed.startswith(f"Standing(win_rate={first['players'][0]['win_rate']}, ")
    assert first["mean_actions"] == moves / 6
    assert first["players"][0]["win_rate"] != newest["players"][0]["win_rate"]


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(1, 20) == pytest.approx((0.8389, 1), abs=1e-4)
