"""The taps that lead to a move or a call."""

from cogs.screens.presenter import Pick, Scene
from engines.make_the_shape.actions import Action, Call, Move, write
from engines.make_the_shape.components import BOARD, CELL_NAMES, Cell, Throw
from engines.make_the_shape.view import View

BACK, CALL = "back", "call"


def picks_for(action: Action) -> tuple[Pick, ...]:
    """Lifting a cube shows on the board. Which shapes a move would make, and any call, stay private."""
    if isinstance(action, Throw):
        return ()
    if isinstance(action, Call):
        return Pick(CALL), Pick(write(Call(action.card)), final=True)
    landing = Pick(write(Move(action.source, action.target)), final=True)
    return (landing,) if action.source is None else (Pick(lift(action.source), public=True), landing)


def lift(cell: Cell) -> str:
    return f"lift {CELL_NAMES[cell]}"


def cell_lifted_by(choice: str) -> Cell | None:
    return next((cell for cell in BOARD if lift(cell) == choice), None) if choice else None


def lifted_cube(scene: Scene[View]) -> Cell | None:
    """The cube that the mover has picked up to slide."""
    return cell_lifted_by(scene.draft)
