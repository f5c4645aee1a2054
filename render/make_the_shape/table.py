"""The table as one viewer sees it, with the board or without, and the cover."""

from collections.abc import Sequence

from engines.make_the_shape.actions import Action, Move
from engines.make_the_shape.components import PUBLIC_CARDS, Card, rotations
from engines.make_the_shape.view import View
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable
from render.kit.text import text_width
from render.make_the_shape import board, wording
from render.make_the_shape.description import describe
from render.make_the_shape.pieces import card_sprite, cube, pattern_sprite
from render.picture import Picture
from words import Words

_LEFT, _WIDTH, _GAP = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN, 8
_HALF = (_WIDTH - _GAP) // 2
_PLAYERS_TOP, _PLAYER_HEIGHT = 16, 80
_CARDS_TOP, _CARD_HEIGHT = _PLAYERS_TOP + _PLAYER_HEIGHT + _GAP, 156
_SECRET_HEIGHT, _NOTE_HEIGHT = 104, 52
OWN_HEIGHT = _CARDS_TOP + _CARD_HEIGHT + _GAP + _SECRET_HEIGHT + _NOTE_HEIGHT
"""Of a player's own `cards_picture`."""


def cards_picture(view: View, players: Sequence[ShownPlayer], words: Words) -> Picture:
    """The points and the cards, for above the buttons that are the board."""
    return Picture(_paint_cards, (view, tuple(players), words), *describe(view, players, words))


def table_picture(view: View, players: Sequence[ShownPlayer], words: Words) -> Picture:
    """The same with the board, for a message that has no such buttons."""
    return Picture(_paint_table, (view, tuple(players), words), *describe(view, players, words))


def comparison_picture(
    view: View, made: Action, better: Action, players: Sequence[ShownPlayer], words: Words
) -> Picture:
    """The table with two moves on its board: the one that was made, and a better one."""
    return Picture(
        _paint_comparison, (view, made, better, tuple(players), words), *describe(view, players, words)
    )


def cover_picture(words: Words) -> Picture:
    return Picture(_paint_cover, (words,), words("Make the Shape: red and blue cubes that form shapes."))


def _paint_cards(view: View, players: tuple[ShownPlayer, ...], words: Words) -> Canvas:
    names = [player.name for player in drawable(players, words)]
    canvas, foot = _around(view, names, _CARD_HEIGHT, words)
    width = (_WIDTH + _GAP) // PUBLIC_CARDS - _GAP
    for place, card in enumerate(view.public):
        _open_card(
            canvas, view, card, (_LEFT + place * (width + _GAP), _CARDS_TOP, width, _CARD_HEIGHT), words
        )
    if not view.public:
        _no_open_cards(canvas, _LEFT, _WIDTH, _CARD_HEIGHT, words)
    if warning := wording.clearing_warning(view, words):
        _note(canvas, warning, foot, theme.CORAL)
    elif view.mover is None:
        _note(canvas, words("Make a card's shape with your cubes to get its points."), foot)
    elif not view.stock(view.mover if view.seat is None else view.seat):
        _note(canvas, words("No cubes left to place. Tap your cube to slide it."), foot)
    else:
        _note(canvas, words("Tap a cell to place a cube, or your cube to slide it."), foot)
    return canvas


def _paint_table(view: View, players: tuple[ShownPlayer, ...], words: Words) -> Canvas:
    names = [player.name for player in drawable(players, words)]
    canvas, foot = _around(view, names, board.SIZE, words)
    board.draw_board(canvas, view, _LEFT, _CARDS_TOP)
    left = _LEFT + board.SIZE + _GAP
    width, height = (_LEFT + _WIDTH - left - _GAP) // 2, (board.SIZE - _GAP) // 2
    *boxes, last_box = (
        (left + column * (width + _GAP), _CARDS_TOP + row * (height + _GAP), width, height)
        for row in (0, 1)
        for column in (0, 1)
    )
    for card, box in zip(view.public, boxes, strict=False):
        _open_card(canvas, view, card, box, words)
    if not view.public:
        _no_open_cards(canvas, left, 2 * width + _GAP, height, words)
    if view.last and view.last.claimed:
        canvas.paste(card_sprite(view.last.claimed.card, width, height, words, lit=True), *last_box[:2])
    _note(canvas, _caption(view, [parts.short(name) for name in names], words), foot)
    return canvas


def _paint_comparison(
    view: View, made: Action, better: Action, players: tuple[ShownPlayer, ...], words: Words
) -> Canvas:
    canvas = _paint_table(view, players, words)
    for action in (made, better):
        if isinstance(action, Move):
            board.draw_verdict(canvas, action, action is better, _LEFT, _CARDS_TOP)
    return canvas


