"""`parlour bench phone`."""

import json

from PIL import Image

from bench.phone import tours
from bench.phone.measure import Measured, sum_up
from bench.phone.party import Shown
from cli import main

_SCALE = 2
_AROUND_A_MESSAGE = range(40, 85)
"""Its padding, the line or two that name the bot, and the line under a private one."""


def test_each_height_is_that_of_the_screen_with_its_picture_drawn(executable, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(tours, "_plans", lambda game, fullest_only: [tours._Plan(None, 2)])
    assert main(["bench", "phone", "--game", "figure-it", "--json", "--pictures", str(tmp_path)]) == 0
    heights = json.loads(capsys.readouterr().out)
    kinds = ("lesson", "practice", "lobby", "options", "board", "DM", "private view", "ending", "at a night")
    assert {f"figure-it {kind}" for kind in kinds} <= heights.keys()
    for kind, height in heights.items():
        with Image.open(tmp_path / f"{kind.replace(' ', '-')}.png") as screenshot:
            assert screenshot.width == 360 * _SCALE
            assert screenshot.height // _SCALE - height in _AROUND_A_MESSAGE, kind


def test_a_control_moves_only_between_states_of_one_message_in_play():
    states = [
        ("toy lobby", "1", 300, 200),
        ("toy board", "1", 500, 400),
        ("toy DM", "2", 450, 100),
        ("toy board", "1", 520, 420),
        ("toy half-made move", "1", 510, 385),
        ("toy DM", "2", 440, 100),
        ("toy ending", "1", 600, 560),
    ]
    part = sum_up("toy", [Measured(Shown(kind, "", {"id": id}, 0), *size) for kind, id, *size in states])
    assert part.shifts == [20, 35, 0]
    assert (part.tallest["toy board"].height, part.tallest["toy DM"].height) == (520, 450)
