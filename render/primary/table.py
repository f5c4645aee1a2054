"""The whole picture: the board, the players, the last challenges and the legend; and the cover."""

from functools import cache

from engines.primary.geometry import CELL_NAMES, CENTRE, Symbol
from engines.primary.position import Challenge, Piece, Position, Step
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import picture_names
from render.kit.sprites import Sprite
from render.picture import Picture
from render.primary import board
from render.primary.pieces import COLOUR_NAMES, PAINTS, piece_sprite, symbol_sprite

TITLE = "Primary"
LEGEND_HEIGHT = 122
_LEFT, _WIDTH = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN
_ROW = 58
_COUNTDOWN = 10
_MOVES = {Symbol.ROCK: "rolls any distance", Symbol.PAPER: "turns two cells", Symbol.SCISSORS: "jump across"}


def table_picture(position: Position, names: tuple[str, ...], live: bool = True) -> Picture:
    return Picture(_paint, (position, names, live), _describe(position, names, live))


def cover_picture() -> Picture:
    return Picture(
        _paint_cover, (), "Primary: cyan, magenta and yellow triangles with a symbol at each corner."
    )


def crown_countdown(position: Position) -> int | None:
    left = position.quiet_limit - position.quiet
    return left if 0 < left <= _COUNTDOWN else None


def outcome_words(step: Step) -> str:
    """What a move comes to, in a few words."""
    captured = len(step.captured)
    if captured:
        return f"captures {('one', 'two', 'three')[captured - 1]}{', but falls' * step.falls}"
    return "falls" if step.falls else "ties" if step.challenges else "no challenge"


def _paint(position: Position, real_names: tuple[str, ...], live: bool) -> Canvas:
    names = picture_names(real_names)
    last = position.last
    challenges = last.challenges if last else ()
    players = board.BOTTOM + len(challenges) * _ROW
    canvas = Canvas.table(players + _ROW + LEGEND_HEIGHT + 20)
    short = tuple(map(parts.short, names))
    colour = theme.CREAM if position.winner is None else theme.GOLD
    parts.heading(canvas, TITLE, _title(position, short, live), _news(position, short), colour)
    board.draw_board(canvas, position)
    if last:
        board.draw_step(canvas, last)
        for row, challenge in enumerate(challenges):
            _challenge(canvas, last.after, challenge, board.BOTTOM + row * _ROW)
    if (left := crown_countdown(position)) and position.winner is None:
        canvas.centre(sprites.crown(48), 76, theme.HEADER + 26)
        canvas.text("wins in", 76, theme.HEADER + 64, 24, theme.GOLD, align="centre")
        canvas.text(str(left), 72, theme.HEADER + 102, 46, theme.GOLD, align="centre", heavy=True)
    _players(canvas, position, names, players, live)
    canvas.paste(legend(), _LEFT, players + _ROW)
    return canvas


def _title(position: Position, names: tuple[str, ...], live: bool) -> str:
    if position.winner is not None:
        return f"{names[position.winner]} wins!"
    return f"{names[position.mover]}'s turn" if live else "Game over"


def _news(position: Position, names: tuple[str, ...]) -> str:
    if position.quiet >= position.quiet_limit:
        return f"{position.quiet_limit} moves without a capture: the crown decides."
    if position.passer is not None:
        return f"{names[position.passer]} had no move and passed."
    if (last := position.last) is None:
        return "Turn a piece about a corner, and meet a rival edge to edge."
    moved = f"{names[last.after.seat]}'s {last.after.number}"
    return (
        f"{moved} {outcome_words(last)}."
        if last.challenges
        else f"{moved} turned on its {last.corner.name.lower()}."
    )


def _challenge(canvas: Canvas, mover: Piece, challenge: Challenge, top: int) -> None:
    canvas.panel(_LEFT, top, _WIDTH, _ROW - 6, theme.SHADOW)
    y = top + 26
    for corner, (own, other) in enumerate(challenge.corners):
        x = _LEFT + 34 + corner * 250
        for symbol, seat, offset in ((own, mover.seat, 0), (other, challenge.rival.seat, 164)):
            face, ink = PAINTS[seat]
            canvas.centre(symbol_sprite(symbol, 42, ink, face), x + offset, y)
        words = ("cancels", "beats", "loses to")[own.against(other)]
        canvas.text(words, x + 82, y, 27, align="centre")
    result, colour = (("a tie", theme.MIST), ("captures!", theme.GOLD), ("falls!", theme.CORAL))[
        challenge.verdict
    ]
    canvas.centre(sprites.pointer(22, colour), _LEFT + 530, y)
    canvas.text(result, _LEFT + 556, y, 32, colour, heavy=True)


def _players(canvas: Canvas, position: Position, names: tuple[str, ...], top: int, live: bool) -> None:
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
def legend() -> Sprite:
    canvas = Canvas.over(sprites.rounded(_WIDTH, LEGEND_HEIGHT, 20, theme.FELT_DARK))
    for symbol in Symbol:
        left, beaten = 16 + symbol * 252, Symbol((symbol - 1) % 3)
        canvas.centre(symbol_sprite(symbol, 32, theme.CREAM), left + 16, 28)
        canvas.text(symbol.name.title(), left + 42, 28, 30, theme.GOLD, heavy=True)
        canvas.text(_MOVES[symbol], left, 63, 25)
        used = canvas.text(
            f"beat{'s' * (symbol is not Symbol.SCISSORS)} {beaten.name.lower()}", left, 96, 25, theme.MIST
        )
        canvas.centre(symbol_sprite(beaten, 24, theme.MIST), left + used + 20, 96)
    return canvas.image


def _paint_cover() -> Canvas:
    canvas = parts.cover(TITLE, "Rock, paper, scissors at every corner.")
    for place in range(7):
        piece = Piece(place % 3, 1, CELL_NAMES.index("a3" if place % 2 == 0 else "a2"), Symbol(place * 2 % 3))
        canvas.centre(piece_sprite(piece, 166, label=""), 130 + place * 90, 176 if place % 2 else 222)
    return canvas


def _describe(position: Position, names: tuple[str, ...], live: bool) -> str:
    lines = [f"{TITLE}. {_title(position, names, live)}", _news(position, names)]
    for seat, name in enumerate(names):
        pieces = ", ".join(
            f"{piece.number} on {CELL_NAMES[piece.cell]}{' (centre)' * (piece.cell in CENTRE)} "
            f"with {piece.tip.name.lower()} at its tip"
            for piece in position.pieces_of(seat)
        )
        lines.append(
            f"{name}, {COLOUR_NAMES[seat]}{', with the crown' * (seat == position.crown)}: {pieces or 'out'}."
        )
    return "\n".join(lines)
