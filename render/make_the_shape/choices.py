"""The shapes that a move would let its player claim, each on a small board."""

from engines.make_the_shape.components import BOARD, SIDE, Cells
from engines.make_the_shape.view import Claimed
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.make_the_shape.pieces import cube
from render.make_the_shape.wording import TITLE, card_name, cell_list
from render.picture import Picture
from words import Words

_IN_ALT_TEXT = 18


def choices_picture(cubes: tuple[Cells, ...], choices: tuple[Claimed, ...], words: Words) -> Picture:
    """`cubes` is the board as it would be after the move."""
    listed = (
        f"{number}: {card_name(choice.card, words)}, {cell_list(choice.cells)}."
        for number, choice in enumerate(choices[:_IN_ALT_TEXT], start=1)
    )
    return Picture(_paint, (cubes, choices, words), "\n".join([words("Shapes that you can claim."), *listed]))


def _paint(cubes: tuple[Cells, ...], choices: tuple[Claimed, ...], words: Words) -> Canvas:
    columns = 3 if len(choices) <= 6 else 4
    width = (theme.WIDTH - 2 * theme.MARGIN + 8) // columns
    step = (width - 28) // SIDE
    height = SIDE * step + 102
    canvas = Canvas.table(theme.HEADER + -(-len(choices) // columns) * height + 14)
    title = words("You can claim this") if len(choices) == 1 else words("Which one?")
    parts.heading(canvas, words(TITLE), title, words("Your rival sees nothing until you choose."), theme.GOLD)
    indent = (theme.WIDTH + 8 - min(columns, len(choices)) * width) // 2
    for place, choice in enumerate(choices):
        left, top = indent + place % columns * width, theme.HEADER + place // columns * height
        canvas.panel(left, top, width - 8, height - 8)
        canvas.centre(sprites.disc(40, theme.GOLD), left + 30, top + 42)
        canvas.text(str(place + 1), left + 30, top + 42, 28, theme.INK, align="centre", heavy=True)
        canvas.text(card_name(choice.card, words), left + 58, top + 26, 28, width=width - 70)
        points = choice.card.points
        # Translators: the points for a shape that is the reader's secret one.
        worth = words("+{points} secret", points=points) if choice.was_secret else f"+{points}"
        canvas.text(worth, left + 58, top + 58, 26, theme.GOLD, width=width - 70, heavy=True)
        for cell in BOARD:
            x, y = left + 10 + (cell % SIDE + 0.5) * step, top + 84 + (cell // SIDE + 0.5) * step
            lit = choice.cells >> cell & 1
            canvas.centre(
                sprites.rounded(step - 2, step - 2, 6, theme.GOLD if lit else theme.FELT_LIGHT), x, y
            )
            for seat, owned in enumerate(cubes):
                if owned >> cell & 1:
                    canvas.centre(cube(seat, step - (12 if lit else 22)), x, y)
    return canvas
