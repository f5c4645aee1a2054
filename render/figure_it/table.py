"""Figure It's pictures: the table as one viewer sees it, and the cover."""

from collections.abc import Sequence
from functools import cache

from engines.figure_it.components import NUMBERS
from engines.figure_it.view import Guess, Rack, View
from render.figure_it.wording import TITLE, alt_text, latest_turns
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable
from render.kit.sprites import Pen, Sprite
from render.picture import Picture
from words import Words

_NUMBER_INKS = ("#33261f", "#1d62b8", "#1e7a45", "#c8402f", "#7a45b8", "#b85f00", "#0d7480")
_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_EDGE = 20
_ROW, _GAP = 92, 6
_SPARE_TILES, _TALLY = 78, 112
"""The heights of the two rows below the racks."""
_TILE_HEIGHT = 72


def table_picture(view: View, players: Sequence[ShownPlayer], words: Words) -> Picture:
    return Picture(_paint_table, (view, tuple(players), words), alt_text(view, players, words))


def cover_picture(words: Words) -> Picture:
    return Picture(
        _paint_cover, (words,), words("Figure It: a row of numbered tiles, one of them turned away.")
    )


def _paint_table(view: View, players: Sequence[ShownPlayer], words: Words) -> Canvas:
    players = drawable(players, words)
    rows = len(view.racks) * (_ROW + _GAP)
    canvas = Canvas.table(2 * _EDGE + rows + _SPARE_TILES + (0 if view.seat is None else _TALLY) - 4)
    latest = [guess for turn in latest_turns(view) for guess in turn]
    for seat, player in enumerate(players):
        marked = [guess for guess in latest if guess.seat == seat]
        _player(canvas, view, seat, player, marked, _EDGE + seat * (_ROW + _GAP), words)
    _spare_tiles(canvas, view, _EDGE + rows, words)
    if view.seat is not None:
        _tally(canvas, view, _EDGE + rows + _SPARE_TILES, words)
    return canvas


