"""`parlour replay`, on records of the release and on changed ones."""

import io
import json
import sys
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image
from pydantic import ValidationError

from cli import main
from tables.game_record import MOST_BYTES, MOST_MOVES, BadRecord, GameRecord, read_record, record_of
from tests.support.figure_it import play_to_win

RELEASED = Path(__file__).parent.parent / "db" / "released" / "format-1"


def released(game="figure-it", **changes):
    return json.loads((RELEASED / f"{game}.json").read_bytes()) | changes


def opening(game="figure-it", moves=3, **changes):
    """A game that was stopped early, which is quick to draw."""
    return released(game, moves=released(game)["moves"][:moves], ending="stopped", ranks=None) | changes


def with_move(record, index, **changes):
    record["moves"][index] |= changes
    return record


@pytest.fixture
def replay(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(record, *flags):
        Path("game.json").write_text(json.dumps(record))
        code = main(["replay", "game.json", *flags])
        said = capsys.readouterr()
        return code, said.out + said.err

    return run


@pytest.mark.parametrize("game", sorted(file.stem for file in RELEASED.glob("*.json")))
def test_a_released_record_checks_out_and_the_limits_of_the_check_are_said(replay, game):
    Path("game.gif").touch()
    code, said = replay(released(game))
    assert (code, "all by the rules" in said, "is dated" in said) == (0, True, False)
    assert all(words in said for words in ("proves the deal alone", "forge names", "a resignation"))


def test_a_second_run_keeps_the_gif_unless_it_is_named(replay):
    gif = Path("game.gif")
    assert replay(opening())[0] == 0
    gif.write_bytes(b"mine")
    code, said = replay(opening())
    assert (code, "is kept" in said, gif.read_bytes()) == (0, True, b"mine")
    assert replay(opening(), "--out", "game.gif")[0] == 0
    assert Image.open(io.BytesIO(gif.read_bytes())).n_frames == 4


def test_the_record_is_never_drawn_over(replay):
    code, said = replay(opening(), "--out", "game.json")
    assert (code, "the record itself" in said) == (1, True)
    assert json.loads(Path("game.json").read_text()) == opening()


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (with_move(opening(), 0, at=-1), "'moves.0.at'"),
        (with_move(opening("figure"), 0, at=-1), "'moves.0.at'"),
        (with_move(opening(), 2, at=2**53), "'moves.2.at'"),
        (with_move(opening(), 1, at=2 * 86_400_000), "move 3 is dated more than a day before move 2"),
        (opening(moves=0) | {"moves": [{"seat": None, "text": "shown", "at": 0}]}, "move 1 ('shown')"),
        (with_move(opening("figure"), 0, by_timer=True), "move 1 ('shown')"),
        (with_move(opening("figure"), 1, at=1), "move 2 ('deadline')"),
        (with_move(opening(), 0, seat=2), "move 1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_no_table_could_have_stored_is_refused(replay, record, cause):
    code, said = replay(record)
    assert (code, cause in said, Path("game.gif").exists()) == (1, True, False)


def test_a_time_that_falls_as_when_a_clock_is_set_back_is_pointed_out(replay):
    code, said = replay(with_move(with_move(opening(), 1, at=40_000), 2, at=10_000))
    assert (code, "Move 3 is dated before move 2" in said) == (0, True)


async def test_a_game_stored_with_times_before_its_deal_gives_a_record_that_loads(club):
    await club.start()
    table_id = club.table().id
    await play_to_win(club, club.ann)
    stored = await club.bot.store.actions(table_id)
    actions = [replace(action, at=1000 * number - 30_000) for number, action in enumerate(stored)]
    record = record_of(await club.bot.services.tables.find(table_id), actions)
    assert [move.at for move in read_record(record.json_bytes()).moves[:3]] == [0, 1000, 2000]


def test_a_console_without_a_names_letters_prints_the_rest(replay, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    Path("game.gif").touch()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", console)
        assert replay(released(players=["Zoë 🎲", "Оля"]))[0] == 0
    assert all(name in console.buffer.getvalue().decode("cp1252") for name in ("Zoë ?", "???"))


def flooded(field, item, count):
    """A record with one field filled with copies of an item. In an object, each has a key of its own."""
    if field == "options":
        value = "{" + ",".join(f'"{number}":{item}' for number in range(count)) + "}"
    else:
        value = "[" + ",".join([item] * count) + "]"
    return json.dumps(opening() | {field: "FLOOD"}).replace('"FLOOD"', value).encode()


FIELDS = ["moves", "players", "ranks", "computers", "options"]


@pytest.mark.parametrize("field", [*FIELDS, "unknown"])
@pytest.mark.parametrize("item", ["0", '""', "{}"])
def test_a_flood_of_values_is_refused_unparsed(field, item):
    data = flooded(field, item, 3_900_000 // (len(item) + (10 if field == "options" else 1)))
    assert len(data) <= MOST_BYTES
    tracemalloc.start()
    try:
        with pytest.raises(BadRecord, match="more values"):
            read_record(data)
        assert tracemalloc.get_traced_memory()[1] < len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("field", FIELDS)
def test_checking_stops_at_a_fields_first_wrong_item(field):
    with pytest.raises(ValidationError) as refusal:
        GameRecord.model_validate_json(flooded(field, "[]", 50))
    assert refusal.value.error_count() <= 3  # An option may be of three types.


def test_the_longest_record_is_read():
    move = {"seat": 0, "text": "a, [b]", "at": 0, "by_timer": False}
    assert len(read_record(json.dumps(released(moves=[move] * MOST_MOVES)).encode()).moves) == MOST_MOVES
