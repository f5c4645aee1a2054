"""A piece's moves, each with a letter: where it would land, how it would lie, and what would come of it."""

from collections import defaultdict
from string import ascii_uppercase

from engines.primary.geometry import CELL_NAMES, Cell
from engines.primary.position import Piece, Position, Step
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.picture import Picture
from render.primary import board
from render.primary.pieces import piece_sprite, symbol_sprite
from render.primary.table import LEGEND_HEIGHT, legend
from render.primary.wording import TITLE, symbol_name
from words import Words, mark

_COLUMNS, _TILE_HEIGHT = 4, 150
_TILE_WIDTH = (theme.WIDTH - 2 * theme.MARGIN + 8) // _COLUMNS
_CAPTURES = {
    # Translators: what a move would bring the piece that makes it. "One" is one rival piece.
    (1, False): mark("captures one"),
    (2, False): mark("captures two"),
    (3, False): mark("captures three"),
    (1, True): mark("captures one, but falls"),
    (2, True): mark("captures two, but falls"),
}
"""By how many pieces a move captures, and whether its own falls. A cell has three neighbours at most."""


def lettered(position: Position, piece: Piece) -> dict[str, Step]:
    """A piece's moves by letter, in the reading order of their landing places."""
    steps = sorted(
        position.steps(piece), key=lambda step: (-int(CELL_NAMES[step.after.cell][1]), step.after.cell)
    )
    return dict(zip(ascii_uppercase, steps, strict=False))


def preview_picture(position: Position, piece: Piece, outcomes: bool, words: Words) -> Picture:
    lines = [
        words("Where piece {number} can go.", number=piece.number),
        *(_describe(letter, step, outcomes, words) for letter, step in lettered(position, piece).items()),
    ]
    return Picture(_paint, (position, piece, outcomes, words), "\n".join(lines))


def _describe(letter: str, step: Step, outcomes: bool, words: Words) -> str:
    facts = {
        "letter": letter,
        "corner": symbol_name(step.corner, words),
        "cell": CELL_NAMES[step.after.cell],
        "symbol": symbol_name(step.after.tip, words),
        "outcome": _outcome(step, words),
    }
    if outcomes:
        # Translators: a move. For example: B: on its rock to e2, paper at its tip, captures one.
        return words("{letter}: on its {corner} to {cell}, {symbol} at its tip, {outcome}.", **facts)
    return words("{letter}: on its {corner} to {cell}, {symbol} at its tip.", **facts)


def _outcome(step: Step, words: Words) -> str:
    if step.captured:
        return words(_CAPTURES[len(step.captured), step.falls])
    if step.falls:
        return words.in_context("what a move would bring its piece", "falls")
    if step.challenges:
        return words.in_context("what a move would bring its piece", "ties")
    return words.in_context("what a move would bring its piece", "no challenge")


def _paint(position: Position, piece: Piece, outcomes: bool, words: Words) -> Canvas:
    steps = lettered(position, piece)
    foot = board.BOTTOM + -(-len(steps) // _COLUMNS) * _TILE_HEIGHT
    canvas = Canvas.table(foot + (0 if outcomes else LEGEND_HEIGHT + 6) + 14)
    # Translators: the number is a piece's.
    title = words("Where shall {number} go?", number=piece.number)
    parts.heading(canvas, words(TITLE), title, words("Tap a letter. Only you see this."), theme.GOLD)
    board.draw_board(canvas, position)
    board.ring(canvas, piece.cell, theme.GOLD)
    letters: defaultdict[Cell, list[str]] = defaultdict(list)
    for place, (letter, step) in enumerate(steps.items()):
        letters[step.after.cell].append(letter)
        left, top = (
            theme.MARGIN + place % _COLUMNS * _TILE_WIDTH,
            board.BOTTOM + place // _COLUMNS * _TILE_HEIGHT,
        )
        _tile(canvas, letter, step, left, top, outcomes, words)
    for cell, here in letters.items():
        x, y = board.centre_of(cell)
        if len(here) == 1:  # Two moves to one cell leave the piece turned differently: their tiles show how.
            canvas.centre(piece_sprite(steps[here[0]].after, board.PIECE_SIDE, "ghost", ""), x, y)
        for place, letter in enumerate(here):
            _letter(canvas, letter, steps[letter], x + 46 * (place - (len(here) - 1) / 2), y, outcomes)
    if not outcomes:
        canvas.paste(legend(words), theme.MARGIN, foot)
    return canvas


def _colour(step: Step, outcomes: bool) -> str:
    if not outcomes or not (step.captured or step.falls):
        return theme.CREAM
    return theme.GOLD if step.captured and step.falls else theme.GREEN if step.captured else theme.CORAL


def _letter(canvas: Canvas, letter: str, step: Step, x: float, y: float, outcomes: bool) -> None:
    canvas.centre(sprites.disc(46, _colour(step, outcomes), theme.INK, 3), x, y)
    canvas.text(letter, x, y, 31, theme.INK, align="centre", heavy=True)


def _tile(canvas: Canvas, letter: str, step: Step, left: int, top: int, outcomes: bool, words: Words) -> None:
    width = _TILE_WIDTH - 8
    canvas.panel(left, top, width, _TILE_HEIGHT - 8, theme.FELT_DARK)
    _letter(canvas, letter, step, left + 31, top + 31, outcomes)
    canvas.centre(symbol_sprite(step.corner, 26, theme.MIST), left + 31, top + 78)
    sprite = piece_sprite(step.after, 112, label="")
    canvas.centre(sprites.trimmed(sprite), left + 118, top + 54)
    label, colour = _tile_label(step, outcomes, words), _colour(step, outcomes)
    canvas.text(label, left + width / 2, top + 120, 26, colour, align="centre", width=width - 10)


def _tile_label(step: Step, outcomes: bool, words: Words) -> str:
    if not outcomes:
        corner = symbol_name(step.corner, words)
        # Translators: the corner that the piece would turn about: "rock", "paper" or "scissors".
        return words("on its {corner}", corner=corner)
    if step.captured and step.falls:
        return words.in_context("what a move would bring its piece", "captures, falls")
    return _outcome(step, words)
