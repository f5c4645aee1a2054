"""The heap and the cover. A `Picture` names a paint function and all that it is given, words included."""

from collections.abc import Sequence

from engines.pebbles.view import View
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable
from render.pebbles.wording import TAGLINE, TITLE, heap_left, last_move
from render.picture import Picture
from words import Words

_HEIGHT = 340
_PEBBLE, _PITCH, _A_ROW = 48, 60, 12


def table_picture(view: View, players: Sequence[ShownPlayer], words: Words) -> Picture:
    names = [parts.short(player.name) for player in drawable(players, words)]
    game, title, news = words(TITLE), heap_left(view, words), last_move(view, None, names, words)
    alt = f"{parts.heading_alt(game, title, words)}\n{news}"
    return Picture(_paint_table, (view.heap, game, title, news), alt)


def cover_picture(words: Words) -> Picture:
    game, tagline = words(TITLE), words(TAGLINE)
    return Picture(_paint_cover, (game, tagline), parts.heading_alt(game, tagline, words))


def _paint_table(heap: int, game: str, title: str, news: str) -> Canvas:
    canvas = Canvas.table(_HEIGHT)
    parts.heading(canvas, game, title, news)
    _lay_pebbles(canvas, heap, top=theme.HEADER + _PITCH // 2)
    return canvas


def _paint_cover(game: str, tagline: str) -> Canvas:
    canvas = parts.cover(game, tagline)
    _lay_pebbles(canvas, _A_ROW, top=190)
    return canvas


def _lay_pebbles(canvas: Canvas, count: int, top: int) -> None:
    left = (theme.WIDTH - (_A_ROW - 1) * _PITCH) / 2
    for number in range(count):
        row, column = divmod(number, _A_ROW)
        canvas.centre(sprites.disc(_PEBBLE, theme.SAND), left + column * _PITCH, top + row * _PITCH)
