"""Primary's part of a review: two moves on one board, and what sets them apart."""

from cogs.screens.presenter import Scene
from engines.primary.geometry import CELL_NAMES, CENTRE
from engines.primary.notation import Action, steps_by_action
from engines.primary.position import Position, Step
from engines.primary.rules import Game
from render.picture import Picture
from render.primary.comparison import comparison_picture
from render.primary.wording import symbol_name
from words import Words


def show_moves(scene: Scene[Game], made: Action, better: Action) -> tuple[Picture, str, str]:
    steps, words = steps_by_action(scene.view.position), scene.words
    picture = comparison_picture(scene.view, steps[made], steps[better], scene.players, words)
    if scene.as_text:
        return picture, _name(steps[made], words), _name(steps[better], words)
    # The picture does not name the cells.
    return (
        picture,
        # Translators: A move in a review. The picture has an arrow for it.
        words("Piece {number}, along the red arrow", number=steps[made].before.number),
        # Translators: A move in a review. The picture has an arrow for it.
        words("Piece {number}, along the green arrow", number=steps[better].before.number),
    )


def why_better(scene: Scene[Game], made_action: Action, better_action: Action) -> str:
    position, words = scene.view.position, scene.words
    made, better = (steps_by_action(position)[action] for action in (made_action, better_action))
    after_made, after_better = position.after(made), position.after(better)
    if after_better.winner == position.mover:
        return words("The better move wins the game at once.")
    if after_made.winner not in (None, position.mover):
        return words("The move played loses the game at once.")
    if made.falls and not better.falls:
        return words("The move played loses its piece, and the better move does not.")
    if len(better.captured) > len(made.captured):
        return words.plural(
            "The better move takes {n} piece.", "The better move takes {n} pieces.", len(better.captured)
        )
    exposed = _exposed(after_made, position.mover)
    if exposed and not _exposed(after_better, position.mover):
        return words("After the move played, piece {number} can be taken for nothing.", number=exposed[0])
    if after_better.crown == position.mover != after_made.crown:
        return words("The better move has the crown afterwards, and the move played does not.")
    if _centre_gained(better) > _centre_gained(made):
        return words("The better move leaves more pieces on the centre, which helps to get the crown.")
    return ""


def _name(step: Step, words: Words) -> str:
    corner, cell = symbol_name(step.corner, words), CELL_NAMES[step.after.cell]
    # Translators: A move. For example: Piece 3 on its rock to e2
    return words(
        "Piece {number} on its {corner} to {cell}", number=step.after.number, corner=corner, cell=cell
    )


def _exposed(position: Position, seat: int) -> list[int]:
    """The numbers of the seat's pieces that the next player can take without losing one."""
    replies = steps_by_action(position).values() if position.winner is None else ()
    return [
        piece.number for step in replies if not step.falls for piece in step.captured if piece.seat == seat
    ]


def _centre_gained(step: Step) -> int:
    return (step.after.cell in CENTRE and not step.falls) - (step.before.cell in CENTRE)
