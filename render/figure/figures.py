"""The nine figures. Their colours also differ in lightness and in pattern, for colour-blind players."""

import math
from functools import lru_cache

from PIL import Image

from engines.figure.components import Colour, Figure, Shape
from render.kit import theme
from render.kit.sprites import Pen, Point, Sprite

# The fill, and the lighter lines of the pattern.
PAINTS = {
    Colour.RED: ("#e8402f", "#f7907f"),
    Colour.YELLOW: ("#ffd92e", "#ffd92e"),
    Colour.BLUE: ("#1747b0", "#4f7fe0"),
}
_OUTLINE = 3


def _unit_outline(shape: Shape) -> list[Point]:
    turns = [2 * math.pi * step / 72 for step in range(72)]
    if shape is Shape.CIRCLE:
        return [(math.cos(turn), math.sin(turn)) for turn in turns]
    if shape is Shape.SQUARE:
        corner = 0.12
        return [
            (
                math.copysign(0.8 - corner, math.cos(turn + 0.01)) + corner * math.cos(turn),
                math.copysign(0.8 - corner, math.sin(turn + 0.01)) + corner * math.sin(turn),
            )
            for turn in turns
        ]
    # Two round lobes and a point.
    lobe = [
        (0.47 + 0.5 * math.cos(a), -0.3 + 0.5 * math.sin(a)) for a in map(math.radians, range(200, 406, 8))
    ]
    return [*lobe, (0.04, 0.92), (-0.04, 0.92), *((-x, y) for x, y in reversed(lobe))]


@lru_cache(maxsize=2048)
def figure_sprite(figure: Figure, radius: int, tilt: int = 0, smiles: bool = False) -> Sprite:
    size = 2 * (radius * 11 // 10 + _OUTLINE)
    cos, sin = math.cos(math.radians(tilt)), math.sin(math.radians(tilt))

    def turned(points: list[Point]) -> list[Point]:
        scale = radius - _OUTLINE / 2
        return [
            (size / 2 + scale * (x * cos - y * sin), size / 2 + scale * (x * sin + y * cos))
            for x, y in points
        ]

    outline = turned(_unit_outline(figure.shape))
    body, edge = Pen(size, size), Pen(size, size)
    body.polygon(outline, theme.WHITE)
    edge.line([*outline, outline[0]], _OUTLINE, theme.INK)
    if smiles:
        ink = theme.INK if figure.colour is Colour.YELLOW else theme.WHITE
        for side in (-0.3, 0.3):
            edge.line(turned([(side, -0.28), (side, -0.1)]), radius / 7, ink)
        smile = [(0.34 * math.cos(a), 0.1 + 0.3 * math.sin(a)) for a in map(math.radians, range(25, 156, 13))]
        edge.line(turned(smile), radius / 9, ink)
    sprite = _pattern(figure.colour).crop((0, 0, size, size))
    sprite.putalpha(body.finish().getchannel("A"))
    return Image.alpha_composite(sprite, edge.finish())


@lru_cache
def _pattern(colour: Colour) -> Sprite:
    """Red is striped, blue is checked and yellow is plain."""
    size = 208
    fill, lines = PAINTS[colour]
    pen = Pen(size, size)
    pen.box((0, 0, size, size), 0, fill)
    if colour is Colour.RED:
        for start in range(0, 2 * size, 20):
            pen.line([(start, 0), (start - size, size)], 5, lines)
    elif colour is Colour.BLUE:
        for start in range(6, size, 15):
            pen.box((start, 0, start + 2, size), 0, lines)
            pen.box((0, start, size, start + 2), 0, lines)
    return pen.finish()
