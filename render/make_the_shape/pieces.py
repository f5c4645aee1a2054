"""Cubes, patterns and cards."""

from functools import cache, lru_cache

from engines.make_the_shape.components import Card, Pattern, rotations
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Sprite
from render.kit.stamps import packed
from render.make_the_shape.wording import card_name
from words import Words

# Each seat's colours: face, side and emblem. Lightness and emblem differ too, for the colour-blind.
_CUBES = (("#e8503a", "#a5301f", "#ffd9cf"), ("#7ccbfa", "#3f8fc4", "#17507a"))


@cache
def cube(seat: int, size: int) -> Sprite:
    face, side, emblem = _CUBES[seat]
    canvas = Canvas.over(sprites.slab(size, size, face, side))
    pen, x, y, reach = Pen(size, size), size / 2, size * 0.455, size * 0.2
    if seat == 0:
        pen.box((x - reach * 0.8, y - reach * 0.8, x + reach * 0.8, y + reach * 0.8), size / 20, emblem)
    else:
        pen.polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], emblem, size / 40)
    canvas.paste(pen.finish(), 0, 0)
    return canvas.image


@lru_cache(maxsize=512)
def pattern_sprite(pattern: Pattern, step: int, ink: str = theme.INK, gap: str = theme.SAND) -> Sprite:
    """The cubes as squares. A dot marks each gap, so that distances can be counted."""
    columns, rows = (max(axis) + 1 for axis in zip(*pattern, strict=True))
    pen = Pen(columns * step, rows * step)
    for x in range(columns):
        for y in range(rows):
            if (x, y) in pattern:
                pen.box(
                    (x * step + 1.5, y * step + 1.5, (x + 1) * step - 1.5, (y + 1) * step - 1.5),
                    step / 6,
                    ink,
                )
            else:
                pen.disc(((x + 0.5) * step, (y + 0.5) * step), step / 7, gap)
    return pen.finish()


@lru_cache(maxsize=256)
@packed
def card_sprite(card: Card, width: int, height: int, words: Words, lit: bool = False) -> Sprite:
    """Its name, and under that its pattern and its points."""
    face, side = (theme.GOLD, theme.GOLD_DARK) if lit else (theme.CREAM, theme.SAND)
    canvas = Canvas.over(sprites.slab(width, height, face, side))
    canvas.text(card_name(card, words), 14, 26, 30, theme.INK, width=width - 24)
    pattern, middle = rotations(card.rows)[0], (height + 30) / 2
    columns = max(x for x, _ in pattern) + 1
    step = min((height - 64) // 3, (width - 102) // columns)
    canvas.centre(pattern_sprite(pattern, step, gap=side), (width - 78) / 2, middle)
    canvas.text(str(card.points), width - 48, middle - 12, 52, theme.RED_DARK, align="centre", heavy=True)
    # Translators: on a card, under the number.
    label = words.plural("point", "points", card.points)
    canvas.text(label, width - 48, middle + 28, 26, theme.WOOD, align="centre", width=78)
    return canvas.image
