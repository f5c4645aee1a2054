"""The second scene: the class on its benches."""

from functools import lru_cache

from engines.graduation.components import Components, Place
from engines.graduation.news import Played, Stood
from engines.graduation.photo import places
from engines.graduation.view import View
from render.graduation import marks, palette, pupils, words
from render.graduation.marks import HEIGHT, WIDTH
from render.graduation.pupils import Player
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import seat_label
from render.kit.sprites import Pen, Point, Sprite
from render.kit.stamps import packed

_FRONT_BENCH, _RISE, _PLANK = 536, 124, 32
_PITCH = 92
_MIDDLE = WIDTH / 2 + 30
"""Right of centre, to leave room for what each row costs."""
_RISERS = ("#e2c597", "#e7cda2", "#ecd6b0")


def paint(table: Canvas, left: int, top: int, view: View, players: tuple[Player, ...]) -> None:
    components = view.components
    canvas = table.inset(_tables(components, keepsake=False), left, top)
    offered = places(components, view.photo, view.lifted) if view.lifted else ()
    report = words.latest(view)
    events = report.events if report else ()
    steps = [event for event in events if isinstance(event, Stood)]
    marked = {step.end for step in steps} or {e.on[1] for e in events if isinstance(e, Played) and e.on}
    for place, seat in enumerate(view.photo):
        if seat is None:
            colours = (theme.WHITE, theme.GOLD_DARK) if place in offered else (theme.CREAM, theme.SAND)
            canvas.centre(pupils.vacancy(*colours), *_centre(components, place))
    for step in steps:
        if step.origin is not None and step.origin != step.end:
            stops = (_centre(components, place) for place in (step.origin, step.end))
            marks.trail(canvas, [(x, y + 32) for x, y in stops], players[step.seat].colour)
    for place, seat in enumerate(view.photo):
        if seat is not None:
            figure = pupils.glowing(players[seat], False) if place in marked else pupils.pupil(players[seat])
            canvas.centre(figure, *_centre(components, place))
    for place in range(len(view.photo)):
        x, y = _centre(components, place)
        canvas.centre(_plate(words.spot(place), place in offered), x, y + pupils.HEIGHT / 2 + 14)
    if view.lifted:
        _waiting(canvas, players[view.lifted.owner], view.lifted.origin)


def photograph(table: Canvas, left: int, top: int, view: View, players: tuple[Player, ...]) -> None:
    """The class as the camera saw it, with a name under each pawn."""
    components = view.components
    canvas = table.inset(_tables(components, keepsake=True), left, top)
    standing = [
        (players[seat], _centre(components, place, WIDTH / 2))
        for place, seat in enumerate(view.photo)
        if seat is not None
    ]
    for player, centre in standing:
        canvas.centre(pupils.pupil(player), *centre)
    for player, (x, y) in standing:
        y += pupils.HEIGHT / 2 + 13
        canvas.centre(sprites.rounded(_PITCH - 2, 30, 8, theme.CREAM), x, y)
        name = player.name if player.name == seat_label(player.seat) else player.name.split()[0]
        canvas.text(name, x, y, 24, theme.INK, align="centre", width=_PITCH - 6)


def _centre(components: Components, place: Place, middle: float = _MIDDLE) -> Point:
    return _cell(components, *components.cells[place], middle)


def _cell(components: Components, row: int, column: int, middle: float) -> Point:
    return middle + (column - (len(components.photo[0]) + 1) / 2) * _PITCH, _bench(row) - pupils.HEIGHT / 2


def _bench(row: int) -> int:
    return _FRONT_BENCH - (row - 1) * _RISE


def _waiting(canvas: Canvas, player: Player, origin: Place | None) -> None:
    left = WIDTH // 2 - 190
    canvas.panel(left, 5, 380, 48, theme.INK, theme.GOLD)
    canvas.centre(player.badge(40), left + 26, 29)
    need = "needs a place" if origin is None else f"from {words.spot(origin)} needs a place"
    canvas.text(need, left + 206, 29, 28, theme.CREAM, align="centre")


@lru_cache(maxsize=64)
def _plate(name: str, offered: bool) -> Sprite:
    plate = (
        sprites.rounded(76, 36, 12, theme.GOLD, theme.INK, 3)
        if offered
        else sprites.rounded(62, 28, 8, theme.CREAM)
    )
    canvas = Canvas.over(plate)
    canvas.text(
        name, plate.width / 2, plate.height / 2, 28 if offered else 25, theme.INK, align="centre", heavy=True
    )
    return canvas.image


@lru_cache(maxsize=4)
@packed
def _tables(components: Components, keepsake: bool) -> Sprite:
    pen, rows = Pen(WIDTH, HEIGHT), range(components.back_row, 0, -1)
    pen.box((0, 0, WIDTH, HEIGHT), 0, palette.WALL)
    for left in range(24, WIDTH, 88):
        pen.box((left, 0, left + 44, _bench(rows[0])), 0, "#f1ddb6")
    _bunting(pen)
    for row in rows:
        top = _bench(row)
        pen.box((0, top, WIDTH, HEIGHT), 0, _RISERS[row % len(_RISERS)] if row > 1 else theme.RED_DARK)
        for x in (14, WIDTH - 30):
            pen.box((x, top, x + 16, top + _RISE), 0, theme.WOOD)
        pen.box((4, top - 2, WIDTH - 4, top + _PLANK), 7, theme.WOOD)
        pen.box((4, top - 2, WIDTH - 4, top + _PLANK - 5), 7, theme.WOOD_LIGHT)
    canvas = Canvas(pen.finish())
    for row in rows:
        for column, mark in enumerate(components.photo[row - 1], 1):
            if mark == "#":
                centre = _cell(components, row, column, WIDTH / 2 if keepsake else _MIDDLE)
                canvas.centre(pupils.classmate(row * 7 + column * 3 + row * column), *centre)
        if not keepsake:
            _price(canvas, row, components.row_points[row - 1])
    return marks.framed(canvas, theme.WHITE if keepsake else theme.FELT).convert("RGB")


def _price(canvas: Canvas, row: int, points: int) -> None:
    """A slate at the end of a bench: what each pawn on it costs."""
    top = _bench(row)
    canvas.paste(sprites.rounded(68, 76, 10, theme.FELT_DARK, theme.WOOD), 10, top - 77)
    canvas.text(str(points), 44, top - 51, 38, theme.GOLD, align="centre", heavy=True)
    canvas.text("pts", 44, top - 22, 24, theme.CREAM, align="centre")
    canvas.text(f"Row {row}", 12, top + 13, 24, theme.INK, heavy=True)


def _bunting(pen: Pen) -> None:
    def string(x: float) -> Point:
        along = x % (WIDTH / 2) / (WIDTH / 2)
        return x, 3 + 56 * along * (1 - along)

    pen.line(map(string, range(0, WIDTH, 8)), 2, theme.WOOD)
    for flag, x in enumerate(range(8, WIDTH - 30, 47)):
        left, right = string(x), string(x + 32)
        tip = (x + 16, (left[1] + right[1]) / 2 + 28)
        pen.polygon([left, right, tip], theme.SEAT_COLOURS[flag % 5], 1)