def _player(
    canvas: Canvas,
    view: View,
    seat: int,
    player: ShownPlayer,
    marked: Sequence[Guess],
    top: int,
    words: Words,
) -> None:
    """The `marked` guesses get a white ring."""
    rack = view.racks[seat]
    canvas.seat_panel(_LEFT, top, _RIGHT - _LEFT, _ROW, seat in (view.mover, view.winner))
    name_y, misses_y = top + 26, top + 66
    if seat == view.mover:
        canvas.centre(sprites.pointer(26), _LEFT - 1, name_y)
    rack_left = _rack(canvas, rack, top, just_found=sum(guess.right for guess in marked))

    left = _LEFT + 16
    emblem = sprites.crown(42) if seat == view.winner else parts.player_badge(seat, player, 38)
    canvas.centre(emblem, left + 20, name_y)
    shown = words.in_context("label on the reader's own rack", "You") if seat == view.seat else player.name
    ink = theme.MIST if rack.resigned else theme.CREAM
    canvas.text(shown, left + 48, name_y, 32, ink, width=rack_left - left - 56)
    if rack.resigned:
        canvas.text(words("has left"), left + 4, misses_y, 26, theme.CORAL, width=rack_left - left - 8)
        return
    if 0 < len(rack.misses) * 46 <= rack_left - left - 100:
        label = words.in_context("label before a player's wrong guesses", "missed")
        left += canvas.text(label, left + 2, misses_y, 26, theme.MIST, width=96) + 10
    step = min(46, (rack_left - left - 4) // max(len(rack.misses), 1))
    for place, number in enumerate(rack.misses):
        x = left + 22 + place * step
        if Guess(seat, number, right=False) in marked:
            canvas.centre(sprites.disc(48, theme.WHITE), x, misses_y)
        canvas.centre(_miss(number), x, misses_y)


def _rack(canvas: Canvas, rack: Rack, top: int, just_found: int) -> int:
    """Found tiles first, then the hidden ones. Gives the rack's left edge."""
    count = len(rack.found) + rack.hidden
    width = 60 if count > 5 else 68
    step = width + 6
    left = _RIGHT - 12 - count * step
    y = top + 10
    hidden = [_face(number, width) for number in rack.faces or ()] or [_back(width)] * rack.hidden
    if hidden:
        ledge = sprites.slab(len(hidden) * step + 2, 16, theme.WOOD_LIGHT, theme.WOOD)
        canvas.paste(ledge, left + len(rack.found) * step - 4, y + _TILE_HEIGHT - 12)
    for place, tile in enumerate(hidden, start=len(rack.found)):
        canvas.paste(tile, left + place * step, y - 3)
    for place, number in enumerate(rack.found):
        x = left + place * step
        if place >= len(rack.found) - just_found:
            canvas.paste(sprites.rounded(width + 12, _TILE_HEIGHT + 12, 16, theme.WHITE), x - 6, y - 6)
        canvas.paste(_found(number, width), x, y)
    return left


def _spare_tiles(canvas: Canvas, view: View, top: int, words: Words) -> None:
    """The tiles on no rack: those face up, and the pile that is out of play."""
    width, height, y = 52, 64, top + 2
    if view.face_up:
        # Translators: labels the tiles that all can see, on two lines of about 5 letters.
        for row, line in enumerate(words("Face\nup").splitlines()):
            canvas.text(line, _LEFT + 16, y + 18 + 28 * row, 26, theme.MIST, width=66)
    else:
        canvas.text(words("No tiles lie face up."), _LEFT + 16, y + 32, 26, theme.MIST, width=460)
    for place, number in enumerate(view.face_up):
        canvas.paste(_face(number, width, height), _LEFT + 86 + place * (width + 6), y)
    pile = _RIGHT - 18 - width
    for place in range(view.face_down):
        canvas.paste(_back(width, height, marked=False), pile - (view.face_down - 1 - place) * 6, y)
    label_right = pile - (view.face_down - 1) * 6 - 14
    # Translators: labels the tiles that nobody sees, on two lines of about 11 letters.
    label = words.plural("{n} tile\nout of play", "{n} tiles\nout of play", view.face_down)
    for row, line in enumerate(label.splitlines()):
        canvas.text(line, label_right, y + 18 + 28 * row, 24, theme.MIST, align="right", width=140)


def _tally(canvas: Canvas, view: View, top: int, words: Words) -> None:
    """Each number, with how many of its tiles the viewer cannot see."""
    canvas.panel(_LEFT, top - 4, _RIGHT - _LEFT, _TALLY, theme.SHADOW)
    canvas.text(
        words("Tiles that you can't see"), _LEFT + 16, top + 16, 26, theme.MIST, width=_RIGHT - _LEFT - 32
    )
    step = (_RIGHT - _LEFT - 20) / len(NUMBERS)
    for place, (number, count) in enumerate(view.unseen().items()):
        x = _LEFT + 16 + place * step
        possible = number in view.possible()
        canvas.paste(_face(number, 48, 62) if possible else _ruled_out(number), x, top + 38)
        canvas.text(
            f"\N{MULTIPLICATION SIGN}{count}", x + 52, top + 68, 30, theme.GOLD if possible else theme.MIST
        )


def _lettered(tile: Sprite, label: str, ink: str, rise: float = 0.46) -> Canvas:
    canvas = Canvas.over(tile)
    size = round(tile.height * 0.66)
    canvas.text(label, tile.width / 2, tile.height * rise, size, ink, align="centre", heavy=True)
    return canvas


@cache
def _face(number: int, width: int, height: int = _TILE_HEIGHT) -> Sprite:
    return _lettered(
        sprites.slab(width, height, theme.CREAM, theme.SAND), str(number), _NUMBER_INKS[number - 1]
    ).image


@cache
def _found(number: int, width: int) -> Sprite:
    canvas = _lettered(
        sprites.slab(width, _TILE_HEIGHT, theme.GOLD, theme.GOLD_DARK), str(number), theme.INK, 0.38
    )
    canvas.centre(sprites.tick(20), width / 2, _TILE_HEIGHT - 12)
    return canvas.image


@cache
def _back(width: int, height: int = _TILE_HEIGHT, marked: bool = True) -> Sprite:
    canvas = Canvas.over(sprites.slab(width, height, theme.RED, theme.RED_DARK))
    frame = sprites.rounded(width - 10, round(height * 0.91) - 10, width // 8, None, theme.CORAL, 2)
    canvas.paste(frame, 5, 5)
    if marked:
        canvas.text("?", width / 2, height * 0.46, height // 2, theme.CREAM, align="centre", heavy=True)
    return canvas.image


@cache
def _ruled_out(number: int) -> Sprite:
    canvas = _lettered(sprites.slab(48, 62, theme.FELT, theme.FELT_DARK), str(number), theme.MIST)
    pen = Pen(48, 62)
    pen.line([(8, 48), (40, 10)], 3, theme.CORAL)
    canvas.paste(pen.finish(), 0, 0)
    return canvas.image


@cache
def _miss(number: int) -> Sprite:
    canvas = Canvas(Pen(46, 46).finish())
    canvas.centre(sprites.disc(38, theme.SHADOW, theme.CORAL, 2), 23, 23)
    canvas.text(str(number), 23, 23, 27, theme.CREAM, align="centre", heavy=True)
    canvas.centre(sprites.disc(18, theme.SHADOW), 37, 9)
    canvas.centre(sprites.cross(14, theme.CORAL), 37, 9)
    return canvas.image


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(TITLE), words("You can see every tile but your own."))
    for place, number in enumerate(NUMBERS):
        offset = place - 3
        tile = _back(104, 140) if offset == 0 else _face(number, 84, 114)
        spread = offset * 98 + (12 if offset > 0 else -12 if offset else 0)
        canvas.centre(sprites.tilted(tile, -offset * 5), theme.WIDTH / 2 + spread, 192 + offset**2 * 3)
    for x, y, size in ((118, 84, 36), (160, 52, 20), (676, 70, 40), (716, 108, 20)):
        canvas.centre(sprites.sparkle(size, theme.CREAM), x, y)
    return canvas
