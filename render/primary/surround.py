"""What stands round the board: the players above it, and the crown and the symbols in its corners."""

from collections.abc import Sequence

from engines.primary.geometry import Symbol
from engines.primary.position import Position
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.primary import board
from render.primary.pieces import PAINTS, symbol_sprite
from words import Words, mark

HEIGHT = board.BOTTOM + 12
_LEFT, _RIGHT, _GAP = theme.MARGIN, theme.WIDTH - theme.MARGIN, 8
_PLAYERS_TOP, _PLAYER_HEIGHT = 15, 46
_SYMBOL_NAMES = {Symbol.ROCK: mark("Rock"), Symbol.PAPER: mark("Paper"), Symbol.SCISSORS: mark("Scissors")}
_WARNING_MOVES = 10


def crown_countdown(position: Position) -> int | None:
    """The moves until the crown wins, once they are few."""
    left = position.quiet_limit - position.quiet
    return left if 0 < left <= _WARNING_MOVES else None


def players(canvas: Canvas, position: Position, names: Sequence[str], live: bool) -> None:
    width = (_RIGHT - _LEFT + _GAP) // len(names) - _GAP
    for seat, name in enumerate(names):
        left, y = _LEFT + seat * (width + _GAP), _PLAYERS_TOP + _PLAYER_HEIGHT / 2
        lit = seat == position.winner or (live and position.winner is None and seat == position.mover)
        canvas.seat_panel(left, _PLAYERS_TOP, width, _PLAYER_HEIGHT, lit)
        canvas.centre(sprites.rounded(28, 28, 7, PAINTS[seat][0], theme.CREAM, 2), left + 26, y)
        if seat == position.crown:
            canvas.centre(sprites.crown(36), left + width - 27, y)
        room = width - 58 - 38 * (seat == position.crown)
        canvas.text(name, left + 48, y, 30, theme.MIST if seat in position.out else theme.CREAM, width=room)


def top_corners(canvas: Canvas, position: Position, words: Words) -> None:
    top = board.TOP + 24
    _legend(canvas, Symbol.SCISSORS, _RIGHT, top, words)
    if position.winner is not None:
        return
    colour = theme.CORAL if crown_countdown(position) else theme.MIST
    canvas.centre(sprites.crown(34), _LEFT + 18, top)
    # Translators: between a picture of the crown and "12 moves".
    canvas.text(words("wins in"), _LEFT + 42, top, 30, colour, width=130)
    moves = words.plural("{n} move", "{n} moves", position.quiet_limit - position.quiet)
    canvas.text(moves, _LEFT + 2, top + 38, 30, colour, width=146)


def bottom_corners(canvas: Canvas, words: Words) -> None:
    _legend(canvas, Symbol.ROCK, _LEFT, board.BOTTOM - 56, words)
    _legend(canvas, Symbol.PAPER, _RIGHT, board.BOTTOM - 56, words)


def _legend(canvas: Canvas, symbol: Symbol, edge: int, top: int, words: Words) -> None:
    """A symbol and its name, and under them the symbol that it beats."""
    left = edge + 2 if edge == _LEFT else edge - (164 if symbol is Symbol.SCISSORS else 134)
    canvas.centre(symbol_sprite(symbol, 32, theme.CREAM), left + 16, top)
    room = 128 if symbol is Symbol.SCISSORS else 98
    canvas.text(words(_SYMBOL_NAMES[symbol]), left + 38, top, 30, theme.GOLD, width=room)
    left = edge + 2 if edge == _LEFT else edge - 122
    # Translators: between two symbols, such as rock and scissors.
    used = canvas.text(words("beats"), left, top + 38, 30, theme.MIST, width=84)
    canvas.centre(symbol_sprite(Symbol((symbol - 1) % 3), 30, theme.MIST), left + used + 22, top + 39)
