"""A position with two moves on it: the one that was made, and a better one."""

from collections.abc import Sequence

from engines.primary.position import Position, Step
from engines.primary.rules import Game
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_names
from render.picture import Picture
from render.primary import board, surround
from render.primary.description import describe_table
from render.primary.pieces import PAINTS, piece_sprite
from render.review import verdict_badge
from words import Words

_BETTER = "#1f8a4c"


def comparison_picture(
    game: Game, made: Step, better: Step, players: Sequence[ShownPlayer], words: Words
) -> Picture:
    texts = describe_table(game, plain_names(players), words, live=True)
    return Picture(_paint, (game.position, made, better, tuple(players), words), *texts)


def _paint(
    position: Position, made: Step, better: Step, players: tuple[ShownPlayer, ...], words: Words
) -> Canvas:
    canvas = Canvas.table(surround.HEIGHT)
    board.draw_board(canvas, position)
    for step in (made, better) if made.after.cell != better.after.cell else (better,):
        canvas.centre(
            piece_sprite(step.after, board.PIECE_SIDE, "ghost", ""), *board.centre_of(step.after.cell)
        )
    for step, colour in ((made, theme.RED), (better, _BETTER)):
        board.draw_path(canvas, step, colour)
    for piece in (made.before, better.before):  # An arrow begins on its piece's number.
        (face, ink), centre = PAINTS[piece.seat], board.centre_of(piece.cell)
        canvas.centre(sprites.disc(42, face), *centre)
        canvas.text(str(piece.number), *centre, board.PIECE_SIDE // 4, ink, align="centre", heavy=True)
    canvas.centre(verdict_badge(True, 46), *board.centre_of(better.after.cell))
    if made.after.cell != better.after.cell:
        canvas.centre(verdict_badge(False, 46), *board.centre_of(made.after.cell))
    surround.top_corners(canvas, position, words)
    surround.bottom_corners(canvas, words)
    surround.players(canvas, position, [player.name for player in drawable(players, words)], live=True)
    return canvas
