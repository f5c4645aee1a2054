"""The board with the latest moves on it, and the cover."""

from collections.abc import Sequence

from engines.primary.geometry import CELL_NAMES, Symbol
from engines.primary.position import Piece
from engines.primary.rules import Game
from render.kit import parts
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_names
from render.picture import Picture
from render.primary import board, surround
from render.primary.description import describe_table
from render.primary.pieces import piece_sprite
from render.primary.wording import TITLE
from words import Words


def table_picture(game: Game, players: Sequence[ShownPlayer], words: Words, live: bool = True) -> Picture:
    texts = describe_table(game, plain_names(players), words, live)
    return Picture(_paint, (game, tuple(players), words, live), *texts)


def cover_picture(words: Words) -> Picture:
    alt = words("Primary: blue, pink and yellow triangles with a symbol at each corner.")
    return Picture(_paint_cover, (words,), alt)


def _paint(game: Game, players: tuple[ShownPlayer, ...], words: Words, live: bool) -> Canvas:
    canvas, position = Canvas.table(surround.HEIGHT), game.position
    board.draw_board(canvas, position)
    board.draw_steps(canvas, position, [turn.step for turn in game.recent if turn.step])
    surround.top_corners(canvas, position, words)
    surround.bottom_corners(canvas, words)
    surround.players(canvas, position, [player.name for player in drawable(players, words)], live)
    return canvas


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(TITLE), words("Rock, paper, scissors at every corner."))
    for place in range(7):
        piece = Piece(place % 3, 1, CELL_NAMES.index("a3" if place % 2 == 0 else "a2"), Symbol(place * 2 % 3))
        canvas.centre(piece_sprite(piece, 166, label=""), 130 + place * 90, 176 if place % 2 else 222)
    return canvas
