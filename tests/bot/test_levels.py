"""Where master is offered, and which level is suggested after a game."""

import pytest

from cogs.games.registry import GAMES
from engines.computer import Level
from tables import thinking
from tests.support.make_the_shape import position
from tests.support.reading import buttons, menus, text

STRATEGY = {"make-the-shape", "primary", "graduation"}


@pytest.fixture(autouse=True)
def _little_effort(monkeypatch):
    monkeypatch.setattr(thinking, "_AIMED_CPU_SECONDS", 0.01)


async def test_only_the_commands_of_the_games_of_strategy_offer_master(club):
    commands = club.ann.commands(club.channel.id)
    offering = {
        game
        for game in GAMES
        for option in commands[game][1]["options"]
        if "master" in [choice["value"] for choice in option["choices"]]
    }
    assert offering == STRATEGY


async def test_a_lobby_seats_a_master_which_then_moves(club):
    await club.lobby("make-the-shape", players=1)
    await club.choose(club.ann, club.board(), "Add computer", "master")
    assert "(computer, master)" in text(club.board())
    await club.click(club.ann, "Start")
    # The claim must win the game, since a master may put off any other for a better one.
    table = club.table()
    await club.rig(position("oo", public=("stick", "eye", "fish"), mover=1, scores=(0, 38)))
    await club.wait(3)
    assert (await club.bot.services.tables.find(table.id)).game.state.scores == (0, 40)


async def test_a_game_without_a_master_neither_offers_nor_seats_one(club):
    await club.lobby("figure-it", players=1)
    assert "Add computer: hard" in str(menus(club.board()))
    assert "master" not in str(menus(club.board()))
    club.tap(club.ann, club.board(), f"{club.table().id}:computer:1:master")
    await club.settle()
    assert len(club.table().players) == 1


async def finish(club, level, scores):
    """Ann claims a card of 2 points if that wins, and else resigns."""
    await club.slash(club.ann, "make-the-shape", opponent=level)
    await club.rig(position("xx", public=("stick", "eye", "fish"), scores=scores))
    if scores[0] >= 38:
        await club.move(club.ann, club.table(), "c1 stick a1b1c1")
    else:
        await club.resign(club.ann)
    return next(message for message in club.messages() if "Rematch" in buttons(message))


@pytest.mark.parametrize(
    ("level", "scores", "advice", "button"),
    [
        ("hard", (38, 10), "For a close game, play a master computer.", ["Play master"]),
        ("normal", (5, 30), "For a close game, play an easy computer.", ["Play easy"]),
        ("normal", (38, 35), "For a close game, stay at this level.", []),
        ("master", (38, 0), "For a close game, stay at this level.", []),
        ("easy", (0, 30), "For a close game, stay at this level.", []),
    ],
)
async def test_the_result_suggests_a_level(club, level, scores, advice, button):
    result = await finish(club, level, scores)
    assert advice in text(result)
    assert [label for label in buttons(result) if label.startswith("Play ")] == button


async def test_one_tap_starts_a_game_at_the_suggested_level(club):
    await club.click(club.ann, "Play hard", await finish(club, "normal", (38, 10)))
    assert club.table().running
    assert [player.computer for player in club.table().players] == [None, Level.HARD]


async def test_a_game_between_people_suggests_no_level(club):
    await club.start("make-the-shape")
    await club.resign(club.bob)
    assert "Rematch" in buttons(club.board())
    assert "close" not in text(club.board())
