"""The hexagon, with pieces and the latest moves on it."""

import math
from collections.abc import Sequence
from functools import cache

from engines.primary.board import EMPTY
from engines.primary.geometry import (
    CELLS,
    CENTRE,
    CORNERS,
    MIDDLE,
    POINTS_UP,
    Cell,
    Symbol,
    Vertex,
    corner_with,
)
from engines.primary.position import Piece, Position, Step
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Point, Sprite
from render.kit.stamps import packed
from render.primary.pieces import PAINTS, corners, piece_sprite

SIDE = 166
PIECE_SIDE = SIDE - 10
_ROW = SIDE * math.sqrt(3) / 2
_RIM = 10
_PATH = "#ee6a0c"
HEIGHT = round(4 * _ROW) + 2 * _RIM + 4
TOP = 64
BOTTOM = TOP + HEIGHT


def point_of(vertex: Vertex) -> Point:
    return theme.WIDTH / 2 + (vertex[0] - MIDDLE[0]) * SIDE / 2, TOP + HEIGHT / 2 - (
        vertex[1] - MIDDLE[1]
    ) * _ROW


def centre_of(cell: Cell) -> Point:
    xs, ys = zip(*map(point_of, CORNERS[cell]), strict=True)
    return sum(xs) / 3, sum(ys) / 3


@cache
@packed
def _empty_board() -> Sprite:
    pen = Pen(theme.WIDTH, HEIGHT)
    pen.box((0, 0, theme.WIDTH, HEIGHT), 0, theme.FELT)
    turns = [math.radians(60 * corner) for corner in range(6)]
    hexagon = [
        (theme.WIDTH / 2 + 2 * SIDE * math.cos(turn), HEIGHT / 2 + 2 * SIDE * math.sin(turn))
        for turn in turns
    ]
    pen.polygon(hexagon, theme.WOOD, _RIM)
    for cell in CELLS:
        x, y = centre_of(cell)
        triangle = corners((x, y - TOP), POINTS_UP[cell], SIDE / math.sqrt(3) - 15)
        pen.polygon(triangle, "#dcb672" if cell in CENTRE else "#f3e6c6", 5)
    canvas = Canvas(pen.finish())
    for cell in CENTRE:
        x, y = centre_of(cell)
        canvas.centre(sprites.crown(44, "#c79a4d"), x, y - TOP)
    return canvas.image.crop((theme.MARGIN, 0, theme.WIDTH - theme.MARGIN, HEIGHT)).convert("RGB")


def draw_board(canvas: Canvas, position: Position) -> None:
    canvas.paste(_empty_board(), theme.MARGIN, TOP)
    for piece in position.pieces:
        x, y = centre_of(piece.cell)
        # The number is drawn on top, since a sprite for each would take six times the memory.
        canvas.centre(piece_sprite(piece, PIECE_SIDE, label=""), x, y)
        canvas.text(
            str(piece.number), x, y, PIECE_SIDE // 4, PAINTS[piece.seat][1], align="centre", heavy=True
        )


def ring(canvas: Canvas, cell: Cell, colour: str) -> None:
    canvas.centre(_outline(POINTS_UP[cell], colour), *centre_of(cell))


def draw_steps(canvas: Canvas, position: Position, steps: Sequence[Step]) -> None:
    """Each move's path and the pieces that it took off the board; for the last, who won at each corner."""
    gone = [piece for step in steps for piece in (*step.captured, *[step.after] * step.falls)]
    for piece in gone:
        if position.board[piece.cell] == EMPTY:
            canvas.centre(piece_sprite(piece, PIECE_SIDE, "ghost", ""), *centre_of(piece.cell))
    for step in steps:
        ring(canvas, step.after.cell, theme.WHITE)
        draw_path(canvas, step)
    for piece in gone:
        _cross_out(canvas, piece, is_covered=position.board[piece.cell] != EMPTY)
    if steps:
        _ring_winners(canvas, steps[-1])


def draw_path(canvas: Canvas, step: Step, colour: str = _PATH) -> None:
    pivot = point_of(corner_with(step.before.cell, step.before.tip, step.corner))
    start = centre_of(step.before.cell)
    bearing = round(math.degrees(math.atan2(start[1] - pivot[1], start[0] - pivot[0])))
    canvas.centre(_path(bearing, 0 if step.corner is Symbol.SCISSORS else step.sixths, colour), *pivot)


def _cross_out(canvas: Canvas, piece: Piece, is_covered: bool) -> None:
    """Where a later move has put another piece, a small cross stands beside that one's number."""
    x, y = centre_of(piece.cell)
    if is_covered:
        x, y = x + 32, y + (-16 if POINTS_UP[piece.cell] else 16)
        canvas.centre(sprites.disc(34, theme.WHITE, PAINTS[piece.seat][0]), x, y)
    canvas.centre(sprites.cross(22 if is_covered else 40, theme.RED), x, y)


def _ring_winners(canvas: Canvas, step: Step) -> None:
    for challenge in step.challenges:
        shared = [vertex for vertex in CORNERS[step.after.cell] if vertex in CORNERS[challenge.rival.cell]]
        for vertex, (own, other) in zip(shared, challenge.corners, strict=True):
            if outcome := own.against(other):
                winner = centre_of(step.after.cell if outcome > 0 else challenge.rival.cell)
                corner = point_of(vertex)
                spot = (0.52 * corner[0] + 0.48 * winner[0], 0.52 * corner[1] + 0.48 * winner[1])
                canvas.centre(sprites.disc(54, None, theme.INK, 8), *spot)
                canvas.centre(sprites.disc(50, None, theme.GOLD, 4), *spot)


@cache
@packed
def _outline(up: bool, colour: str) -> Sprite:
    size = round(SIDE * 1.3)
    pen = Pen(size, size)
    triangle = corners((size / 2, size / 2), up, SIDE / math.sqrt(3) - 20)
    pen.polygon(triangle, theme.INK, 15)
    pen.polygon(triangle, colour, 13)
    pen.polygon(triangle, None, 7)
    return pen.finish()


@cache
@packed
def _path(bearing: int, sixths: int, ink: str) -> Sprite:
    """An arrow about a pivot in the sprite's middle, or for no turn at all a jump straight across it."""
    reach = SIDE / math.sqrt(3)
    size = round(2 * reach) + 48
    pen, middle = Pen(size, size), size / 2

    def at(degrees: float, distance: float = reach) -> Point:
        return middle + distance * math.cos(math.radians(degrees)), middle + distance * math.sin(
            math.radians(degrees)
        )

    sweep = 60 * sixths - math.copysign(24, sixths)
    points = (
        [at(bearing + sweep * part / 24) for part in range(25)] if sixths else [at(bearing), at(bearing, -10)]
    )
    heading = math.atan2(points[-1][1] - points[-2][1], points[-1][0] - points[-2][0])
    x, y = points[-1]
    head = [(x + 20 * math.cos(heading + turn), y + 20 * math.sin(heading + turn)) for turn in (2.5, -2.5)]
    # Coloured and open-headed, so that no part of it looks like a symbol.
    for colour, width in ((theme.WHITE, 15), (ink, 9)):
        pen.line(points, width, colour)
        pen.line([head[0], (x, y), head[1]], width, colour)
        pen.polygon(sprites.star_points((middle, middle), 15, 6, tips=4), colour, width / 2 - 3)
    return pen.finish()
