"""The yardstick: the Pillow renderers of the package discord-games, each in a mid-game state.

The package runs each renderer in a thread. These call the function inside, which favours it a little.
"""

import random
from collections.abc import Callable
from importlib import import_module
from itertools import product
from typing import TypeAlias

Frame: TypeAlias = Callable[[], bytes]
"""Draws and encodes one picture."""

BATTLESHIP = "battleship-own"


class PeerMissing(Exception):
    def __str__(self) -> str:
        return (
            "This benchmark compares Parlour with the package discord-games, which is not installed: "
            "run `uv sync --group bench` in Parlour's source folder, then `uv run parlour bench` there."
        )


def peer_frames() -> dict[str, Frame]:
    try:
        return {
            BATTLESHIP: _battleship(ships_hidden=False),
            "battleship-hidden": _battleship(ships_hidden=True),
            "2048": _twenty_forty_eight(),
            "wordle": _wordle(),
        }
    except ModuleNotFoundError:
        raise PeerMissing from None


def _battleship(ships_hidden: bool) -> Frame:
    sea_type = import_module("discord_games.battleship").Board
    random.seed(1)  # Its ships are placed by the global generator.
    sea = sea_type(None)
    for shot in random.Random(2).sample(list(product(range(1, 11), repeat=2)), 40):
        marks = sea.op_hits if sea.get_ship(shot) else sea.op_misses
        marks.append(shot)
    draw = sea_type.to_image.__wrapped__
    return lambda: draw(sea, hide=ships_hidden).getvalue()


def _twenty_forty_eight() -> Frame:
    game_type = import_module("discord_games.twenty_48").Twenty48
    game = game_type(render_image=True)
    game.board = [[512, 256, 128, 64], [4, 8, 16, 32], [2, 4, 8, 0], [2, 0, 0, 0]]
    draw = game_type.render_image.__wrapped__
    return lambda: draw(game).fp.read()


def _wordle() -> Frame:
    game_type = import_module("discord_games.wordle").Wordle
    game = game_type("board")
    for word in ("tiles", "party", "cobra", "hoard"):
        game.parse_guess(word)
    draw = game_type.render_image.__wrapped__
    return lambda: draw(game).getvalue()
