"""The actions and their text: `rock`, `c3`, `c3-c4`, `c3 stick a3b3c3`, `call stick`, `call stick a3b3c3`."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from engines.contract import UnreadableAction
from engines.make_the_shape.components import CELL_NAMES, Cell, Cells, Throw, cells_of


@dataclass(frozen=True)
class Claim:
    card: str
    cells: Cells


@dataclass(frozen=True)
class Move:
    """A move and its claim are one action, so a declined secret looks like a move that made nothing."""

    source: Cell | None
    """`None` places a cube from the stock."""
    target: Cell
    claim: Claim | None = None


@dataclass(frozen=True)
class Call:
    """Naming a card when spotting. It has cells only if it follows a move that made the card."""

    card: str
    cells: Cells = 0


Action: TypeAlias = Throw | Move | Call

_CELL = "[a-e][1-5]"
_CLAIM = rf"(?P<card>[a-z-]{{1,20}})(?: (?P<cells>(?:{_CELL}){{1,6}}))?"
_MOVE = re.compile(rf"(?:(?P<source>{_CELL})-)?(?P<target>{_CELL})(?: {_CLAIM})?")
_CALL = re.compile(rf"call {_CLAIM}")


def write(action: Action) -> str:
    if isinstance(action, Throw):
        return action.value
    if isinstance(action, Call):
        return f"call {action.card} {_write_cells(action.cells)}".rstrip()
    path = "-".join(CELL_NAMES[cell] for cell in (action.source, action.target) if cell is not None)
    return f"{path} {action.claim.card} {_write_cells(action.claim.cells)}".rstrip() if action.claim else path


def read(text: str) -> Action:
    if text in tuple(Throw):
        return Throw(text)
    if call := _CALL.fullmatch(text):
        return Call(call["card"], _read_cells(call["cells"]))
    if move := _MOVE.fullmatch(text):
        source = CELL_NAMES.index(move["source"]) if move["source"] else None
        claim = Claim(move["card"], _read_cells(move["cells"])) if move["card"] else None
        return Move(source, CELL_NAMES.index(move["target"]), claim)
    raise UnreadableAction


def _write_cells(cells: Cells) -> str:
    return "".join(CELL_NAMES[cell] for cell in cells_of(cells))


def _read_cells(text: str | None) -> Cells:
    return sum(1 << CELL_NAMES.index(name) for name in set(re.findall(_CELL, text or "")))
