import json

import pytest

from bench.arena import wilson_interval
from cli import main
from cogs.games.registry import GAMES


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
        ("primary --players hard,counter", "no player 'counter': choose easy, normal, hard, greedy"),
        ("primary --players hard", "takes 2 or 3 players"),
        ("primary --players hard,easy --option size=3", "Option size"),
    ],
)
def test_a_bad_match_is_refused_in_one_sentence(capsys, line, cause):
    code, out, error = arena(capsys, line)
    assert (code, out) == (1, "")
    assert cause in error


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(1, 20) == pytest.approx((0.8389, 1), abs=1e-4)
