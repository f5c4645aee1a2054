"""Anti-aliased shapes. Each is drawn large and shrunk once; after that it is only pasted."""

import math
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import TypeAlias

import numpy as np
from PIL import Image, ImageDraw

from render.kit import theme
from render.kit.sprite_cache import kept_with_sprite
from render.kit.theme import Colour

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
Sprite: TypeAlias = Image.Image

_OVERSAMPLE = 4


class Pen:
    """Draws a sprite in its final pixels. `None` for a colour erases."""

    def __init__(self, width: int, height: int) -> None:
        # Premultiplied, since Pillow would convert RGBA to that in a copy before shrinking it.
        self._image = Image.new("RGBa", (width * _OVERSAMPLE, height * _OVERSAMPLE))
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, radius: float, colour: Colour | None) -> None:
        self._draw.rounded_rectangle(_scaled_box(box), radius * _OVERSAMPLE, fill=_premultiplied(colour))

    def oval(self, box: Box, colour: Colour | None) -> None:
        self._draw.ellipse(_scaled_box(box), fill=_premultiplied(colour))

    def disc(self, centre: Point, radius: float, colour: Colour | None) -> None:
        x, y = centre
        self.oval((x - radius, y - radius, x + radius, y + radius), colour)

    def line(self, points: Iterable[Point], width: float, colour: Colour | None) -> None:
        """A line with round ends and joints."""
        points = list(points)
        self._draw.line(_scaled(points), fill=_premultiplied(colour), width=round(width * _OVERSAMPLE))
        for point in points:
            self.disc(point, width / 2, colour)

    def polygon(self, points: Iterable[Point], colour: Colour | None, rounding: float = 0) -> None:
        """`rounding` grows the shape by that much all round, which rounds its corners."""
        points = list(points)
        self._draw.polygon(_scaled(points), fill=_premultiplied(colour))
        if rounding:
            self.line([*points, points[0]], 2 * rounding, colour)

    def finish(self) -> Sprite:
        return self._image.reduce(_OVERSAMPLE).convert("RGBA")


@cache
def _premultiplied(colour: Colour | None) -> tuple[int, ...]:
    return tuple(Image.new("RGBA", (1, 1), colour or 0).convert("RGBa").tobytes())


def _scaled(points: Iterable[Point]) -> list[Point]:
    return [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points]


def _scaled_box(box: Box) -> Box:
    left, top, right, bottom = (edge * _OVERSAMPLE for edge in box)
    return left, top, right - 1, bottom - 1


@lru_cache(maxsize=512)
def rounded(
    width: int, height: int, radius: int, fill: Colour | None, edge: Colour | None = None, thickness: int = 4
) -> Sprite:
    """A rounded box; with an `edge` and no `fill`, a ring."""
    side = 2 * max(radius, thickness) + 5
    if width > side or height > side:
        small = rounded(min(width, side), min(height, side), radius, fill, edge, thickness)
        return _stretched(small, width, height)
    pen = Pen(width, height)
    inset = thickness if edge else 0
    if edge:
        pen.box((0, 0, width, height), radius, edge)
    pen.box((inset, inset, width - inset, height - inset), max(radius - inset, 0), fill)
    return pen.finish()


def _stretched(sprite: Sprite, width: int, height: int) -> Sprite:
    """With its middle row and column repeated, which is far quicker than drawing it large."""
    pixels = np.asarray(sprite)
    for axis, length in enumerate((height, width)):
        repeats = np.ones(pixels.shape[axis], np.intp)
        repeats[len(repeats) // 2] += length - len(repeats)
        pixels = pixels.repeat(repeats, axis)
    return Image.fromarray(pixels).copy()


def disc(size: int, fill: Colour | None, edge: Colour | None = None, thickness: int = 4) -> Sprite:
    return rounded(size, size, size // 2, fill, edge, thickness)


@cache
def slab(width: int, height: int, face: Colour, side: Colour) -> Sprite:
    """A tile or card with some thickness. Its face is the top nine tenths."""
    pen = Pen(width, height)
    radius = min(width, height) / 5.5
    pen.box((0, 0, width, height), radius, side)
    pen.box((0, 0, width, height * 0.91), radius, face)
    return pen.finish()


@cache
def tick(size: int, fill: Colour = theme.FELT_DARK, ink: Colour = theme.WHITE) -> Sprite:
    pen = Pen(size, size)
    pen.disc((size / 2, size / 2), size / 2, fill)
    pen.line([(size * x, size * y) for x, y in ((0.28, 0.52), (0.44, 0.68), (0.72, 0.35))], size / 7, ink)
    return pen.finish()


@cache
def cross(size: int, colour: Colour) -> Sprite:
    pen = Pen(size, size)
    near, far = size * 0.15, size * 0.85
    pen.line([(near, near), (far, far)], size / 4.5, colour)
    pen.line([(near, far), (far, near)], size / 4.5, colour)
    return pen.finish()


@cache
def crown(size: int, colour: Colour = theme.GOLD) -> Sprite:
    pen = Pen(size, size)
    outline = [(0.2, 0.8), (0.1, 0.32), (0.34, 0.52), (0.5, 0.2), (0.66, 0.52), (0.9, 0.32), (0.8, 0.8)]
    points = [(size * x, size * y) for x, y in outline]
    pen.polygon(points, colour, rounding=size / 28)
    for tip in points[1::2]:
        pen.disc(tip, size / 11, colour)
    return pen.finish()


@cache
def pointer(size: int, colour: Colour = theme.GOLD) -> Sprite:
    """A triangle that points right."""
    pen = Pen(size, size)
    pen.polygon([(size * x, size * y) for x, y in ((0.2, 0.14), (0.84, 0.5), (0.2, 0.86))], colour, size / 10)
    return pen.finish()


@cache
def sparkle(size: int, colour: Colour) -> Sprite:
    pen = Pen(size, size)
    pen.polygon(star_points((size / 2, size / 2), size / 2, size / 6.5, tips=4), colour)
    return pen.finish()


@cache
def star(size: int, colour: Colour) -> Sprite:
    pen = Pen(size, size)
    pen.polygon(star_points((size / 2, size * 0.54), size * 0.44, size * 0.21, tips=5), colour, size / 20)
    return pen.finish()


def star_points(centre: Point, outer: float, inner: float, tips: int) -> list[Point]:
    steps = [((outer, inner)[step % 2], math.pi * step / tips) for step in range(2 * tips)]
    return [
        (centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle)) for reach, angle in steps
    ]


@kept_with_sprite
def tilted(sprite: Sprite, degrees: float) -> Sprite:
    # A clear border gives the turned edge something to blend with.
    sprite = sprite.crop((-2, -2, sprite.width + 2, sprite.height + 2))
    return sprite.rotate(degrees, Image.Resampling.BICUBIC, expand=True)


@kept_with_sprite
def silhouette(sprite: Sprite, colour: Colour) -> Sprite:
    shape = Image.new("RGBA", sprite.size, colour)
    shape.putalpha(sprite.getchannel("A"))
    return shape


@kept_with_sprite
def washed(sprite: Sprite, colour: Colour, strength: float) -> Sprite:
    """As if seen through a veil of that colour."""
    pale = Image.blend(sprite, Image.new("RGBA", sprite.size, colour), strength)
    pale.putalpha(sprite.getchannel("A"))
    return pale


@kept_with_sprite
def shrunk(sprite: Sprite, times: int) -> Sprite:
    return sprite.reduce(times)


@kept_with_sprite
def trimmed(sprite: Sprite) -> Sprite:
    """Without its clear margin."""
    return sprite.crop(sprite.getbbox())
