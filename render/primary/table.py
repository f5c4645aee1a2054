"""The whole picture: the board, the players, the last challenges and the legend; and the cover."""

from collections.abc import Sequence
from functools import cache

from engines.primary.geometry import CELL_NAMES, CENTRE, Symbol
from engines.primary.position import Challenge, Piece, Position
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable
from render.kit.sprites import Sprite
from render.picture import Picture
from render.primary import board
from render.primary.pieces import PAINTS, piece_sprite, symbol_sprite
from render.primary.wording import TITLE, colour_names, crown_decides, last_move, symbol_name
from words import Words, mark
from words.results import win_headline

LEGEND_HEIGHT = 122
_LEFT, _WIDTH = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN
_ROW = 58
_COUNTDOWN = 10
"""Players are warned this many moves before the crown wins."""
_LEGEND = {
    Symbol.ROCK: (
        mark("Rock"),
        # Translators: under a symbol's name in the legend: how a piece moves on that corner.
        mark("rolls any distance"),
        # Translators: under a symbol's name in the legend, which is the subject.
        mark("beats scissors"),
    ),
    Symbol.PAPER: (mark("Paper"), mark("turns two cells"), mark("beats rock")),
    Symbol.SCISSORS: (mark("Scissors"), mark("jump across"), mark("beat paper")),
}


def table_picture(
    position: Position, players: Sequence[ShownPlayer], words: Words, live: bool = True
) -> Picture:
    names = [player.name for player in players]
    return Picture(_paint, (position, tuple(players), words, live), _describe(position, names, words, live))


def cover_picture(words: Words) -> Picture:
    alt = words("Primary: cyan, magenta and yellow triangles with a symbol at each corner.")
    return Picture(_paint_cover, (words,), alt)


def crown_countdown(position: Position) -> int | None:
    """The moves until the crown wins, once they are few."""
    left = position.quiet_limit - position.quiet
    return left if 0 < left <= _COUNTDOWN else None


def _paint(position: Position, shown: tuple[ShownPlayer, ...], words: Words, live: bool) -> Canvas:
    names = [player.name for player in drawable(shown, words)]
    last = position.last
    challenges = last.challenges if last else ()
    players = board.BOTTOM + len(challenges) * _ROW
    canvas = Canvas.table(players + _ROW + LEGEND_HEIGHT + 20)
    short = tuple(map(parts.short, names))
    colour = theme.CREAM if position.winner is None else theme.GOLD
    caption = _news(position, short, words)[0]
    parts.heading(canvas, words(TITLE), _title(position, short, words, live), caption, colour)
    board.draw_board(canvas, position)
    if last:
        board.draw_step(canvas, last)
        for row, challenge in enumerate(challenges):
            _challenge(canvas, last.after, challenge, board.BOTTOM + row * _ROW, words)
    if (left := crown_countdown(position)) and position.winner is None:
        canvas.centre(sprites.crown(48), 76, theme.HEADER + 26)
        # Translators: between a picture of the crown and a number of moves.
        canvas.text(words("wins in"), 76, theme.HEADER + 64, 24, theme.GOLD, align="centre", width=120)
        canvas.text(str(left), 72, theme.HEADER + 102, 46, theme.GOLD, align="centre", heavy=True)
    _players(canvas, position, names, players, live)
    canvas.paste(legend(words), _LEFT, players + _ROW)
    return canvas


def _title(position: Position, names: Sequence[str], words: Words, live: bool) -> str:
    if position.winner is not None:
        return win_headline([names[position.winner]], words)
    return words("{name}'s turn", name=names[position.mover]) if live else words("Game over")


def _news(position: Position, names: Sequence[str], words: Words) -> list[str]:
    """The first sentence is the picture's caption. The alt text has them all."""
    if position.quiet >= position.quiet_limit:
        return [crown_decides(position, words)]
    if events := last_move(position, names, colour_names(words), None, words):
        return [event.sentence for event in events]
    return [words("Turn a piece about a corner, and meet a rival edge to edge.")]


