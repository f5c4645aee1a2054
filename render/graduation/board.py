"""What the two boards, the road and the benches, share: their size, their corners and a move's trail."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Point, Sprite
from render.kit.theme import Colour

WIDTH = theme.WIDTH - 2 * theme.MARGIN
HEIGHT = 500


def rounded(canvas: Canvas, ground: Colour) -> Sprite:
    """The board with its corners rounded off against the ground that it will lie on."""
    width, height = canvas.image.size
    corners, half = _corners(ground), 20
    for left, top in ((0, 0), (half, 0), (0, half), (half, half)):
        corner = corners.crop((left, top, left + half, top + half))
        canvas.paste(corner, width - half if left else 0, height - half if top else 0)
    return canvas.image


def trail(canvas: Canvas, stops: Sequence[Point], colour: Colour) -> None:
    """Dotted hops from where a pawn was to where it is."""
    dots = [dot for start, end in pairwise(stops) for dot in _hop(start, end)]
    canvas.scatter(sprites.disc(11, colour, theme.INK, 2), dots)
    canvas.centre(sprites.disc(20, colour, theme.INK, 3), *stops[0])


@lru_cache(maxsize=1024)
def _hop(start: Point, end: Point) -> tuple[Point, ...]:
    (x, y), (end_x, end_y), length = start, end, math.dist(start, end)
    dots, rise = max(3, round(length / 17)), min(16, length / 6)
    ways = (dot / dots for dot in range(1, dots + 1))
    return tuple((x + (end_x - x) * way, y + (end_y - y) * way - rise * 4 * way * (1 - way)) for way in ways)


@cache
def burst(size: int) -> Sprite:
    """Lies behind a pawn that another player has moved."""
    pen, middle = sprites.Pen(size, size), (size / 2, size / 2)
    pen.polygon(sprites.star_points(middle, size * 0.5, size * 0.33, tips=11), theme.RED)
    pen.polygon(sprites.star_points(middle, size * 0.4, size * 0.27, tips=11), theme.GOLD)
    return pen.finish()


@cache
def _corners(ground: Colour) -> Sprite:
    pen = sprites.Pen(40, 40)
    pen.box((0, 0, 40, 40), 0, ground)
    pen.disc((20, 20), 20, None)
    return pen.finish()
