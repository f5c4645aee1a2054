"""Figure It's pictures: the table as one viewer sees it, and the cover."""

from collections.abc import Iterable
from functools import cache

from engines.figure_it.components import NUMBERS
from engines.figure_it.view import Rack, View
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import picture_names
from render.kit.sprites import Pen, Sprite
from render.picture import Picture

_TITLE = "Figure It"
_NUMBER_INKS = ("#33261f", "#1d62b8", "#1e7a45", "#c8402f", "#7a45b8", "#b85f00", "#0d7480")
_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_ROW, _GAP = 116, 8
_MIDDLE, _TALLY = 96, 128
_TILE_HEIGHT = 84


def table_picture(view: View, names: tuple[str, ...]) -> Picture:
    return Picture(_paint_table, (view, names), _describe(view, names))


def cover_picture() -> Picture:
    return Picture(_paint_cover, (), "Figure It: a row of numbered tiles, one of them turned away.")


def _paint_table(view: View, real_names: tuple[str, ...]) -> Canvas:
    names = picture_names(real_names)
    rows = len(view.racks) * (_ROW + _GAP)
    canvas = Canvas.table(theme.HEADER + rows + _MIDDLE + (0 if view.seat is None else _TALLY) + 20)
    highlight = view.winner is not None or (view.seat is not None and view.mover == view.seat)
    short = tuple(map(parts.short, names))
    parts.heading(
        canvas, _TITLE, _title(view, short), _news(view, short), theme.GOLD if highlight else theme.CREAM
    )
    for seat, name in enumerate(names):
        _player(canvas, view, seat, name, theme.HEADER + seat * (_ROW + _GAP))
    _middle(canvas, view, theme.HEADER + rows)
    if view.seat is not None:
        _tally(canvas, view, theme.HEADER + rows + _MIDDLE)
    return canvas


def _title(view: View, names: tuple[str, ...]) -> str:
    if view.winner is not None:
        return f"{names[view.winner]} wins!"
    if view.mover is None:
        return "All tiles shown"
    if view.mover == view.seat:
        return "Guess again!" if view.extra_guess else "Your turn"
    return f"{names[view.mover]} goes again" if view.extra_guess else f"{names[view.mover]}'s turn"


def _news(view: View, names: tuple[str, ...]) -> str:
    if not view.guesses:
        if view.seat is not None:
            return "You see every rack but your own."
        if any(rack.faces for rack in view.racks):
            return "The racks as they were dealt."
        return "Only players see the racks, and none their own."
    last = view.guesses[-1]
    who = "You" if last.seat == view.seat else names[last.seat]
    return f"{who} guessed {last.number} and {'found one!' if last.right else 'missed.'}"


