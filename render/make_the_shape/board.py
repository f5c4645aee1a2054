"""The board, with the cubes and the last turn on it."""

from functools import cache

from engines.make_the_shape.actions import Move
from engines.make_the_shape.components import BOARD, SIDE, Cell, cells_of
from engines.make_the_shape.view import View
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Sprite
from render.kit.stamps import packed
from render.make_the_shape.pieces import cube
from render.review import verdict_badge

_STEP, _RIM, _CUBE = 58, 32, 48
SIZE = SIDE * _STEP + _RIM + 8
_DEGREES = {1: 0, -SIDE: 90, -1: 180, SIDE: 270}
"""Of a slide, by the difference between its cells."""


def draw_board(table: Canvas, view: View, left: int, top: int) -> None:
    canvas = table.inset(_empty_board(), left, top)
    last = view.last if view.last and not view.last.cleared else None
    if last and last.claimed:
        # The claimed cubes have left the board. Small ones mark their cells, so the shape can be checked.
        for cell in cells_of(last.claimed.cells):
            canvas.centre(sprites.rounded(_STEP, _STEP, 10, theme.GOLD, theme.GOLD_DARK, 3), *_centre(cell))
            canvas.centre(cube(last.seat, _CUBE * 2 // 3), *_centre(cell))
    for seat, cubes in enumerate(view.cubes):
        for cell in cells_of(cubes):
            canvas.centre(cube(seat, _CUBE), *_centre(cell))
    if last:
        canvas.centre(sprites.rounded(_STEP + 2, _STEP + 2, 12, None, theme.INK, 5), *_centre(last.target))
    if last and last.source is not None:
        arrow = sprites.tilted(sprites.pointer(26, theme.INK), _DEGREES[last.target - last.source])
        canvas.centre(arrow, *_centre(last.source))


def draw_verdict(table: Canvas, move: Move, is_better: bool, left: int, top: int) -> None:
    """A tick or a cross where the move ends. A slide has an arrow from its cube."""
    x, y = _centre(move.target)
    table.centre(verdict_badge(is_better, 46), left + x, top + y)
    if move.source is not None:
        from_x, from_y = _centre(move.source)
        arrow = sprites.tilted(sprites.pointer(26, theme.INK), _DEGREES[move.target - move.source])
        table.centre(arrow, left + (x + 2 * from_x) / 3, top + (y + 2 * from_y) / 3)


def _centre(cell: Cell) -> tuple[float, float]:
    return _RIM + (cell % SIDE + 0.5) * _STEP, _RIM + (cell // SIDE + 0.5) * _STEP


@cache
@packed
def _empty_board() -> Sprite:
    canvas = Canvas.over(sprites.rounded(SIZE, SIZE, 20, theme.WOOD))
    for cell in BOARD:
        canvas.centre(sprites.rounded(_STEP - 4, _STEP - 4, 8, "#ecd9b0"), *_centre(cell))
    for line in range(SIDE):
        along = _RIM + (line + 0.5) * _STEP
        canvas.text("abcde"[line], along, 15, 28, align="centre")
        canvas.text(str(line + 1), 17, along, 28, align="centre")
    return canvas.image
