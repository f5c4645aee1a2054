"""The table as one viewer sees it, and the cover."""

from functools import cache

from engines.make_the_shape.components import (
    BOARD,
    CELL_NAMES,
    QUIET_TURNS,
    SIDE,
    Card,
    Cell,
    Cells,
    cells_of,
    rotations,
)
from engines.make_the_shape.view import View
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import picture_names
from render.kit.sprites import Sprite
from render.kit.stamps import packed
from render.make_the_shape.pieces import CARD_HEIGHT, CARD_WIDTH, card_sprite, cube, pattern_sprite
from render.picture import Picture

TITLE = "Make the Shape"
_LEFT, _RIGHT, _TOP = theme.MARGIN, theme.WIDTH - theme.MARGIN, theme.HEADER
_STEP, _RIM, _CUBE = 84, 32, 66
_BOARD = SIDE * _STEP + _RIM + 10
_PLAYERS = _TOP + _BOARD + 12
_PLAYER, _TRACK, _SECRET = 58, 86, 150
_COUNTDOWN = 8


def table_picture(view: View, names: tuple[str, ...]) -> Picture:
    return Picture(_paint, (view, names), _describe(view, names))


def cover_picture() -> Picture:
    return Picture(_paint_cover, (), "Make the Shape: red and blue cubes that form shapes.")


def cell_list(cells: Cells) -> str:
    return " ".join(sorted(CELL_NAMES[cell] for cell in cells_of(cells)))


def quiet_warning(view: View) -> str:
    left = QUIET_TURNS - view.quiet % QUIET_TURNS
    if left > _COUNTDOWN or view.over:
        return ""
    what = "Board clears" if view.quiet + left < view.stalemate_turns else "Game ends"
    return f"{what} in {left} turn{'s' * (left > 1)}"


def _paint(view: View, real_names: tuple[str, ...]) -> Canvas:
    names = picture_names(real_names)
    secrets = [(seat, card) for seat, card in enumerate(view.secrets) if card]
    foot = _PLAYERS + 2 * _PLAYER + _TRACK
    canvas = Canvas.table(foot + len(secrets) * _SECRET + 18)
    short = tuple(map(parts.short, names))
    lit = bool(view.winners) or (view.seat is not None and view.seat == view.mover)
    parts.heading(canvas, TITLE, _title(view, short), _news(view, short), theme.GOLD if lit else theme.CREAM)
    _board(canvas, view)
    _cards(canvas, view)
    for seat, name in enumerate(names):
        _player(canvas, view, seat, name, _PLAYERS + seat * _PLAYER)
    _track(canvas, view, _PLAYERS + 2 * _PLAYER)
    for place, (seat, card) in enumerate(secrets):
        owner = "Your" if seat == view.seat else f"{short[seat]}'s"
        _secret_strip(canvas, card, owner, foot + place * _SECRET)
    return canvas


def _title(view: View, names: tuple[str, ...]) -> str:
    if view.over:
        return {0: "Secrets shown", 2: "A draw!"}.get(len(view.winners)) or f"{names[view.winners[0]]} wins!"
    if view.mover is None:
        return "Who starts?"
    return "Your turn" if view.mover == view.seat else f"{names[view.mover]}'s turn"


def _news(view: View, names: tuple[str, ...]) -> str:
    last = view.last
    if last is None:
        return "Make a card's shape with your own cubes, in any rotation."
    who = "You" if last.seat == view.seat else names[last.seat]
    if last.claimed:
        return f"{who} made {'the secret ' * last.claimed.was_secret}{last.claimed.card.name}!"
    if last.cleared:
        return "Nobody made a shape, so the board was cleared."
    if last.source is None:
        return f"{who} placed a cube on {CELL_NAMES[last.target]}."
    return f"{who} slid {CELL_NAMES[last.source]} to {CELL_NAMES[last.target]}."


