"""Players and spaces, written so that a sentence about them fits one line of a phone."""

from cogs.screens.presenter import Scene
from engines.contract import Seat
from engines.graduation.components import START, Space
from engines.graduation.view import View

_DOTS = ("🔴", "🔵", "🟡", "🟣")
"""In the order of the seats' colours."""


def dot(scene: Scene[View], seat: Seat) -> str:
    """The pawns' colour, where a name would not fit."""
    return scene.briefly(seat) if scene.as_text else _DOTS[seat]


def with_dot(scene: Scene[View], seat: Seat, name: str) -> str:
    return name if scene.as_text else f"{_DOTS[seat]} {name}"


def stretch(view: View, origin: Space, end: Space) -> str:
    """From one space to another: "3→8". Home and school are the picture's two buildings."""
    buildings = {START: "🏠", view.components.school: "🏫"}
    return f"{buildings.get(origin, origin)}→{buildings.get(end, end)}"
