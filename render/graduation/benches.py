"""The second board: the class on its benches."""

from functools import lru_cache

from engines.contract import Seat
from engines.graduation.components import Components, Place
from engines.graduation.news import Played, Stood
from engines.graduation.photo import places
from engines.graduation.view import View
from render.graduation import board, labels, palette, pupils
from render.graduation.board import HEIGHT, WIDTH
from render.graduation.pupils import PawnOwner
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import first_word
from render.kit.sprites import Pen, Point, Sprite
from render.kit.stamps import packed
from words import Words

_FRONT_BENCH, _RISE, _PLANK = 466, 116, 32
_PITCH = 92
_MIDDLE = WIDTH / 2 + 38
"""The middle of the class. It is right of centre, to leave room for what each row costs."""
_RISERS = ("#e2c597", "#e7cda2", "#ecd6b0")


def paint(
    table: Canvas, left: int, top: int, view: View, owners: tuple[PawnOwner, ...], words: Words
) -> None:
    components = view.components
    canvas = table.inset(_backdrop(components, words, final=False), left, top)
    offered = places(components, view.photo, view.lifted) if view.lifted else ()
    steps = [event for _, event in view.events if isinstance(event, Stood)]
    movers = _movers(view)
    for place, seat in enumerate(view.photo):
        if seat is None:
            colours = (theme.WHITE, theme.GOLD_DARK) if place in offered else (theme.CREAM, theme.SAND)
            canvas.centre(pupils.vacancy(*colours), *_centre(components, place))
    for step in steps:
        if step.origin is not None and step.origin != step.end:
            stops = (_centre(components, place) for place in (step.origin, step.end))
            board.trail(canvas, [(x, y + 32) for x, y in stops], owners[step.seat].colour)
    for place, seat in enumerate(view.photo):
        if seat is not None:
            if seat == view.subject and movers.get(place, seat) != seat:
                canvas.centre(board.burst(150), *_centre(components, place))
            figure = pupils.glowing(owners[seat], False) if place in movers else pupils.pupil(owners[seat])
            canvas.centre(figure, *_centre(components, place))
    for place in range(len(view.photo)):
        x, y = _centre(components, place)
        canvas.centre(_plate(labels.place(place, words), place in offered), x, y + pupils.HEIGHT / 2 + 14)
    if view.lifted:
        _lifted(canvas, owners[view.lifted.owner], view.lifted.origin, words)


def photograph(
    table: Canvas, left: int, top: int, view: View, owners: tuple[PawnOwner, ...], words: Words
) -> None:
    """The class as the camera saw it, with a name under each pawn."""
    components = view.components
    canvas = table.inset(_backdrop(components, words, final=True), left, top)
    standing = [
        (owners[seat], _centre(components, place, WIDTH / 2))
        for place, seat in enumerate(view.photo)
        if seat is not None
    ]
    for owner, centre in standing:
        canvas.centre(pupils.pupil(owner), *centre)
    for owner, (x, y) in standing:
        y += pupils.HEIGHT / 2 + 13
        canvas.centre(sprites.rounded(_PITCH - 2, 30, 8, theme.CREAM), x, y)
        name = owner.player.name if owner.player.labelled else first_word(owner.player.name)
        canvas.text(name, x, y, 24, theme.INK, align="centre", width=_PITCH - 6)


def _centre(components: Components, place: Place, middle: float = _MIDDLE) -> Point:
    return _cell(components, *components.cells[place], middle)


def _cell(components: Components, row: int, column: int, middle: float) -> Point:
    return middle + (column - (len(components.photo[0]) + 1) / 2) * _PITCH, _bench(row) - pupils.HEIGHT / 2


def _bench(row: int) -> int:
    return _FRONT_BENCH - (row - 1) * _RISE


def _movers(view: View) -> dict[Place, Seat]:
    """For each pawn that the news has moved or played a card on, in whose turn that last happened."""
    movers = {}
    for mover, event in view.events:
        if isinstance(event, Stood):
            movers[event.end] = mover
        elif isinstance(event, Played) and event.on:
            movers[event.on[1]] = mover
    return movers


def _lifted(canvas: Canvas, owner: PawnOwner, origin: Place | None, words: Words) -> None:
    """The pawn that needs a place. It stands in front of the front row's last two fixed pupils."""
    left, top = WIDTH - 210, HEIGHT - 116
    canvas.panel(left, top, 204, 116, theme.INK, theme.GOLD)
    canvas.centre(pupils.pupil(owner), left + 54, top + 54)
    lines = ["?"] if origin is None else [labels.place(origin, words), "?"]
    for line, text in enumerate(lines):
        y, size = top + 58 + (line - (len(lines) - 1) / 2) * 48, 52 if text == "?" else 34
        canvas.text(text, left + 146, y, size, theme.GOLD, align="centre", heavy=True)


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


@lru_cache(maxsize=8)
@packed
def _backdrop(components: Components, words: Words, final: bool) -> Sprite:
    """The wall, the benches and the fixed pupils. The final photo leaves out what each row costs."""
    pen, rows = Pen(WIDTH, HEIGHT), range(components.back_row, 0, -1)
    pen.box((0, 0, WIDTH, HEIGHT), 0, palette.WALL)
    for left in range(24, WIDTH, 88):
        pen.box((left, 0, left + 44, _bench(rows[0])), 0, "#f1ddb6")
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
                centre = _cell(components, row, column, WIDTH / 2 if final else _MIDDLE)
                canvas.centre(pupils.classmate(row * 7 + column * 3 + row * column), *centre)
        if not final:
            _price(canvas, row, components.row_points[row - 1], words)
    return board.rounded(canvas, theme.WHITE if final else theme.FELT).convert("RGB")


def _price(canvas: Canvas, row: int, points: int, words: Words) -> None:
    """A slate at the end of a bench: what each pawn on it costs."""
    top = _bench(row)
    canvas.paste(sprites.rounded(80, 76, 10, theme.FELT_DARK, theme.WOOD, 3), 4, top - 77)
    canvas.text(str(points), 44, top - 51, 38, theme.GOLD, align="centre", heavy=True)
    # Translators: It stands under the number. Six letters fit.
    unit = words.plural("point", "points", points)
    canvas.text(unit, 44, top - 22, 24, theme.CREAM, align="centre", width=70)
    canvas.text(words("Row {row}", row=row), 12, top + 13, 24, theme.INK, heavy=True)
