"""The table as one viewer sees it, and the cover."""

from collections.abc import Sequence
from functools import cache

from engines.make_the_shape.components import BOARD, SIDE, Card, Cell, cells_of, rotations
from engines.make_the_shape.view import View
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, reader_as_mover
from render.kit.sprites import Sprite
from render.kit.stamps import packed
from render.make_the_shape.pieces import CARD_HEIGHT, CARD_WIDTH, card_sprite, cube, pattern_sprite
from render.make_the_shape.wording import TITLE, card_name, cell_list, last_turn, stalemate
from render.picture import Picture
from words import Words
from words.results import win_headline

_LEFT, _RIGHT, _TOP = theme.MARGIN, theme.WIDTH - theme.MARGIN, theme.HEADER
_STEP, _RIM, _CUBE = 84, 32, 66
_BOARD = SIDE * _STEP + _RIM + 10
_PLAYERS = _TOP + _BOARD + 12
_PLAYER, _TRACK, _SECRET = 58, 86, 150
_COUNTDOWN = 8
"""Players are warned this many turns before the board is cleared."""


def table_picture(view: View, players: Sequence[ShownPlayer], words: Words) -> Picture:
    return Picture(_paint, (view, tuple(players), words), _describe(view, players, words))


def cover_picture(words: Words) -> Picture:
    return Picture(_paint_cover, (words,), words("Make the Shape: red and blue cubes that form shapes."))


def warns_of_clearing(view: View) -> bool:
    return view.turns_to_clearing <= _COUNTDOWN and not view.over


def _paint(view: View, players: tuple[ShownPlayer, ...], words: Words) -> Canvas:
    names = [player.name for player in drawable(players, words)]
    secrets = [(seat, card) for seat, card in enumerate(view.secrets) if card]
    foot = _PLAYERS + 2 * _PLAYER + _TRACK
    canvas = Canvas.table(foot + len(secrets) * _SECRET + 18)
    short = tuple(map(parts.short, names))
    lit = bool(view.winners) or (view.seat is not None and view.seat == view.mover)
    colour = theme.GOLD if lit else theme.CREAM
    caption = _caption(view, short, reader_as_mover(view.seat, players), words)
    parts.heading(canvas, words(TITLE), _title(view, short, words), caption, colour)
    _board(canvas, view)
    _cards(canvas, view, words)
    for seat, name in enumerate(names):
        label = words.in_context("in a list of players", "You") if seat == view.seat else name
        _player(canvas, view, seat, label, _PLAYERS + seat * _PLAYER)
    _track(canvas, view, _PLAYERS + 2 * _PLAYER)
    for place, (seat, card) in enumerate(secrets):
        label = words("Your secret") if seat == view.seat else words("{name}'s secret", name=short[seat])
        _secret_strip(canvas, card, label, foot + place * _SECRET, words)
    return canvas


def _title(view: View, names: Sequence[str], words: Words) -> str:
    if len(view.winners) == 1:
        return win_headline([names[view.winners[0]]], words)
    if view.over:
        return words("A draw!") if view.winners else words("Secrets shown")
    if view.mover is None:
        return words("Who starts?")
    return words("Your turn") if view.mover == view.seat else words("{name}'s turn", name=names[view.mover])


def _caption(view: View, names: Sequence[str], reader: int | None, words: Words) -> str:
    """The latest thing that happened, since the picture has one line for it."""
    if view.last is None:
        return words("Make a card's shape with your own cubes, in any rotation.")
    return stalemate(view, words) if view.is_stalemate else last_turn(view.last, names, reader, words)[-1]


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
        # The claimed cubes are back in stock. Small ones mark their cells, so the rival can check the shape.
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


def _cards(canvas: Canvas, view: View, words: Words) -> None:
    """The public cards, and below them the card just claimed or else a note."""
    left, step = _RIGHT - CARD_WIDTH, (_BOARD - CARD_HEIGHT) // 3
    middle, width = left + CARD_WIDTH / 2, CARD_WIDTH - 16
    for place, card in enumerate(view.public):
        canvas.paste(card_sprite(card, words), left, _TOP + place * step)
    if not view.public:
        canvas.panel(left, _TOP, CARD_WIDTH, 2 * step + CARD_HEIGHT)
        canvas.text(
            words("Secrets only"), middle, _TOP + step + 54, 32, theme.MIST, align="centre", width=width
        )
    top = _TOP + 3 * step
    if view.last and view.last.claimed:
        canvas.paste(card_sprite(view.last.claimed.card, words, lit=True), left, top)
        return
    warns = warns_of_clearing(view)
    canvas.panel(left, top, CARD_WIDTH, CARD_HEIGHT, theme.FELT_DARK, theme.CORAL if warns else None)
    colour = theme.CORAL if warns else theme.MIST
    for line, text in enumerate(_note(view, words).splitlines()):
        canvas.text(text, middle, top + 36 + 36 * line, 30, colour, align="centre", width=width)


