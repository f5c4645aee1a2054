"""A cup's table: a few of its lines, each with its results, its tie-break and its points."""

from dataclasses import dataclass
from enum import Enum, auto

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import drawable_names, plain_name
from render.picture import Picture
from words import Words

LINES = 10
"""As many as leave a phone room for the buttons."""
_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_TOP = theme.HEADER + 32
_ROW, _GAP = 46, 5
_POINTS_X, _TIE_BREAK_X, _MARKS_END = _RIGHT - 52, _RIGHT - 162, _RIGHT - 220
_ROOM_FOR_MARKS = 252


class Mark(Enum):
    """What became of one round."""

    WON = auto()
    DRAWN = auto()
    LOST = auto()
    BYE = auto()
    NONE = auto()


@dataclass(frozen=True)
class CupLine:
    rank: int
    name: str
    marks: tuple[Mark, ...]
    tie_break: int
    points: int
    lit: bool
    here: bool


def table_picture(title: str, news: str, lines: tuple[CupLine, ...], words: Words) -> Picture:
    # Translators: a line of a cup's table, as its picture's description.
    told = [
        words.plural(
            "{rank}. {name}: {n} point, tie-break {tie_break}",
            "{rank}. {name}: {n} points, tie-break {tie_break}",
            line.points,
            rank=line.rank,
            name=plain_name(line.name),
            tie_break=line.tie_break,
        )
        for line in lines
    ]
    return Picture(_paint, (title, news, lines, words), "\n".join([title, news, *told]))


def _paint(title: str, news: str, lines: tuple[CupLine, ...], words: Words) -> Canvas:
    canvas = Canvas.table(_TOP + len(lines) * (_ROW + _GAP) + 18)
    parts.heading(canvas, words.in_context("a tournament", "Cup"), title, news, theme.GOLD)
    heads = (
        (words.in_context("head of a narrow column", "tie-break"), _TIE_BREAK_X, 116),
        (words.in_context("head of a narrow column", "points"), _POINTS_X, 96),
    )
    for head, x, width in heads:
        canvas.text(head, x, _TOP - 18, 24, theme.MIST, align="centre", width=width)
    rounds = len(lines[0].marks)
    pitch = min(42, _ROOM_FOR_MARKS // rounds)
    first = _MARKS_END - pitch * (rounds - 0.5)
    for number in range(0, rounds, 1 if pitch > 30 else 2):
        canvas.text(str(number + 1), first + number * pitch, _TOP - 18, 24, theme.MIST, align="centre")
    names = drawable_names([line.name for line in lines], words)
    for row, (line, drawn) in enumerate(zip(lines, names, strict=True)):
        top = _TOP + row * (_ROW + _GAP)
        y, ink = top + _ROW / 2, theme.CREAM if line.here else theme.MIST
        canvas.seat_panel(_LEFT, top, _RIGHT - _LEFT, _ROW, line.lit)
        parts.rank(canvas, line.rank, _LEFT + 30, y, 36)
        name = drawn if line.here else words("{name} (left)", name=drawn)
        canvas.text(name, _LEFT + 62, y, 30, ink, width=_MARKS_END - pitch * rounds - _LEFT - 68)
        for number, mark in enumerate(line.marks):
            _mark(canvas, mark, first + number * pitch, y, min(32, pitch - 2))
        canvas.text(str(line.tie_break), _TIE_BREAK_X, y, 28, theme.MIST, align="centre")
        canvas.text(str(line.points), _POINTS_X, y, 34, ink, align="centre", heavy=True)
    return canvas


def _mark(canvas: Canvas, mark: Mark, x: float, y: float, size: int) -> None:
    """Each has a shape of its own, so that none depends on its colour."""
    match mark:
        case Mark.WON:
            canvas.centre(sprites.tick(size, theme.GREEN, theme.SHADOW), x, y)
        case Mark.BYE:
            canvas.centre(sprites.disc(size, None, theme.GREEN, 4), x, y)
        case Mark.DRAWN:
            for down in (-1, 1):
                canvas.centre(sprites.rounded(size * 2 // 3, 4, 2, theme.GOLD), x, y + down * size / 6)
        case Mark.LOST:
            canvas.centre(sprites.cross(size * 2 // 3, theme.CORAL), x, y)
        case Mark.NONE:
            canvas.centre(sprites.disc(6, theme.MIST), x, y)
