"""The board as five rows of buttons. They depend on public facts alone, so none tells what a move makes."""

from discord import ButtonStyle

from cogs.games.make_the_shape.picks import BACK, lift, lifted_cube
from cogs.screens.presenter import Scene
from cogs.screens.screen import Button, Row, rows
from engines.contract import Seat
from engines.make_the_shape.actions import Move, write
from engines.make_the_shape.components import BOARD, CELL_NAMES, SIDE, Cell
from engines.make_the_shape.moves import steps
from engines.make_the_shape.view import View
from words import mark

JUST_MOVED, JUST_CLAIMED = "★", "✨"
"""The news begins with the same signs, which explains them."""
_CUBES = ((ButtonStyle.danger, "■"), (ButtonStyle.primary, "◆"))
"""By seat. The whole button has the cube's colour, which shows in both of Discord's themes."""
_LIFTED = "✋"
_CAN_SLIDE = {1: "➡️", -1: "⬅️", SIDE: "⬇️", -SIDE: "⬆️"}
_HAS_SLID = {1: "→", -1: "←", SIDE: "↓", -SIDE: "↑"}


def cell_buttons(scene: Scene[View], mover: Seat) -> tuple[Row, ...]:
    view, lifted, marks = scene.view, lifted_cube(scene), _marks(scene.view)
    usable = scene.seat is None or scene.my_turn
    possible = set(steps(view.cubes[mover], view.cubes[1 - mover], view.options.cubes) if usable else ())

    def button(cell: Cell) -> Button:
        owner = view.owner(cell)
        if owner is not None:
            return _cube(
                scene,
                cell,
                owner,
                cell == lifted,
                any(source == cell for source, _ in possible),
                cell in marks,
            )
        if lifted is not None and (lifted, cell) in possible:
            return _landing(scene, lifted, cell)
        return _empty(scene, cell, lifted is None and (None, cell) in possible, marks.get(cell))

    return rows(map(button, BOARD), SIDE)


def _marks(view: View) -> dict[Cell, str]:
    """What the latest turns left on the cells."""
    marks: dict[Cell, str] = {}
    for turn in view.recent:
        if turn.source is not None:
            marks[turn.source] = _HAS_SLID[turn.target - turn.source]
        marks[turn.target] = JUST_MOVED
        if turn.claimed:
            marks |= {cell: JUST_CLAIMED for cell in BOARD if turn.claimed.cells >> cell & 1}
        if turn.cleared:
            marks = {}
    return marks


def _cube(
    scene: Scene[View], cell: Cell, owner: Seat, is_lifted: bool, can_slide: bool, just_moved: bool
) -> Button:
    """Discord dims a disabled button, so a cube that cannot move stays enabled, and a tap says why not."""
    (style, sign), control = _CUBES[owner], scene.pick_id(BACK if is_lifted else lift(cell))
    if not scene.as_text:
        if is_lifted:
            return Button("", control, style, _LIFTED)
        return Button(JUST_MOVED if just_moved else sign, control, style)
    if is_lifted:
        label = mark("{cell}, your cube: put it down")
    elif can_slide:
        label = mark("{cell}, your cube: slide")
    else:
        label = mark("{cell}, your cube") if scene.is_reader(owner) else mark("{cell}, your rival's cube")
    return Button(scene.words(label, cell=CELL_NAMES[cell]), control, style, enabled=can_slide)


def _landing(scene: Scene[View], source: Cell, cell: Cell) -> Button:
    control = scene.pick_id(write(Move(source, cell)))
    if scene.as_text:
        return Button(
            scene.words("{cell}, empty: slide here", cell=CELL_NAMES[cell]), control, ButtonStyle.success
        )
    return Button("", control, ButtonStyle.success, _CAN_SLIDE[cell - source])


def _empty(scene: Scene[View], cell: Cell, can_place: bool, sign: str | None) -> Button:
    name, control = CELL_NAMES[cell], scene.pick_id(write(Move(None, cell)))
    if scene.as_text:
        label = mark("{cell}, empty: place") if can_place else mark("{cell}, empty")
        return Button(scene.words(label, cell=name), control, enabled=can_place)
    if sign == JUST_CLAIMED:
        return Button("", control, emoji=sign, enabled=can_place)
    return Button(sign or name, control, enabled=can_place)