def _centre(cell: Cell) -> tuple[float, float]:
    return _LEFT + _RIM + (cell % SIDE + 0.5) * _STEP, _TOP + _RIM + (cell // SIDE + 0.5) * _STEP


@cache
@packed
def _empty_board() -> Sprite:
    canvas = Canvas.over(sprites.rounded(_BOARD, _BOARD, 20, theme.WOOD))
    for cell in BOARD:
        x, y = _centre(cell)
        canvas.centre(sprites.rounded(_STEP - 4, _STEP - 4, 10, "#ecd9b0"), x - _LEFT, y - _TOP)
    for line in range(SIDE):
        along = _RIM + (line + 0.5) * _STEP
        canvas.text("abcde"[line], along, 14, 25, align="centre")
        canvas.text(str(line + 1), 17, along, 25, align="centre")
    return canvas.image


def _board(canvas: Canvas, view: View) -> None:
    canvas.paste(_empty_board(), _LEFT, _TOP)
    last = view.last if view.last and not view.last.cleared else None
    if last and last.claimed:
        # Its cubes are back in stock. Small ones on gold stand for them, so the rival can check the shape.
        for cell in cells_of(last.claimed.cells):
            canvas.centre(sprites.rounded(_STEP, _STEP, 12, theme.GOLD, theme.GOLD_DARK, 3), *_centre(cell))
            canvas.centre(sprites.star(62, theme.WHITE), *_centre(cell))
            canvas.centre(cube(last.seat, 26), _centre(cell)[0], _centre(cell)[1] + 2)
    for seat, cubes in enumerate(view.cubes):
        for cell in cells_of(cubes):
            canvas.centre(cube(seat, _CUBE), *_centre(cell))
    if last:
        x, y = _centre(last.target)
        canvas.centre(sprites.rounded(_STEP, _STEP, 14, None, theme.INK, 5), x, y)
        if last.source is not None:
            from_x, from_y = _centre(last.source)
            turns = {1: 0, -SIDE: 90, -1: 180, SIDE: 270}[last.target - last.source]
            canvas.centre(
                sprites.tilted(sprites.pointer(30, theme.INK), turns),
                (x + 3 * from_x) / 4,
                (y + 3 * from_y) / 4,
            )


def _cards(canvas: Canvas, view: View) -> None:
    left, step = _RIGHT - CARD_WIDTH, (_BOARD - CARD_HEIGHT) // 3
    middle = left + CARD_WIDTH / 2
    for place, card in enumerate(view.public):
        canvas.paste(card_sprite(card), left, _TOP + place * step)
    if not view.public:
        canvas.panel(left, _TOP, CARD_WIDTH, 2 * step + CARD_HEIGHT)
        canvas.text("Secrets only", middle, _TOP + step + 54, 32, theme.MIST, align="centre")
    top = _TOP + 3 * step
    if view.last and view.last.claimed:
        canvas.paste(card_sprite(view.last.claimed.card, lit=True), left, top)
        return
    warning = quiet_warning(view)
    canvas.panel(left, top, CARD_WIDTH, CARD_HEIGHT, theme.FELT_DARK, theme.CORAL if warning else None)
    first, _, second = warning.partition(" in ")
    for line, text in enumerate((first, f"in {second}") if warning else ("Each also has", "a secret shape")):
        canvas.text(
            text, middle, top + 36 + 36 * line, 30, theme.CORAL if warning else theme.MIST, align="centre"
        )


def _player(canvas: Canvas, view: View, seat: int, name: str, top: int) -> None:
    lit = seat == view.mover or seat in view.winners
    canvas.seat_panel(
        _LEFT,
        top,
        _RIGHT - _LEFT,
        _PLAYER - 6,
        lit,
    )
    y = top + 26
    canvas.centre(sprites.crown(40) if seat in view.winners else cube(seat, 34), _LEFT + 32, y)
    canvas.text("You" if seat == view.seat else name, _LEFT + 60, y, 30, width=250)
    for place in range(view.options.cubes):
        held = place < view.stock(seat)
        canvas.centre(
            cube(seat, 25) if held else sprites.rounded(21, 21, 5, theme.SHADOW), _LEFT + 334 + place * 28, y
        )
    canvas.text(str(view.scores[seat]), _RIGHT - 20, y, 38, theme.GOLD, align="right", heavy=True)


def _track(canvas: Canvas, view: View, top: int) -> None:
    """One player's marker runs above the line and the other's below it."""
    goal, left, length = view.options.goal, _LEFT + 26, _RIGHT - _LEFT - 56
    canvas.paste(_empty_track(goal, length), _LEFT, top + 24)
    for seat, score in enumerate(view.scores):
        canvas.centre(cube(seat, 26), left + length * min(score, goal) / goal, top + 12 + 54 * seat)


@cache
def _empty_track(goal: int, length: int) -> Sprite:
    canvas = Canvas.over(sprites.rounded(_RIGHT - _LEFT, 30, 15, theme.SHADOW))
    for points in range(goal + 1):
        x = 26 + length * points / goal
        if points % (goal // 4) == 0:
            canvas.text(str(points), x, 15, 24, theme.GOLD if points == goal else theme.CREAM, align="centre")
        elif min(points % (goal // 4), -points % (goal // 4)) * length / goal > 20:
            canvas.centre(sprites.disc(6, theme.MIST), x, 15)
    return canvas.image


def _secret_strip(table: Canvas, card: Card, owner: str, top: int) -> None:
    """The card in each of its rotations."""
    width = _RIGHT - _LEFT
    canvas = table.inset(sprites.slab(width, _SECRET - 8, theme.CREAM, theme.SAND), _LEFT, top)
    canvas.text(f"{owner} secret", 22, 28, 26, theme.WOOD, width=240)
    canvas.text(card.name, 22, 66, 36, theme.INK, width=240, heavy=True)
    canvas.text(f"{card.points} points", 22, 104, 28, theme.RED_DARK, heavy=True)
    turns = rotations(card.rows)
    for place, pattern in enumerate(turns):
        x = 504 + (place - (len(turns) - 1) / 2) * 120
        canvas.centre(sprites.rounded(112, 112, 12, None, theme.SAND, 2), x, 65)
        canvas.centre(pattern_sprite(pattern, 25), x, 65)


def _paint_cover() -> Canvas:
    canvas = parts.cover(TITLE, "Build it before your rival does. One shape is your secret.")
    for left, seat, rows in ((110, 0, "#.#/###/.#."), (322, 1, ".#./###/.#."), (534, 0, "#../##./.##")):
        canvas.paste(sprites.rounded(168, 168, 20, "#ecd9b0", theme.WOOD, 5), left - 6, 116)
        for x, y in rotations(rows)[0]:
            canvas.paste(cube(seat, 46), left + 5 + x * 50, 127 + y * 50)
    return canvas


def _describe(view: View, names: tuple[str, ...]) -> str:
    def described(card: Card) -> str:
        return f"{card.name} ({card.points} points, rows {card.rows})"

    goal = view.options.goal
    lines = [f"{TITLE}. {_title(view, names)}", _news(view, names)]
    for seat, name in enumerate(names):
        cubes = cell_list(view.cubes[seat]) or "none"
        lines.append(
            f"{name}: {view.scores[seat]} of {goal} points, stock {view.stock(seat)}, cubes {cubes}."
        )
    lines.append(f"Public: {', '.join(map(described, view.public)) or 'none'}.")
    lines += [f"{names[seat]}'s secret: {described(card)}." for seat, card in enumerate(view.secrets) if card]
    return "\n".join(lines)
