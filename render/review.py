"""How each player's chance to win went, with the turning points marked."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_name
from render.kit.sprites import Pen, Point, Sprite
from render.picture import Picture
from words import Words

_LEFT, _INNER = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN
_CHART, _AXIS, _EDGE, _KEY_ROW = 400, 96, 30, 52
_PLOT_WIDTH, _PLOT_HEIGHT = _INNER - _AXIS, _CHART - 36
_LEVELS = (0, 0.5, 1)
_TOLD_POINTS = 6
"""How many of a curve's points the alt text gives."""


@dataclass(frozen=True)
class Curve:
    player: ShownPlayer
    colour: str
    points: tuple[tuple[int, float], ...]
    """The number of a move, and the chance then."""


@dataclass(frozen=True)
class Drop:
    """A turning point."""

    seat: int
    move: int
    chance_after: float


def chances_picture(game: str, curves: tuple[Curve, ...], drops: tuple[Drop, ...], words: Words) -> Picture:
    """`game` is the title in the reader's language."""
    alt = [parts.heading_alt(game, words("Chance to win"), words)]
    for curve in curves:
        last = len(curve.points) - 1
        told = dict.fromkeys(curve.points[last * step // (_TOLD_POINTS - 1)] for step in range(_TOLD_POINTS))
        chances = words.listed(words.percent(chance) for _, chance in told)
        # Translators: {chances} is a list of percentages: a player's chance to win as the game went on.
        alt.append(
            words(
                "{name}, from start to end: {chances}.", name=plain_name(curve.player.name), chances=chances
            )
        )
    return Picture(_paint, (game, curves, drops, words), "\n".join(alt))


@cache
def verdict_badge(is_better: bool, size: int) -> Sprite:
    """On a position: a tick for the better move, and a cross for the move that was made."""
    canvas = Canvas.over(sprites.disc(size, theme.GREEN if is_better else theme.CORAL, theme.INK, 3))
    sign = (
        sprites.tick(size - 6, theme.GREEN, theme.INK) if is_better else sprites.cross(size // 2, theme.INK)
    )
    canvas.centre(sign, size / 2, size / 2)
    return canvas.image


def _paint(game: str, curves: tuple[Curve, ...], drops: tuple[Drop, ...], words: Words) -> Canvas:
    top, columns = theme.HEADER, 3 if len(curves) in (3, 5) else 2
    canvas = Canvas.table(top + _CHART + math.ceil(len(curves) / columns) * _KEY_ROW + 28)
    parts.heading(canvas, game, words("Chance to win"), words("By what each player could know"), theme.GOLD)
    canvas.panel(_LEFT, top, _INNER, _CHART)
    moves = max(1, *(curve.points[-1][0] for curve in curves))
    for level in _LEVELS:
        y = top + _place(0, level, moves)[1]
        canvas.text(words.percent(level), _LEFT + _AXIS + 6, y, 28, theme.MIST, align="right", width=_AXIS)
    # Translators: "Move 12" is the twelfth move of a game.
    first, last = words("Move {number}", number=1), words("Move {number}", number=moves)
    foot, room = top + _CHART - 28, _PLOT_WIDTH // 2 - _EDGE
    canvas.text(first, _LEFT + _AXIS + _EDGE, foot, 26, theme.MIST, width=room)
    canvas.text(last, _LEFT + _INNER - _EDGE, foot, 26, theme.MIST, align="right", width=room)
    canvas.paste(_lines(curves, moves), _LEFT + _AXIS, top)
    for number, (drop, (x, y)) in enumerate(zip(drops, _apart(drops, moves), strict=True), start=1):
        x, y = _LEFT + _AXIS + x, top + y
        canvas.centre(sprites.disc(48, theme.CREAM, curves[drop.seat].colour, 6), x, y)
        canvas.text(str(number), x, y, 30, theme.INK, align="centre", heavy=True)
    width = _INNER // columns
    for seat, player in enumerate(drawable([curve.player for curve in curves], words)):
        x, y = _LEFT + 16 + seat % columns * width, top + _CHART + 34 + seat // columns * _KEY_ROW
        canvas.centre(sprites.rounded(44, 14, 7, curves[seat].colour), x + 22, y)
        canvas.text(player.name, x + 56, y, 32, width=width - 80)
    return canvas


def _place(move: int, chance: float, moves: int) -> Point:
    along = max(0, move - 1) / max(1, moves - 1)
    return _EDGE + (_PLOT_WIDTH - 2 * _EDGE) * along, _EDGE + (_PLOT_HEIGHT - 2 * _EDGE) * (1 - chance)


def _apart(drops: Sequence[Drop], moves: int) -> list[Point]:
    """Where the numbers stand. One that would hide the number before it moves towards the middle."""
    places: list[Point] = []
    for drop in drops:
        x, y = _place(drop.move, drop.chance_after, moves)
        step = 48 if y < _PLOT_HEIGHT / 2 else -48
        while any(abs(x - other_x) < 40 and abs(y - other_y) < 40 for other_x, other_y in places):
            y += step
        places.append((x, y))
    return places


def _lines(curves: Sequence[Curve], moves: int) -> Sprite:
    pen = Pen(_PLOT_WIDTH, _PLOT_HEIGHT)
    for level in _LEVELS:
        pen.line([_place(1, level, moves), _place(max(2, moves), level, moves)], 2, theme.FELT_LIGHT)
    for curve in curves:
        points = [_place(move, chance, moves) for move, chance in curve.points]
        pen.line(points, 10, theme.FELT_DARK)
        pen.line(points, 6, curve.colour)
        pen.disc(points[-1], 10, curve.colour)
    return pen.finish()
