"""What every game's pictures share: the heading, the players' badges, medals and the cover."""

import unicodedata
from functools import lru_cache

from engines.computer import Level
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, initial
from render.kit.runs import bare, isolated
from render.kit.sprites import Pen, Sprite
from render.kit.text import fit, split_end, text_width
from render.kit.theme import Colour
from words import Words

_NAME_IN_SENTENCE = 260
"""The most pixels that a name may take in a heading."""
MEDALS = {1: (theme.GOLD, theme.GOLD_DARK), 2: ("#dfe6ea", "#97a4ac"), 3: ("#e9a66c", "#a9693a")}
"""By rank: the face, and the edge."""


def short(name: str, width: int = _NAME_IN_SENTENCE) -> str:
    """A name cut so that a sentence about it still fits a line."""
    if text_width(name, 32) <= width:
        return name
    start, end = split_end(bare(name))
    words = start.split()
    while len(words) > 1 and text_width(" ".join(words) + end, 32) > width:
        words.pop()
    return isolated(fit(" ".join(words) + end, 40, width)[0])


def heading(canvas: Canvas, game: str, title: str, news: str, colour: Colour = theme.CREAM) -> None:
    """What is going on, and under it what just happened."""
    left, right = theme.MARGIN + 10, theme.WIDTH - theme.MARGIN - 10
    brand = canvas.text(game.upper(), right, 46, 22, theme.WOOD_LIGHT, align="right", heavy=True)
    canvas.text(title, left, 48, 42, colour, width=right - left - brand - 20, heavy=True)
    canvas.text(news, left, 91, 28, theme.MIST, width=right - left)


def heading_alt(game: str, title: str, words: Words) -> str:
    """A heading as the first line of an alt text, ended so that a screen reader pauses after it."""
    if unicodedata.category(title[-1]).startswith("P"):
        # Translators: starts the description of a picture. The title is a sentence: "Mia wins!"
        return words("{game}. {title}", game=game, title=title)
    # Translators: starts the description of a picture. The title has no full stop: "Round 2"
    return words("{game}. {title}.", game=game, title=title)


def player_badge(seat: int, player: ShownPlayer, size: int = 44) -> Sprite:
    """A disc in the seat's colour with the name's initial, the seat's number, or a computer's face."""
    letter = (not player.labelled and initial(player.name)) or str(seat + 1)
    return _badge(theme.SEAT_COLOURS[seat % len(theme.SEAT_COLOURS)], player.level or letter, size)


@lru_cache(maxsize=512)
def _badge(colour: Colour, mark: Level | str, size: int) -> Sprite:
    canvas = Canvas.over(sprites.disc(size, colour))
    if isinstance(mark, Level):
        canvas.paste(_robot_face(size, mark), 0, 0)
    else:
        canvas.text(
            mark, size / 2, size / 2, size * 3 // 5, theme.INK, align="centre", width=size, heavy=True
        )
    return canvas.image


def rank(canvas: Canvas, place: int, x: float, y: float, size: int = 48) -> None:
    """A place in a list, on a medal for the first three."""
    if place in MEDALS:
        canvas.centre(sprites.disc(size, *MEDALS[place], 3), x, y)
    ink = theme.INK if place in MEDALS else theme.MIST
    canvas.text(str(place), x, y, size * 5 // 8, ink, align="centre", width=size + 32, heavy=True)


def _robot_face(size: int, level: Level) -> Sprite:
    """A computer's badge shows its level: the harder it plays, the narrower its eyes. Master has a crown."""
    pen, unit = Pen(size, size), size / 20
    if level is Level.MASTER:
        crown = ((6, 6), (5.4, 2.2), (8, 3.9), (10, 1), (12, 3.9), (14.6, 2.2), (14, 6))
        pen.polygon([(x * unit, y * unit) for x, y in crown], theme.INK)
    else:
        pen.line([(10 * unit, 6 * unit), (10 * unit, 3 * unit)], 1.4 * unit, theme.INK)
    pen.box((3.6 * unit, 5.6 * unit, 16.4 * unit, 16 * unit), 3 * unit, theme.INK)
    eye = {Level.EASY: 1.9, Level.NORMAL: 1.4, Level.HARD: 0.7, Level.MASTER: 0.7}[level]
    for x in (7.2, 12.8):
        pen.oval(((x - 1.7) * unit, (9.6 - eye) * unit, (x + 1.7) * unit, (9.6 + eye) * unit), theme.WHITE)
    pen.line(
        [(7.6 * unit, 13.2 * unit), (10 * unit, 14 * unit), (12.4 * unit, 13.2 * unit)], unit, theme.WHITE
    )
    return pen.finish()


def cover(title: str, tagline: str, height: int = 360) -> Canvas:
    """A lobby's picture, with room between the two lines for the game's own art."""
    canvas = Canvas.table(height)
    middle, width = theme.WIDTH / 2, theme.WIDTH - 4 * theme.MARGIN
    canvas.text(title, middle, 72, 72, theme.SHADOW, align="centre", width=width, heavy=True)
    canvas.text(title, middle, 67, 72, theme.GOLD, align="centre", width=width, heavy=True)
    canvas.text(tagline, middle, height - 46, 30, theme.CREAM, align="centre", width=width)
    return canvas
