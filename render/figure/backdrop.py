"""What joins a motif's figures: lines and triangles in quiet colours, so that nothing looks like a figure."""

import math
from collections.abc import Callable
from functools import cache

from isal import isal_zlib
from PIL import Image, ImageOps

from engines.figure.components import CARD_HEIGHT, CARD_WIDTH, Motif
from render.kit.sprites import Pen, Point, Sprite
from render.kit.stamps import packed

PAPER = "#fffaf0"
_GROUND = "#e3ecd3"
_LEAF = "#a9c79a"
_WOOD = "#b9a794"
_LINE = "#8d8578"
_FAINT = "#e9e2d3"
_HORIZON = 540


def _ground(pen: Pen) -> None:
    pen.box((0, _HORIZON - 22, CARD_WIDTH, CARD_HEIGHT), 22, _GROUND)
    pen.box((0, _HORIZON - 22, CARD_WIDTH, _HORIZON), 0, PAPER)
    for x in (34, 82, 386, 492, 548, 716):
        for lean in (-8, 0, 8):
            pen.line([(x, 566), (x + lean, 552)], 3, _LEAF)


def _rays(pen: Pen, centre: Point, inner: int, outer: int, colour: str, width: int = 5) -> None:
    for step in range(12):
        cos, sin = math.cos(step * math.pi / 6), math.sin(step * math.pi / 6)
        pen.line(
            [(centre[0] + reach * cos, centre[1] + reach * sin) for reach in (inner, outer)], width, colour
        )


def _leaf(pen: Pen, stem: Point, tip: Point) -> None:
    dx, dy = tip[0] - stem[0], tip[1] - stem[1]
    bulges = [(step / 10, math.sin(math.pi * step / 10) / 4) for step in range(11)]
    sides = bulges + [(along, -across) for along, across in reversed(bulges)]
    pen.polygon([(stem[0] + dx * a - dy * b, stem[1] + dy * a + dx * b) for a, b in sides], _LEAF)


def _house(pen: Pen) -> None:
    _ground(pen)
    pen.line([(326, 196), (326, 270)], 26, _LINE)
    pen.polygon([(116, 312), (247, 180), (378, 312)], _WOOD, rounding=7)
    pen.line([(620, 540), (620, 430)], 16, _WOOD)
    _leaf(pen, (620, 505), (668, 470))
    _rays(pen, (92, 92), 54, 68, _WOOD)


def _rocket(pen: Pen) -> None:
    pen.polygon([(328, 120), (376, 30), (424, 120)], _WOOD, rounding=6)
    for x in (272, 480):
        pen.polygon([(x - 28, 280), (x, 234), (x + 28, 280)], _WOOD, rounding=4)
        pen.line([(x, 456), (x, 486)], 5, _FAINT)
    pen.line([(272, 324), (480, 324)], 14, _LINE)
    pen.line([(376, 200), (376, 370)], 30, _LINE)
    for x, length in ((346, 36), (376, 52), (406, 36)):
        pen.line([(x, 504), (x, 504 + length)], 5, _FAINT)
    ring = [(80 * math.cos(a), 16 * math.sin(a)) for a in map(math.radians, range(0, 361, 10))]
    pen.line([(118 + x, 104 + y - x / 4) for x, y in ring], 5, _WOOD)


def _robot(pen: Pen) -> None:
    _ground(pen)
    pen.line([(376, 70), (376, 130)], 6, _LINE)
    pen.line([(376, 200), (376, 260)], 30, _WOOD)
    pen.line([(320, 290), (250, 306), (212, 232)], 16, _WOOD)
    pen.line([(430, 290), (504, 300), (538, 384)], 16, _WOOD)
    for hip, foot in ((344, 318), (408, 434)):
        pen.line([(hip, 380), (foot, 490)], 18, _WOOD)
    pen.line([(320, 168), (432, 168)], 26, _LINE)


def _flower(pen: Pen) -> None:
    _ground(pen)
    pen.line([(270, 200), (270, 450)], 10, _LEAF)
    _leaf(pen, (270, 420), (200, 366))
    _leaf(pen, (270, 404), (342, 354))
    pen.line([(600, 380), (600, 480)], 8, _LEAF)
    _rays(pen, (600, 370), 40, 52, _LEAF, 10)


def _train(pen: Pen) -> None:
    _ground(pen)
    pen.line([(20, 543), (732, 543)], 6, _LINE)
    pen.line([(100, 468), (650, 468)], 10, _LINE)
    pen.polygon([(122, 326), (158, 326), (148, 380), (132, 380)], _WOOD, rounding=3)
    pen.polygon([(100, 470), (100, 524), (52, 524)], _WOOD, rounding=4)
    pen.line([(202, 326), (334, 326)], 14, _WOOD)
    pen.line([(150, 506), (268, 506)], 8, _WOOD)


def _caterpillar(pen: Pen) -> None:
    _ground(pen)
    body = [(110, 470), (200, 440), (300, 462), (402, 428)]
    pen.line([*body, (506, 360)], 22, _LEAF)
    for x, y in body:
        for side in (-16, 16):
            pen.line([(x + side, y), (x + side, 538), (x + side + 10, 538)], 6, _LINE)
    pen.line([(490, 310), (466, 236)], 5, _LINE)
    pen.line([(526, 310), (564, 240)], 5, _LINE)
    _leaf(pen, (664, 468), (630, 436))
    _leaf(pen, (664, 468), (698, 436))


def _balloons(pen: Pen) -> None:
    _ground(pen)
    for top in ((376, 140), (246, 206), (506, 200), (326, 240), (430, 254)):
        pen.line([top, (376, 420)], 3, _LINE)
    pen.line([(340, 450), (376, 420), (412, 450)], 4, _LINE)


_DRAWINGS: dict[Motif, Callable[[Pen], None]] = {
    Motif.HOUSE: _house,
    Motif.ROCKET: _rocket,
    Motif.ROBOT: _robot,
    Motif.FLOWER: _flower,
    Motif.TRAIN: _train,
    Motif.CATERPILLAR: _caterpillar,
    Motif.BALLOONS: _balloons,
}


@cache
@packed
def backdrop(motif: Motif, mirrored: bool, shrink: int) -> Sprite:
    """A blank card with the motif's lines on it, `shrink` times smaller."""
    card = Image.frombytes("RGBA", (CARD_WIDTH, CARD_HEIGHT), isal_zlib.decompress(_compressed_card(motif)))
    return (ImageOps.mirror(card) if mirrored else card).reduce(shrink)


@cache
def _compressed_card(motif: Motif) -> bytes:
    """The backdrop's pixels. Drawing them is slow, so each mirroring and size is made from these."""
    pen = Pen(CARD_WIDTH, CARD_HEIGHT)
    pen.box((0, 0, CARD_WIDTH, CARD_HEIGHT), 22, PAPER)
    if motif is not Motif.SCATTER:
        _DRAWINGS[motif](pen)
    return isal_zlib.compress(pen.finish().tobytes())