def _player(canvas: Canvas, view: View, seat: int, name: str, top: int) -> None:
    rack = view.racks[seat]
    lit = seat in (view.mover, view.winner)
    canvas.seat_panel(_LEFT, top, _RIGHT - _LEFT, _ROW, lit)
    if seat == view.mover:
        canvas.centre(sprites.pointer(26), _LEFT - 1, top + 36)
    last = view.guesses[-1] if view.guesses and view.guesses[-1].seat == seat else None
    rack_left = _rack(canvas, rack, top, just_found=bool(last and last.right))

    left = _LEFT + 16
    canvas.centre(sprites.crown(48) if seat == view.winner else parts.badge(seat, name), left + 22, top + 36)
    shown = "You" if seat == view.seat else name
    ink = theme.MIST if rack.resigned else theme.CREAM
    canvas.text(shown, left + 54, top + 36, 32, ink, width=rack_left - left - 62)
    if rack.resigned:
        canvas.text("resigned", left + 4, top + 85, 26, theme.CORAL)
        return
    if 0 < len(rack.misses) * 42 <= rack_left - left - 90:
        left += canvas.text("missed", left + 2, top + 85, 24, theme.MIST) + 8
    step = min(42, (rack_left - left - 4) // max(len(rack.misses), 1))
    for place, number in enumerate(rack.misses):
        x = left + 22 + place * step
        if last and not last.right and last.number == number:
            canvas.centre(sprites.disc(46, theme.WHITE), x, top + 85)
        canvas.centre(_miss(number), x, top + 85)


def _rack(canvas: Canvas, rack: Rack, top: int, just_found: bool) -> int:
    """Found tiles first, then the hidden ones. Gives the rack's left edge."""
    count = len(rack.found) + rack.hidden
    width = 62 if count > 5 else 72
    step = width + 6
    left = _RIGHT - 12 - count * step
    y = top + 16
    hidden = [_face(number, width) for number in rack.faces or ()] or [_back(width)] * rack.hidden
    if hidden:
        ledge = sprites.slab(len(hidden) * step + 2, 18, theme.WOOD_LIGHT, theme.WOOD)
        canvas.paste(ledge, left + len(rack.found) * step - 4, y + _TILE_HEIGHT - 12)
    for place, tile in enumerate(hidden, start=len(rack.found)):
        canvas.paste(tile, left + place * step, y - 4)
    for place, number in enumerate(rack.found):
        x = left + place * step
        if just_found and place == len(rack.found) - 1:
            canvas.paste(sprites.rounded(width + 10, _TILE_HEIGHT + 10, 16, theme.WHITE), x - 5, y - 5)
        canvas.paste(_found(number, width), x, y)
    return left


def _middle(canvas: Canvas, view: View, top: int) -> None:
    width, height, y = 52, 66, top + 8
    if view.face_up:
        canvas.text("Face", _LEFT + 16, y + 18, 26, theme.MIST)
        canvas.text("up", _LEFT + 16, y + 46, 26, theme.MIST)
    else:
        canvas.text("No tiles lie face up.", _LEFT + 16, y + 32, 26, theme.MIST)
    for place, number in enumerate(view.face_up):
        canvas.paste(_face(number, width, height), _LEFT + 86 + place * (width + 6), y)
    pile = _RIGHT - 18 - width
    for place in range(view.face_down):
        canvas.paste(_back(width, height, marked=False), pile - (view.face_down - 1 - place) * 6, y)
    label = pile - (view.face_down - 1) * 6 - 14
    canvas.text(f"{view.face_down} tiles", label, y + 18, 24, theme.MIST, align="right")
    canvas.text("out of play", label, y + 46, 24, theme.MIST, align="right")


def _tally(canvas: Canvas, view: View, top: int) -> None:
    """A dot for each tile that the viewer cannot see, under its number."""
    canvas.panel(_LEFT, top - 4, _RIGHT - _LEFT, _TALLY, theme.SHADOW)
    canvas.text("Tiles that you can't see", _LEFT + 16, top + 22, 26, theme.MIST)
    step = (_RIGHT - _LEFT - 20) / len(NUMBERS)
    for place, (number, count) in enumerate(view.unseen().items()):
        x = _LEFT + 16 + place * step
        possible = number in view.possible()
        canvas.paste(_face(number, 48, 62) if possible else _ruled_out(number), x, top + 48)
        canvas.text(
            f"\N{MULTIPLICATION SIGN}{count}", x + 52, top + 78, 30, theme.GOLD if possible else theme.MIST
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
    canvas.centre(sprites.tick(24), width / 2, _TILE_HEIGHT - 14)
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


def _paint_cover() -> Canvas:
    canvas = parts.cover(_TITLE, "You can see every tile but your own.")
    for place, number in enumerate(NUMBERS):
        offset = place - 3
        tile = _back(104, 140) if offset == 0 else _face(number, 84, 114)
        spread = offset * 98 + (12 if offset > 0 else -12 if offset else 0)
        canvas.centre(sprites.tilted(tile, -offset * 5), theme.WIDTH / 2 + spread, 192 + offset**2 * 3)
    for x, y, size in ((118, 84, 36), (160, 52, 20), (676, 70, 40), (716, 108, 20)):
        canvas.centre(sprites.sparkle(size, theme.CREAM), x, y)
    return canvas


def _describe(view: View, names: tuple[str, ...]) -> str:
    lines = [f"Figure It. {_title(view, names).rstrip('!')}."]
    for seat, rack in enumerate(view.racks):
        facts = [f"hidden {_listed(rack.faces)}" if rack.faces else f"{rack.hidden} hidden"]
        facts += [f"found {_listed(rack.found)}"] if rack.found else []
        facts += [f"missed {_listed(rack.misses)}"] if rack.misses else []
        facts += ["resigned"] if rack.resigned else []
        lines.append(f"{'You' if seat == view.seat else names[seat]}: {'; '.join(facts)}.")
    lines.append(f"Face up: {_listed(view.face_up) or 'none'}. Out of play: {view.face_down} tiles.")
    if view.seat is not None:
        unseen = ", ".join(f"{count} of {number}" for number, count in view.unseen().items() if count)
        lines.append(f"You can't see: {unseen}.")
    return "\n".join(lines)


def _listed(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))
