"""Pieces and their symbols."""

import math
from functools import cache
from typing import Literal, TypeAlias

from engines.primary.geometry import POINTS_UP, Symbol
from engines.primary.position import Piece
from render.kit import theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Point, Sprite

# Each seat's face and ink. Cyan is mid, magenta dark and yellow light, so greyscale tells them apart.
PAINTS = (("#2cc3e3", theme.INK), ("#b51c78", theme.WHITE), ("#ffe45c", theme.INK))

Look: TypeAlias = Literal["solid", "ghost"]


def corners(centre: Point, up: bool, reach: float) -> list[Point]:
    """A triangle's corners in pixels, clockwise from its tip."""
    angles = (math.radians(120 * corner + (0 if up else 180)) for corner in range(3))
    return [(centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle)) for angle in angles]


def draw_symbol(pen: Pen, symbol: Symbol, at: Point, radius: float, ink: str) -> None:
    x, y = at
    if symbol is Symbol.ROCK:
        pen.disc(at, radius, ink)
    elif symbol is Symbol.PAPER:
        # Hollow, since at a phone's size a small square and a small circle look alike.
        half = radius * 0.74
        square = [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
        pen.line([*square, square[0]], radius / 2.6, ink)
    else:
        pen.polygon(corners((x, y + radius / 6), True, radius * 1.12), ink, radius / 12)


@cache
def symbol_sprite(symbol: Symbol, size: int, ink: str, ground: str | None = None) -> Sprite:
    pen = Pen(size, size)
    if ground:
        pen.box((0, 0, size, size), size / 4, ground)
    draw_symbol(pen, symbol, (size / 2, size / 2), size * (0.3 if ground else 0.42), ink)
    return pen.finish()


def piece_sprite(piece: Piece, side: int, look: Look = "solid", label: str | None = None) -> Sprite:
    """Centred on the middle of its triangle."""
    return _lettered(
        piece.seat,
        POINTS_UP[piece.cell],
        piece.tip,
        side,
        look,
        str(piece.number) if label is None else label,
    )


@cache
def _lettered(seat: int, up: bool, tip: Symbol, side: int, look: Look, label: str) -> Sprite:
    if not label:
        return _blank(seat, up, tip, side, look)
    canvas = Canvas.over(_blank(seat, up, tip, side, look))
    middle, ink = canvas.image.width / 2, PAINTS[seat][1] if look == "solid" else theme.INK
    canvas.text(label, middle, middle, side // 5, ink, align="centre", heavy=True)
    return canvas.image


@cache
def _blank(seat: int, up: bool, tip: Symbol, side: int, look: Look) -> Sprite:
    face, ink = PAINTS[seat]
    reach = side / math.sqrt(3)
    size = 2 * round(reach) + 4
    pen, middle, rounding = Pen(size, size), (size / 2, size / 2), side / 16
    outline = corners(middle, up, reach - 2 * rounding)
    pen.polygon(outline, theme.INK if look == "solid" else face, rounding)
    pen.polygon(outline, face if look == "solid" else theme.WHITE, rounding - (3 if look == "solid" else 5))
    for corner, point in enumerate(corners(middle, up, reach * 0.52)):
        draw_symbol(pen, Symbol((tip + corner) % 3), point, side / 11, ink if look == "solid" else "#6f655c")
    return pen.finish()
