"""A piece's moves: a letter where it would land, how it would lie, and what would come of it."""

from collections.abc import Sequence

from engines.primary.position import Piece, Position, Step
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_names
from render.picture import Picture
from render.primary import board, surround
from render.primary.description import describe_preview
from render.primary.letters import lettered
from render.primary.pieces import piece_sprite, symbol_sprite
from words import Words


def preview_picture(
    position: Position, piece: Piece, players: Sequence[ShownPlayer], outcomes: bool, words: Words
) -> Picture:
    """The board's own picture, with letters in place of the last moves."""
    texts = describe_preview(position, piece, plain_names(players), outcomes, words)
    return Picture(_paint, (position, piece, tuple(players), outcomes, words), *texts)


def _paint(
    position: Position, piece: Piece, players: tuple[ShownPlayer, ...], outcomes: bool, words: Words
) -> Canvas:
    canvas, moves = Canvas.table(surround.HEIGHT), lettered(position, piece)
    board.draw_board(canvas, position)
    board.ring(canvas, piece.cell, theme.GOLD)
    for letter, steps in moves.items():
        x, y = board.centre_of(steps[0].after.cell)
        if len(steps) == 1:
            canvas.centre(piece_sprite(steps[0].after, board.PIECE_SIDE, "ghost", ""), x, y)
        else:
            _two_ways(canvas, letter, steps, outcomes)
        _letter(canvas, letter, _colour(steps[0], outcomes and len(steps) == 1), x, y)
    if all(len(steps) == 1 for steps in moves.values()):
        surround.top_corners(canvas, position, words)
    surround.bottom_corners(canvas, words)
    surround.players(canvas, position, [player.name for player in drawable(players, words)], live=True)
    return canvas


def _two_ways(canvas: Canvas, letter: str, steps: Sequence[Step], outcomes: bool) -> None:
    """In the picture's top corners, how the piece would lie after each of two moves to one cell."""
    for step, x in zip(steps, (theme.MARGIN + 54, theme.WIDTH - theme.MARGIN - 54), strict=True):
        _letter(canvas, letter, _colour(step, outcomes), x - 20, board.TOP + 24)
        canvas.centre(symbol_sprite(step.corner, 34, theme.CREAM), x + 26, board.TOP + 24)
        canvas.centre(sprites.trimmed(piece_sprite(step.after, 116, "ghost", "")), x, board.TOP + 98)


def _colour(step: Step, outcomes: bool) -> str:
    if not outcomes or not (step.captured or step.falls):
        return theme.CREAM
    return theme.GOLD if step.captured and step.falls else theme.GREEN if step.captured else theme.CORAL


def _letter(canvas: Canvas, letter: str, colour: str, x: float, y: float) -> None:
    canvas.centre(sprites.disc(48, colour, theme.INK, 3), x, y)
    canvas.text(letter, x, y, 36, theme.INK, align="centre", heavy=True)
