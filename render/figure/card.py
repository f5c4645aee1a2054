"""A card: its back, its face, and its face with the answers ringed."""

from functools import cache

from engines.figure.components import CARD_HEIGHT, CARD_WIDTH, Card, Die, Placed, Question
from render.figure.figures import figure_sprite
from render.figure.scenery import PAPER, scenery
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Sprite

RINGS = ("#0b8f55", "#9a3fd0")
"""One colour a die."""


@cache
def card_back() -> Sprite:
    pen = Pen(CARD_WIDTH, CARD_HEIGHT)
    pen.box((0, 0, CARD_WIDTH, CARD_HEIGHT), 22, theme.CREAM)
    pen.box((14, 14, CARD_WIDTH - 14, CARD_HEIGHT - 14), 12, theme.RED)
    for row in range(9):
        for column in range(12 - row % 2):
            centre = (57 + 58 * column + 29 * (row % 2), 58 + 58 * row)
            pen.polygon(sprites.star_points(centre, 15, 5, tips=4), theme.RED_DARK)
    pen.box((126, 180, CARD_WIDTH - 126, 400), 36, theme.CREAM)
    canvas = Canvas(pen.finish())
    canvas.text("Get ready!", CARD_WIDTH / 2, 256, 76, theme.RED, align="centre", heavy=True)
    canvas.text("The card turns up in 3, 2, 1…", CARD_WIDTH / 2, 336, 32, theme.INK, align="centre")
    return canvas.image


def draw_card(canvas: Canvas, card: Card, x: int, y: int) -> None:
    canvas.paste(scenery(card.scene, card.mirrored), x, y)
    for placed in card.placed:
        _draw(canvas, placed, x, y)


def draw_answers(canvas: Canvas, card: Card, dice: tuple[Die, ...], x: int, y: int) -> None:
    """The card gone pale, but for the figures that answer a die."""
    draw_card(canvas, card, x, y)
    canvas.paste(sprites.rounded(CARD_WIDTH, CARD_HEIGHT, 22, f"{PAPER}a0"), x, y)
    for die, ring in zip(dict.fromkeys(dice), RINGS, strict=False):
        answering = [placed for placed in card.placed if _answers(card, placed, die)]
        for placed in answering:
            canvas.centre(
                sprites.disc(2 * (placed.radius * 11 // 10 + 11), None, ring, 7), x + placed.x, y + placed.y
            )
        for number, placed in enumerate(sorted(answering, key=lambda placed: placed.x), start=1):
            _draw(canvas, placed, x, y)
            label = die if isinstance(die, Question) else str(number)
            tag_y = min(placed.y + placed.radius + 10, CARD_HEIGHT - 18)
            canvas.centre(_tag(label, ring), x + placed.x, y + tag_y)


def _answers(card: Card, placed: Placed, die: Die) -> bool:
    return placed.figure == card.answer(die) or die in (placed.figure.colour, placed.figure.shape)


def _draw(canvas: Canvas, placed: Placed, x: int, y: int) -> None:
    sprite = figure_sprite(placed.figure, placed.radius, placed.tilt, placed.smiles)
    canvas.centre(sprite, x + placed.x, y + placed.y)


@cache
def _tag(label: str, colour: str) -> Sprite:
    width = 22 + 14 * len(label)
    canvas = Canvas.over(sprites.rounded(width, 34, 17, colour))
    canvas.text(label, width / 2, 17, 25, theme.WHITE, align="centre", heavy=True)
    return canvas.image
