"""A badge follows from who holds the seat, never from the name."""

import io

from PIL import Image, ImageChops

from engines.computer import COMPUTER_NAMES, Level
from tests.support.club import open_club
from tests.support.reading import alt

SECOND_BADGE = (48, 132, 72, 156)
"""The middle of the second seat's badge on Figure It's board."""


def second_badge(club, name):
    assert f"{name}: 7 hidden." in alt(club.board())
    return Image.open(io.BytesIO(club.png(club.board()))).convert("RGB").crop(SECOND_BADGE)


def alike(one, other):
    """Each PNG has its own palette, so colours may differ a little."""
    return ImageChops.difference(one, other).convert("L").getextrema()[1] < 64


async def badge_of_person(folder, name):
    async with open_club(folder, ("Ann", name, "Cy")) as club:
        await club.start("figure-it")
        return second_badge(club, name)


async def badge_of_computer(folder, name, monkeypatch):
    monkeypatch.setitem(COMPUTER_NAMES, Level.HARD, (name,))
    async with open_club(folder) as club:
        await club.start_with_computer("figure-it", "hard")
        return second_badge(club, name)


async def test_a_person_called_ember_gets_an_initial_and_the_computer_ember_a_robot(tmp_path, monkeypatch):
    assert "🐉 Ember" in COMPUTER_NAMES[Level.HARD]
    ember = await badge_of_person(tmp_path / "1", "Ember")
    emma = await badge_of_person(tmp_path / "2", "Emma")
    computer_ember = await badge_of_computer(tmp_path / "3", "🐉 Ember", monkeypatch)
    computer_sly = await badge_of_computer(tmp_path / "4", "🦊 Sly", monkeypatch)
    assert alike(ember, emma)
    assert alike(computer_ember, computer_sly)
    assert not alike(ember, computer_ember)
