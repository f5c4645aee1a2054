"""A card: its back, its face, and its face with the answers ringed."""

from functools import cache

from engines.figure.components import CARD_HEIGHT, CARD_WIDTH, Card, Die, Placed, Question
from render.figure.backdrop import PAPER, backdrop
from render.figure.figures import figure_sprite
from render.figure.wording import ring_label
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Sprite
from render.kit.stamps import packed
from render.kit.text import text_width
from words import Words

RINGS = ("#0b8f55", "#9a3fd0")
"""The colours of the rings around the first and the second die's answers."""
_CORNER = 24


@cache
@packed
def card_back(words: Words) -> Sprite:
    pen = Pen(CARD_WIDTH, CARD_HEIGHT)
    pen.box((0, 0, CARD_WIDTH, CARD_HEIGHT), 22, theme.CREAM)
    pen.box((14, 14, CARD_WIDTH - 14, CARD_HEIGHT - 14), 12, theme.RED)
    for row in range(9):
        for column in range(12 - row % 2):
            centre = (57 + 58 * column + 29 * (row % 2), 58 + 58 * row)
            pen.polygon(sprites.star_points(centre, 15, 5, tips=4), theme.RED_DARK)
    pen.box((126, 180, CARD_WIDTH - 126, 400), 36, theme.CREAM)
    canvas = Canvas(pen.finish())
    middle, width = CARD_WIDTH / 2, CARD_WIDTH - 2 * 136
    canvas.text(words("Get ready!"), middle, 256, 76, theme.RED, align="centre", width=width, heavy=True)
    canvas.text(words("The card comes in 3, 2, 1…"), middle, 336, 32, theme.INK, align="centre", width=width)
    return canvas.image


def draw_card(canvas: Canvas, card: Card, x: int, y: int) -> None:
    canvas.paste(backdrop(card.scene, card.mirrored, 1), x, y)
    for placed in card.placed:
        canvas.centre(_sprite(placed), x + placed.x, y + placed.y)


def draw_answers(
    canvas: Canvas, card: Card, dice: tuple[Die, ...], x: int, y: int, words: Words, shrink: int = 1
) -> None:
    """The card faded, with the figures that answer a die in full colour and ringed."""

    def put(sprite: Sprite, across: float, down: float) -> None:
        canvas.centre(
            sprites.shrunk(sprite, shrink) if shrink > 1 else sprite, x + across / shrink, y + down / shrink
        )

    canvas.paste(backdrop(card.scene, card.mirrored, shrink), x, y)
    for placed in card.placed:
        put(_sprite(placed), placed.x, placed.y)
    canvas.veil(x, y, CARD_WIDTH // shrink, CARD_HEIGHT // shrink, PAPER)
    for corner, across, down in _corners():
        put(corner, across, down)
    for die, ring in zip(dict.fromkeys(dice), RINGS, strict=False):
        answering = _answering(card, die)
        for placed in answering:
            put(sprites.disc(2 * (placed.radius * 11 // 10 + 11), None, ring, 7), placed.x, placed.y)
        for number, placed in enumerate(sorted(answering, key=lambda placed: placed.x), start=1):
            put(_sprite(placed), placed.x, placed.y)
            label = ring_label(die, words) if isinstance(die, Question) else str(number)
            put(_tag(label, ring), placed.x, min(placed.y + placed.radius + 10, CARD_HEIGHT - 18))


@cache
def _corners() -> list[tuple[Sprite, int, int]]:
    """Four pieces of felt, each with its centre. They cover the square corners that fading leaves."""
    pen, middle = Pen(2 * _CORNER, 2 * _CORNER), _CORNER // 2
    pen.box((0, 0, 2 * _CORNER, 2 * _CORNER), 0, theme.FELT)
    pen.box((0, 0, 2 * _CORNER, 2 * _CORNER), 22, None)
    sheet = pen.finish()
    return [
        (sheet.crop((left, top, left + _CORNER, top + _CORNER)), x, y)
        for left, x in ((0, middle), (_CORNER, CARD_WIDTH - middle))
        for top, y in ((0, middle), (_CORNER, CARD_HEIGHT - middle))
    ]


def _answering(card: Card, die: Die) -> list[Placed]:
    answer = card.answer(die)
    return [
        one for one in card.placed if one.figure == answer or die in (one.figure.colour, one.figure.shape)
    ]


def _sprite(placed: Placed) -> Sprite:
    return figure_sprite(placed.figure, placed.radius, placed.tilt, placed.smiles)


@cache
def _tag(label: str, colour: str) -> Sprite:
    width = 22 + max(14 * len(label), text_width(label, 25, True) - 8)
    canvas = Canvas.over(sprites.rounded(width, 34, 17, colour))
    canvas.text(label, width / 2, 17, 25, theme.WHITE, align="centre", heavy=True)
    return canvas.image
