"""Counting the figures again, from the PNG that players get."""

import io
import math
from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from engines.contract import Setup
from engines.figure.cards import make_card
from engines.figure.components import FIGURES, Colour, Figure, Options, Shape
from engines.figure.rules import FigureRace
from engines.figure.view import Phase
from render.figure.figures import figure_sprite
from render.figure.table import table_picture
from render.kit.names import ShownPlayer
from words import ENGLISH

CARDS = {
    (card.scene.value, card.mirrored): card for card in (make_card("pixels", number) for number in range(120))
}
CARD_BOX = (30, 112, 770, 680)


def card_pixels(card, width):
    engine = FigureRace()
    view = replace(
        engine.view(engine.start(Setup(Options(), 2, "seed", 0)), None), phase=Phase.RACE, card=card
    )
    image = (
        Image.open(io.BytesIO(table_picture(view, (ShownPlayer("A"), ShownPlayer("B")), ENGLISH).png()))
        .convert("RGB")
        .crop(CARD_BOX)
    )
    return image.resize([side * width // 800 for side in image.size], Image.Resampling.LANCZOS)


def blobs(image):
    """Each connected patch of strong colour, with the holes of its pattern and face closed."""
    _, saturation, value = image.convert("HSV").split()
    strong = ImageChops.multiply(
        saturation.point(lambda s: 255 * (s > 95)), value.point(lambda v: 255 * (v > 130))
    )
    pixels = strong.filter(ImageFilter.ModeFilter(3)).load()
    left = {(x, y) for x in range(image.width) for y in range(image.height) if pixels[x, y]}
    while left:
        blob, edge = set(), {left.pop()}
        while edge:
            blob |= edge
            edge = {(x + dx, y + dy) for x, y in edge for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))} & left
            left -= edge
        if len(blob) > 20:
            yield blob


def recognise(image, blob):
    red, green, blue = (sum(image.getpixel(point)[band] for point in blob) / len(blob) for band in range(3))
    colour = Colour.BLUE if blue > red else Colour.YELLOW if green > 170 else Colour.RED
    x, y = (sum(axis) / len(blob) for axis in zip(*blob, strict=True))
    reach = [0] * 24
    for a, b in blob:
        sector = int(math.atan2(b - y, a - x) / math.tau * 24 % 24) % 24
        reach[sector] = max(reach[sector], math.hypot(a - x, b - y))

    def lobes(count):
        return abs(
            sum(far * math.e ** (1j * count * math.tau * k / 24) for k, far in enumerate(reach))
        ) / sum(reach)

    return Figure(
        colour, Shape.HEART if lobes(3) > 0.03 else Shape.SQUARE if lobes(4) > 0.025 else Shape.CIRCLE
    )


@pytest.mark.parametrize("motif", CARDS, ids=str)
def test_at_360_px_the_pixels_hold_exactly_the_cards_figures(motif):
    image = card_pixels(CARDS[motif], 360)
    assert Counter(recognise(image, blob) for blob in blobs(image)) == Counter(
        one.figure for one in CARDS[motif].placed
    )


def test_in_greyscale_the_three_colours_are_far_apart():
    red, yellow, blue = (
        ImageStat.Stat(figure_sprite(figure, 30).convert("L").crop((20, 20, 52, 52))).mean[0]
        for figure in FIGURES[:3]
    )
    assert blue + 40 < red < yellow - 60
