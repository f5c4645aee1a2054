"""Text forms: a move `b1Rd2`, a position `d2R/f4P 1 2 0` (pieces, mover, crown, quiet moves)."""

import re
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from engines.contract import UnreadableAction
from engines.primary.geometry import CELL_NAMES, Cell, Symbol
from engines.primary.position import Piece, Position, Step

_LETTERS = "RPS"
_CELL = "|".join(CELL_NAMES)
_MOVE = re.compile(f"({_CELL})([{_LETTERS}])({_CELL})")

PASS: Final = "pass"


@dataclass(frozen=True)
class Move:
    source: Cell
    corner: Symbol
    target: Cell

    @classmethod
    def of(cls, step: Step) -> "Move":
        return cls(step.before.cell, step.corner, step.after.cell)


Action: TypeAlias = Move | Literal["pass"]


def steps_by_action(position: Position) -> dict[Action, Step]:
    """Empty if the mover must pass."""
    return {Move.of(step): step for step in position.legal_steps()}


def write_action(action: Action) -> str:
    if action == PASS:
        return PASS
    return CELL_NAMES[action.source] + _LETTERS[action.corner] + CELL_NAMES[action.target]


def read_action(text: str) -> Action:
    if match := _MOVE.fullmatch(text):
        return Move(CELL_NAMES.index(match[1]), Symbol(_LETTERS.index(match[2])), CELL_NAMES.index(match[3]))
    if text == PASS:
        return PASS
    raise UnreadableAction


def write_position(position: Position) -> str:
    sides = (
        ",".join(sorted(CELL_NAMES[piece.cell] + _LETTERS[piece.tip] for piece in position.pieces_of(seat)))
        or "-"
        for seat in range(position.seats)
    )
    return f"{'/'.join(sides)} {position.mover + 1} {position.crown + 1} {position.quiet}"


def read_position(text: str, quiet_limit: int) -> Position:
    layout, mover, crown, quiet = text.split()
    sides = layout.split("/")
    pieces = tuple(
        Piece(seat, number, CELL_NAMES.index(piece[:2]), Symbol(_LETTERS.index(piece[2])))
        for seat, side in enumerate(sides)
        if side != "-"
        for number, piece in enumerate(side.split(","), start=1)
    )
    out = tuple(seat for seat, side in enumerate(sides) if side == "-")
    return Position(len(sides), pieces, int(mover) - 1, int(crown) - 1, int(quiet), quiet_limit, out=out)
