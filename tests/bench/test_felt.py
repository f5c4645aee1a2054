"""`bench felt` measures what it says. No time is judged here."""

import json
import math

import pytest

import cli
from bench import felt, felt_calls
from bench.felt_table import Where, Write
from bench.felt_waits import Tap, until_shown

BOARD, DM = 1, 2
TAPS = [Tap(10, {BOARD: "one", DM: "my one"}), Tap(11, {BOARD: "two", DM: "my two"})]
ON_THE_BOARD = [Write(10.25, BOARD, ["one"]), Write(11.25, BOARD, ["two"])]


@pytest.mark.parametrize(
    ("in_the_dm", "waits"),
    [
        pytest.param([(10.5, "my one"), (11.125, "my two")], [0.5, 0.25], id="the last message counts"),
        pytest.param([(13, "my two")], [3, 2], id="a later position shows the move too"),
        pytest.param([(11.5, "my one"), (12, "my two")], [1.5, 1], id="an earlier one does not"),
        pytest.param([(9, "my two"), (10.5, "my one")], [0.5, math.inf], id="nor a write before the tap"),
    ],
)
def test_a_tap_waits_until_every_message_shows_it(in_the_dm, waits):
    writes = [*ON_THE_BOARD, *(Write(at, DM, [alt]) for at, alt in in_the_dm)]
    assert until_shown(TAPS, writes) == waits


@pytest.fixture
def measured(monkeypatch):
    """The scenarios that were asked for. None is played."""
    asked = []

    async def measure(scenarios):
        asked.extend(scenarios)
        return {"figure_first_card_s": 5.0, "figure_next_card_s": 5.25, "answers_429": 0}

    monkeypatch.setattr(felt, "measure", measure)
    return asked


def test_json_is_one_object_and_each_scenario_is_played_once(measured, capsys):
    assert cli.main(["bench", "felt", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["figure_next_card_s"] == 5.25
    assert len(measured) == len(set(measured)) == 6


def test_only_plays_one_scenario_and_each_row_is_held_to_its_goal(measured, capsys):
    assert cli.main(["bench", "felt", "--only", "figure_next_card_s"]) == 0
    assert len(measured) == 1
    assert [line.split()[-1] for line in capsys.readouterr().out.splitlines()[1:]] == [
        "met",
        "MISSED",
        "0.00",
    ]


def test_an_unknown_row_is_answered_with_the_known_ones(measured, capsys):
    assert cli.main(["bench", "felt", "--only", "figure"]) == 1
    assert "figure_first_card_s" in capsys.readouterr().err
    assert measured == []


async def test_a_table_is_played_from_its_lobby_on_and_all_of_its_calls_are_counted(monkeypatch):
    monkeypatch.setattr(felt_calls, "_plans", lambda: [felt_calls._Plan("make-the-shape", Where.DM)])
    monkeypatch.setattr(felt_calls, "_MOST_TAPS", 6)
    for pause in ("felt_calls._BETWEEN_TAPS", "felt_calls._LAST_CALLS_SECONDS", "felt._START_SECONDS"):
        monkeypatch.setattr(f"bench.{pause}", 0)

    async def beside_discords_count(bot):
        before = bot.discord.api.counted_calls
        figures = await felt_calls.counted_calls(bot)
        return {**figures, "counted": bot.discord.api.counted_calls - before}

    figures = await felt.measure([beside_discords_count])
    assert figures["errors_logged"] == 0
    assert 1 <= figures["mix_moves"] <= 4  # Join and Start are two of the taps.
    assert figures["counted_calls_per_move"] == figures["counted"] / figures["mix_moves"] > 0