def _challenge(canvas: Canvas, mover: Piece, challenge: Challenge, top: int, words: Words) -> None:
    verbs = {
        1: words.in_context("between two symbols", "beats"),
        0: words.in_context("between two symbols", "cancels"),
        -1: words.in_context("between two symbols", "loses to"),
    }
    results = {
        1: (words.in_context("what a challenge brings the piece that moved", "captures!"), theme.GOLD),
        0: (words.in_context("what a challenge brings the piece that moved", "a tie"), theme.MIST),
        -1: (words.in_context("what a challenge brings the piece that moved", "falls!"), theme.CORAL),
    }
    canvas.panel(_LEFT, top, _WIDTH, _ROW - 6, theme.SHADOW)
    y = top + 26
    for corner, (own, other) in enumerate(challenge.corners):
        x = _LEFT + 34 + corner * 250
        for symbol, seat, offset in ((own, mover.seat, 0), (other, challenge.rival.seat, 164)):
            face, ink = PAINTS[seat]
            canvas.centre(symbol_sprite(symbol, 42, ink, face), x + offset, y)
        canvas.text(verbs[own.against(other)], x + 82, y, 27, align="centre", width=118)
    result, colour = results[challenge.verdict]
    canvas.centre(sprites.pointer(22, colour), _LEFT + 530, y)
    canvas.text(result, _LEFT + 556, y, 32, colour, width=_WIDTH - 566, heavy=True)


def _players(canvas: Canvas, position: Position, names: Sequence[str], top: int, live: bool) -> None:
    width = (_WIDTH + 8) // len(names) - 8
    for seat, name in enumerate(names):
        left, y = _LEFT + seat * (width + 8), top + 26
        lit = seat == position.winner or (live and position.winner is None and seat == position.mover)
        canvas.seat_panel(left, top, width, _ROW - 6, lit)
        face, ink = PAINTS[seat]
        canvas.centre(sprites.rounded(50, 38, 9, face, theme.CREAM, 2), left + 34, y)
        count = f"{len(position.pieces_of(seat))}\N{MULTIPLICATION SIGN}"
        canvas.text(count, left + 34, y, 27, ink, align="centre", heavy=True)
        if seat == position.crown:
            canvas.centre(sprites.crown(38), left + width - 28, y)
        room = width - 74 - 40 * (seat == position.crown)
        canvas.text(name, left + 66, y, 28, theme.MIST if seat in position.out else theme.CREAM, width=room)


@cache
def legend(words: Words) -> Sprite:
    canvas = Canvas.over(sprites.rounded(_WIDTH, LEGEND_HEIGHT, 20, theme.FELT_DARK))
    for symbol, (name, moves, beats) in _LEGEND.items():
        left, beaten = 16 + symbol * 252, Symbol((symbol - 1) % 3)
        canvas.centre(symbol_sprite(symbol, 32, theme.CREAM), left + 16, 28)
        canvas.text(words(name), left + 42, 28, 30, theme.GOLD, width=190, heavy=True)
        canvas.text(words(moves), left, 63, 25, width=236)
        used = canvas.text(words(beats), left, 96, 25, theme.MIST, width=200)
        canvas.centre(symbol_sprite(beaten, 24, theme.MIST), left + used + 20, 96)
    return canvas.image


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(TITLE), words("Rock, paper, scissors at every corner."))
    for place in range(7):
        piece = Piece(place % 3, 1, CELL_NAMES.index("a3" if place % 2 == 0 else "a2"), Symbol(place * 2 % 3))
        canvas.centre(piece_sprite(piece, 166, label=""), 130 + place * 90, 176 if place % 2 else 222)
    return canvas


def _describe(position: Position, names: Sequence[str], words: Words, live: bool) -> str:
    lines = [
        parts.heading_alt(words(TITLE), _title(position, names, words, live), words),
        *_news(position, names, words),
    ]
    for seat, (name, colour) in enumerate(zip(names, colour_names(words), strict=False)):
        pieces = ", ".join(_describe_piece(piece, words) for piece in position.pieces_of(seat))
        line = (
            mark("{name}, {colour}, with the crown: {pieces}.")
            if seat == position.crown
            else mark("{name}, {colour}: {pieces}.")
        )
        pieces = pieces or words.in_context("a player with no pieces left", "out")
        lines.append(words(line, name=name, colour=colour, pieces=pieces))
    return "\n".join(lines)


def _describe_piece(piece: Piece, words: Words) -> str:
    facts = {"number": piece.number, "cell": CELL_NAMES[piece.cell], "symbol": symbol_name(piece.tip, words)}
    if piece.cell in CENTRE:
        return words("{number} on {cell} (centre) with {symbol} at its tip", **facts)
    # Translators: a piece, in a list. For example: 3 on d2 with rock at its tip.
    return words("{number} on {cell} with {symbol} at its tip", **facts)
