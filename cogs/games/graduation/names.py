"""Players and spaces, written so that a sentence about them fits one line of a phone."""

from cogs.screens.presenter import Scene
from cogs.screens.text import bold_name
from engines.contract import Seat
from engines.graduation.components import START, Space
from engines.graduation.view import View

_DOTS = ("🔴", "🔵", "🟡", "🟣")
"""In the order of the seats' colours."""
_LONGEST_NAME, _END_KEPT = 11, 2


def plain(scene: Scene[View], seat: Seat) -> str:
    """A long name keeps its end, which is where alike names are numbered."""
    name = scene.players[seat].name
    if scene.as_text or len(name) <= _LONGEST_NAME:
        return name
    return f"{name[: _LONGEST_NAME - _END_KEPT - 1]}…{name[-_END_KEPT:]}"


def bold(scene: Scene[View], seat: Seat) -> str:
    return bold_name(plain(scene, seat))


def dot(scene: Scene[View], seat: Seat) -> str:
    """The pawns' colour, where a name would not fit."""
    return bold(scene, seat) if scene.as_text else _DOTS[seat]


def with_dot(scene: Scene[View], seat: Seat, name: str) -> str:
    return name if scene.as_text else f"{_DOTS[seat]} {name}"


def stretch(view: View, origin: Space, end: Space) -> str:
    """From one space to another: "3→8". Home and school are the picture's two buildings."""
    buildings = {START: "🏠", view.components.school: "🏫"}
    return f"{buildings.get(origin, origin)}→{buildings.get(end, end)}"
