"""The buttons: a row of the mover's pieces, and two rows for the picked piece's moves."""

from discord import ButtonStyle

from cogs.screens.presenter import Scene
from cogs.screens.screen import Button, Row, rows
from engines.primary.geometry import CELL_NAMES, Symbol
from engines.primary.notation import PASS, Move, write_action
from engines.primary.position import Piece, Step
from engines.primary.rules import Game
from render.primary.description import move_label
from render.primary.letters import lettered

TAKES, IS_LOST = "💥", "🪦"
CORNER_SIGNS = {Symbol.ROCK: "●", Symbol.PAPER: "□", Symbol.SCISSORS: "▲"}
_MOST_MOVES = 8
"""Five about the rock, two about the paper and one across the scissors."""


def picked_piece(scene: Scene[Game]) -> Piece | None:
    position = scene.view.position
    return next(
        (piece for piece in position.pieces_of(position.mover) if str(piece.number) == scene.draft), None
    )


def move_names(scene: Scene[Game], piece: Piece) -> dict[Step, str]:
    """A move's letter, with its corner if another move leads to the same cell."""
    return {
        step: letter if len(steps) == 1 else letter + CORNER_SIGNS[step.corner]
        for letter, steps in lettered(scene.view.position, piece).items()
        for step in steps
    }


def pass_label(scene: Scene[Game]) -> str:
    return scene.words.in_context("make no move", "Pass")


def piece_buttons(scene: Scene[Game]) -> Row:
    """A piece that was taken keeps its place in the row, so that the others keep theirs."""
    game, position = scene.view, scene.view.position
    usable = scene.seat is None or scene.my_turn
    own = position.pieces_of(position.mover)
    movable = [piece for piece in own if usable and position.steps(piece)]
    if usable and not movable:
        return (Button(pass_label(scene), scene.move_id(PASS), ButtonStyle.primary),)
    if scene.as_text:
        return tuple(
            Button(_piece_label(scene, piece), scene.pick_id(str(piece.number))) for piece in movable
        )

    def button(piece: Piece) -> Button:
        number, can_move = str(piece.number), piece in movable
        is_lit = can_move and scene.draft in ("", number)
        style = ButtonStyle.primary if is_lit else ButtonStyle.secondary
        return Button(number, scene.pick_id(number), style, enabled=can_move)

    taken = [piece for piece in game.taken if piece.seat == position.mover]
    return tuple(map(button, sorted((*own, *taken), key=lambda piece: piece.number)))


def _piece_label(scene: Scene[Game], piece: Piece) -> str:
    return scene.words(
        "Piece {number} on {cell}: show moves", number=piece.number, cell=CELL_NAMES[piece.cell]
    )


def move_buttons(scene: Scene[Game], piece: Piece | None) -> tuple[Row, ...]:
    """Blanks fill the places that no move needs, so that the message keeps its height."""
    buttons = [_move_button(scene, *move) for move in move_names(scene, piece).items()] if piece else []
    if not scene.as_text:
        buttons += map(scene.blank_button, range(len(buttons), _MOST_MOVES))
    return rows(buttons, _MOST_MOVES // 2)


def _move_button(scene: Scene[Game], step: Step, name: str) -> Button:
    control, outcomes = scene.move_id(write_action(Move.of(step))), not scene.options.hide_outcomes
    if scene.as_text:
        return Button(move_label(name[0], step, outcomes, scene.words), control)
    if not outcomes or not (step.captured or step.falls):
        return Button(name, control, ButtonStyle.primary)
    style = ButtonStyle.danger if step.falls else ButtonStyle.success
    return Button(name, control, style, TAKES if step.captured else IS_LOST)


def back_button(scene: Scene[Game]) -> Button:
    label = scene.words.in_context("drop a half-made move", "Back")
    return Button(label, scene.pick_id(""), enabled=bool(scene.draft))
