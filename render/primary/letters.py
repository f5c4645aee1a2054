"""The letters by which a player picks where a piece goes."""

from string import ascii_uppercase

from engines.primary.geometry import CELL_NAMES
from engines.primary.position import Piece, Position, Step


def lettered(position: Position, piece: Piece) -> dict[str, list[Step]]:
    """A letter for each cell that the piece can reach, in reading order, with the moves that lead there.

    One cell at most has two: the one beyond the piece's edge from rock to paper, which is reached about
    either of those corners. The piece then lies differently.
    """
    steps = position.steps(piece)
    cells = sorted({step.after.cell for step in steps}, key=lambda cell: (-int(CELL_NAMES[cell][1]), cell))
    return {
        letter: [step for step in steps if step.after.cell == cell]
        for letter, cell in zip(ascii_uppercase, cells, strict=False)
    }
