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
from render.primary.table import LEGEND_HEIGHT, TITLE, legend, outcome_words

_COLUMNS, _TILE_HEIGHT = 4, 150
_TILE_WIDTH = (theme.WIDTH - 2 * theme.MARGIN + 8) // _COLUMNS


def lettered(position: Position, piece: Piece) -> dict[str, Step]:
    """In reading order on the board."""
    steps = sorted(
        position.steps(piece), key=lambda step: (-int(CELL_NAMES[step.after.cell][1]), step.after.cell)
    )
    return dict(zip(ascii_uppercase, steps, strict=False))


def preview_picture(position: Position, piece: Piece, outcomes: bool) -> Picture:
    lines = [
        f"{letter}: on its {step.corner.name.lower()} to {CELL_NAMES[step.after.cell]}, "
        f"{step.after.tip.name.lower()} at its tip{f', {outcome_words(step)}' * outcomes}."
        for letter, step in lettered(position, piece).items()
    ]
    return Picture(
        _paint, (position, piece, outcomes), "\n".join([f"Where piece {piece.number} can go.", *lines])
    )


def _paint(position: Position, piece: Piece, outcomes: bool) -> Canvas:
    steps = lettered(position, piece)
    foot = board.BOTTOM + -(-len(steps) // _COLUMNS) * _TILE_HEIGHT
    canvas = Canvas.table(foot + (0 if outcomes else LEGEND_HEIGHT + 6) + 14)
    parts.heading(
        canvas, TITLE, f"Where shall {piece.number} go?", "Tap a letter. Only you see this.", theme.GOLD
    )
    board.draw_board(canvas, position)
    board.ring(canvas, piece.cell, theme.GOLD)
    letters: defaultdict[Cell, list[str]] = defaultdict(list)
    for place, (letter, step) in enumerate(steps.items()):
        letters[step.after.cell].append(letter)
        left, top = (
            theme.MARGIN + place % _COLUMNS * _TILE_WIDTH,
            board.BOTTOM + place // _COLUMNS * _TILE_HEIGHT,
        )
        _tile(canvas, letter, step, left, top, outcomes)
    for cell, here in letters.items():
        x, y = board.centre_of(cell)
        if len(here) == 1:  # Two moves to one cell lie differently, which their tiles show.
            canvas.centre(piece_sprite(steps[here[0]].after, board.PIECE_SIDE, "ghost", ""), x, y)
        for place, letter in enumerate(here):
            _letter(canvas, letter, steps[letter], x + 46 * (place - (len(here) - 1) / 2), y, outcomes)
    if not outcomes:
        canvas.paste(legend(), theme.MARGIN, foot)
    return canvas


def _colour(step: Step, outcomes: bool) -> str:
    if not outcomes or not (step.captured or step.falls):
        return theme.CREAM
    return theme.GOLD if step.captured and step.falls else theme.GREEN if step.captured else theme.CORAL


def _letter(canvas: Canvas, letter: str, step: Step, x: float, y: float, outcomes: bool) -> None:
    canvas.centre(sprites.disc(46, _colour(step, outcomes), theme.INK, 3), x, y)
    canvas.text(letter, x, y, 31, theme.INK, align="centre", heavy=True)


def _tile(canvas: Canvas, letter: str, step: Step, left: int, top: int, outcomes: bool) -> None:
    width = _TILE_WIDTH - 8
    canvas.panel(left, top, width, _TILE_HEIGHT - 8, theme.FELT_DARK)
    _letter(canvas, letter, step, left + 31, top + 31, outcomes)
    canvas.centre(symbol_sprite(step.corner, 26, theme.MIST), left + 31, top + 78)
    sprite = piece_sprite(step.after, 112, label="")
    canvas.centre(sprites.trimmed(sprite), left + 118, top + 54)
    words = "captures, falls" if step.captured and step.falls else outcome_words(step)
    if not outcomes:
        words = f"on its {step.corner.name.lower()}"
    canvas.text(
        words, left + width / 2, top + 120, 26, _colour(step, outcomes), align="centre", width=width - 10
    )
