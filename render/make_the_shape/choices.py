"""The shapes that a move would let its player claim, each on a small board."""

import math

from engines.make_the_shape.components import BOARD, SIDE, Cells
from engines.make_the_shape.view import Claimed
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.make_the_shape.pieces import cube
from render.make_the_shape.table import OWN_HEIGHT
from render.make_the_shape.wording import cell_list, claimed_card
from render.picture import Picture
from words import Words
from words.punctuation import labelled

MOST_DRAWN = 10
"""More small boards than this could not be read on a phone."""
_TOP, _WIDTH, _HEIGHT = 18, theme.WIDTH - 2 * theme.MARGIN, OWN_HEIGHT - 32
_LABEL, _GAP = 38, 8


def choices_picture(cubes: tuple[Cells, ...], choices: tuple[Claimed, ...], words: Words) -> Picture:
    """`cubes` is the board as it would be after the move. It is as high as the picture that it replaces."""
    listed = [words("Shapes that you can claim.")]
    listed += [
        labelled(number, f"{claimed_card(choice, words)} {cell_list(choice.cells)}", words)
        for number, choice in enumerate(choices, start=1)
    ]
    return Picture(
        _paint, (cubes, choices[:MOST_DRAWN]), "\n".join(listed[: MOST_DRAWN + 1]), "\n".join(listed)
    )


def _paint(cubes: tuple[Cells, ...], choices: tuple[Claimed, ...]) -> Canvas:
    rows = 1 if len(choices) <= 4 else 2
    columns = math.ceil(len(choices) / rows)
    step = min(_WIDTH // columns - 2 * _GAP, _HEIGHT // rows - _LABEL - 2 * _GAP) // SIDE
    width, height = SIDE * step + 2 * _GAP, SIDE * step + _LABEL + 2 * _GAP
    left, top = (theme.WIDTH - columns * width + _GAP) // 2, _TOP + (_HEIGHT - rows * height) // 2
    table = Canvas.table(OWN_HEIGHT)
    for place, choice in enumerate(choices):
        panel = sprites.rounded(width - _GAP, height - _GAP, 10, theme.FELT_DARK)
        canvas = table.inset(panel, left + place % columns * width, top + place // columns * height)
        canvas.centre(sprites.disc(_LABEL - 2, theme.CREAM), 22, 20)
        canvas.text(str(place + 1), 22, 20, 26, theme.INK, align="centre", heavy=True)
        canvas.text(f"+{choice.card.points}", width - 14, 20, 28, theme.GOLD, align="right", heavy=True)
        _small_board(canvas, cubes, choice.cells, step)
    return table


def _small_board(canvas: Canvas, cubes: tuple[Cells, ...], lit_cells: Cells, step: int) -> None:
    for cell in BOARD:
        x, y = 4 + (cell % SIDE + 0.5) * step, _LABEL + 4 + (cell // SIDE + 0.5) * step
        lit = lit_cells >> cell & 1
        canvas.centre(
            sprites.rounded(step - 1, step - 1, step // 6, theme.GOLD if lit else theme.FELT_LIGHT), x, y
        )
        for seat, owned in enumerate(cubes):
            if owned >> cell & 1:
                canvas.centre(cube(seat, step * (3 if lit else 2) // 4), x, y)