def _note(view: View, words: Words) -> str:
    if not warns_of_clearing(view):
        # Translators: two short lines in a picture. "Each" is each player.
        return words("Each also has\na secret shape")
    if view.next_clearing_ends_game:
        # Translators: two short lines in a picture.
        return words.plural("Game ends\nin {n} turn", "Game ends\nin {n} turns", view.turns_to_clearing)
    # Translators: two short lines in a picture.
    return words.plural("Board clears\nin {n} turn", "Board clears\nin {n} turns", view.turns_to_clearing)


def _player(canvas: Canvas, view: View, seat: int, name: str, top: int) -> None:
    lit = seat == view.mover or seat in view.winners
    canvas.seat_panel(_LEFT, top, _RIGHT - _LEFT, _PLAYER - 6, lit)
    y = top + 26
    canvas.centre(sprites.crown(40) if seat in view.winners else cube(seat, 34), _LEFT + 32, y)
    canvas.text(name, _LEFT + 60, y, 30, width=250)
    for place in range(view.options.cubes):
        held = place < view.stock(seat)
        canvas.centre(
            cube(seat, 25) if held else sprites.rounded(21, 21, 5, theme.SHADOW), _LEFT + 334 + place * 28, y
        )
    canvas.text(str(view.scores[seat]), _RIGHT - 20, y, 38, theme.GOLD, align="right", heavy=True)


def _track(canvas: Canvas, view: View, top: int) -> None:
    """The score track. One player's marker runs above it and the other's below."""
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


def _secret_strip(table: Canvas, card: Card, label: str, top: int, words: Words) -> None:
    """The card in each of its rotations."""
    width = _RIGHT - _LEFT
    canvas = table.inset(sprites.slab(width, _SECRET - 8, theme.CREAM, theme.SAND), _LEFT, top)
    canvas.text(label, 22, 28, 26, theme.WOOD, width=240)
    canvas.text(card_name(card, words), 22, 66, 36, theme.INK, width=240, heavy=True)
    points = words.plural("{n} point", "{n} points", card.points)
    canvas.text(points, 22, 104, 28, theme.RED_DARK, width=240, heavy=True)
    turns = rotations(card.rows)
    for place, pattern in enumerate(turns):
        x = 504 + (place - (len(turns) - 1) / 2) * 120
        canvas.centre(sprites.rounded(112, 112, 12, None, theme.SAND, 2), x, 65)
        canvas.centre(pattern_sprite(pattern, 25), x, 65)


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(TITLE), words("Build it before your rival does. One shape is your secret."))
    for left, seat, rows in ((110, 0, "#.#/###/.#."), (322, 1, ".#./###/.#."), (534, 0, "#../##./.##")):
        canvas.paste(sprites.rounded(168, 168, 20, "#ecd9b0", theme.WOOD, 5), left - 6, 116)
        for x, y in rotations(rows)[0]:
            canvas.paste(cube(seat, 46), left + 5 + x * 50, 127 + y * 50)
    return canvas


def _describe(view: View, players: Sequence[ShownPlayer], words: Words) -> str:
    names = [player.name for player in players]
    public = ", ".join(_describe_card(card, words) for card in view.public)
    lines = [
        parts.heading_alt(words(TITLE), _title(view, names, words), words),
        _caption(view, names, reader_as_mover(view.seat, players), words),
        *(_describe_player(view, seat, name, words) for seat, name in enumerate(names)),
        # Translators: the cards that both players may claim.
        words("Public: {cards}.", cards=public) if public else words("Public: none."),
    ]
    for name, card in zip(names, view.secrets, strict=True):
        if card:
            described = _describe_card(card, words)
            lines.append(words("{name}'s secret: {card}.", name=name, card=described))
    return "\n".join(lines)


def _describe_player(view: View, seat: int, name: str, words: Words) -> str:
    cells = cell_list(view.cubes[seat]) or words.in_context("cubes on the board", "none")
    # Translators: the stock is how many cubes are not yet placed, and the cells are a list such as "a1 c3".
    return words(
        "{name}: {score} of {goal} points, stock {stock}, cubes {cells}.",
        name=name,
        score=view.scores[seat],
        goal=view.options.goal,
        stock=view.stock(seat),
        cells=cells,
    )


def _describe_card(card: Card, words: Words) -> str:
    name = card_name(card, words)
    # Translators: the rows are the shape as text, such as "#./##".
    return words.plural(
        "{card} ({n} point, rows {rows})",
        "{card} ({n} points, rows {rows})",
        card.points,
        card=name,
        rows=card.rows,
    )