def _around(view: View, names: Sequence[str], height: int, words: Words) -> tuple[Canvas, int]:
    """The players above a space of this height and the secrets below it; also where the note begins."""
    secrets = [(seat, card) for seat, card in enumerate(view.secrets) if card]
    top = _CARDS_TOP + height + _GAP
    foot = top + _SECRET_HEIGHT if secrets else top - _GAP
    canvas = Canvas.table(foot + _NOTE_HEIGHT)
    for seat, name in enumerate(names):
        _player(
            canvas,
            view,
            seat,
            words.in_context("in a list of players", "You") if seat == view.seat else name,
            words,
        )
    for place, (seat, card) in enumerate(secrets):
        width = _WIDTH if len(secrets) == 1 else _HALF
        # A name is measured larger than this label is drawn, and so are the words around it.
        left_over = _room(width) * 4 // 3 - text_width(words("{name}'s secret", name=""), 32)
        name = parts.short(names[seat], left_over)
        label = words("Your secret") if seat == view.seat else words("{name}'s secret", name=name)
        face = sprites.slab(width, _SECRET_HEIGHT, theme.CREAM, theme.SAND)
        _secret(canvas.inset(face, _LEFT + place * (width + _GAP), top), card, label, width, words)
    return canvas, foot


def _player(canvas: Canvas, view: View, seat: int, name: str, words: Words) -> None:
    """The name, the cubes still to place, and the points."""
    left, top = _LEFT + seat * (_HALF + _GAP), _PLAYERS_TOP
    canvas.seat_panel(left, top, _HALF, _PLAYER_HEIGHT, seat == view.mover or seat in view.winners)
    canvas.centre(sprites.crown(36) if seat in view.winners else cube(seat, 32), left + 30, top + 28)
    canvas.text(name, left + 54, top + 27, 30, width=_HALF - 148)
    for place in range(view.options.cubes):
        held = place < view.stock(seat)
        spare = cube(seat, 20) if held else sprites.rounded(16, 16, 4, theme.SHADOW)
        canvas.centre(spare, left + 24 + place * 22, top + 60)
    middle = left + _HALF - 48
    canvas.text(str(view.scores[seat]), middle, top + 27, 42, theme.GOLD, align="centre", heavy=True)
    # Translators: under a player's points. The goal is the points that win.
    goal = words("of {goal}", goal=view.options.goal)
    canvas.text(goal, middle, top + 60, 27, theme.MIST, align="centre", width=84)


def _open_card(canvas: Canvas, view: View, card: Card, box: tuple[int, int, int, int], words: Words) -> None:
    left, top, width, height = box
    canvas.paste(card_sprite(card, width, height, words), left, top)
    if any(turn.new_card == card.id for turn in view.recent):
        canvas.paste(sprites.rounded(width, height, 18, None, theme.GOLD_DARK, 6), left, top)
        tag = canvas.inset(sprites.rounded(72, 30, 12, theme.GOLD), left + width - 80, top + height - 22)
        tag.text(
            words.in_context("on a card just drawn", "new"), 36, 13, 26, theme.INK, align="centre", width=66
        )


def _no_open_cards(canvas: Canvas, left: int, width: int, height: int, words: Words) -> None:
    canvas.panel(left, _CARDS_TOP, width, height)
    middle = left + width / 2, _CARDS_TOP + height / 2
    canvas.text(words("Secret cards only"), *middle, 34, theme.MIST, align="centre", width=width - 16)


def _room(width: int) -> int:
    """For the words on a secret's card."""
    return min(width - 120, 310)


def _secret(canvas: Canvas, card: Card, label: str, width: int, words: Words) -> None:
    """The card, turned in as many of its ways as there is room for."""
    turns = rotations(card.rows)[: 4 if width == _WIDTH else 1]
    room = _room(width)
    canvas.text(label, 16, 27, 28, theme.WOOD, width=room)
    used = canvas.text(wording.card_name(card, words), 16, 66, 32, theme.INK, width=room - 56, heavy=True)
    canvas.text(f"+{card.points}", 28 + used, 66, 34, theme.RED_DARK, heavy=True)
    for place, pattern in enumerate(turns):
        x = width - 58 - (len(turns) - 1 - place) * 106
        canvas.centre(sprites.rounded(94, 86, 10, theme.WHITE, theme.SAND, 3), x, 48)
        canvas.centre(pattern_sprite(pattern, 25 if max(map(max, pattern)) < 3 else 19), x, 48)


def _note(canvas: Canvas, text: str, top: int, colour: str = theme.MIST) -> None:
    canvas.text(text, theme.WIDTH / 2, top + 20, 29, colour, align="centre", width=_WIDTH)


def _caption(view: View, names: Sequence[str], words: Words) -> str:
    """The latest thing that happened, since a GIF has no other text."""
    last = view.last
    if last is None:
        return ""
    if view.is_stalemate:
        return wording.stalemate(view, words)
    if last.cleared:
        return " ".join(wording.clearing(words))
    return (wording.made_a_shape if last.claimed else wording.move)(last, names, None, words)


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(
        words(wording.TITLE), words("Build it before your rival does. One shape is your secret.")
    )
    for left, seat, rows in ((110, 0, "#.#/###/.#."), (322, 1, ".#./###/.#."), (534, 0, "#../##./.##")):
        canvas.paste(sprites.rounded(168, 168, 20, "#ecd9b0", theme.WOOD, 5), left - 6, 116)
        for x, y in rotations(rows)[0]:
            canvas.paste(cube(seat, 46), left + 5 + x * 50, 127 + y * 50)
    return canvas
