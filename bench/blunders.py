"""Blunders to plant in a game. Each is bad by the rules' own counts, so no rater has a say in it."""

from collections.abc import Callable, Sequence
from typing import Any

from engines.figure_it.view import View as FigureItView
from engines.graduation.actions import Action as GraduationAction
from engines.graduation.greedy import gain
from engines.graduation.view import View as GraduationView
from engines.make_the_shape.actions import Action as ShapeAction
from engines.make_the_shape.actions import Move as ShapeMove
from engines.make_the_shape.comparison import points_of, rivals_claim
from engines.make_the_shape.view import View as ShapeView
from engines.primary.notation import Action as PrimaryAction
from engines.primary.notation import Move as PrimaryMove
from engines.primary.rules import Game

_SHAPE_POINTS = 5
_PHOTO_POINTS = 6
_CLOSE = 4


def _primary(view: Game, legal: Sequence[PrimaryAction], chosen: PrimaryAction) -> list[PrimaryAction]:
    """With as many pieces as the rival, throwing one away."""
    position = view.position
    pieces, steps = position.pieces_of(position.mover), position.legal_steps()
    wasted: list[PrimaryAction] = [PrimaryMove.of(step) for step in steps if step.falls and not step.captured]
    return wasted if 2 * len(pieces) == len(position.pieces) and chosen not in wasted else []


def _make_the_shape(view: ShapeView, legal: Sequence[ShapeAction], chosen: ShapeAction) -> list[ShapeAction]:
    """At a close score, letting the rival claim a card of 5 points or more that was to be blocked or won."""

    def swing(move: ShapeMove) -> int:
        reply = rivals_claim(view, move)
        return points_of(move.claim) - (reply.points if reply else 0)

    if not isinstance(chosen, ShapeMove) or abs(view.scores[0] - view.scores[1]) > _CLOSE:
        return []
    moves = [move for move in legal if isinstance(move, ShapeMove) and rivals_claim(view, move)]
    return [move for move in moves if swing(move) <= swing(chosen) - _SHAPE_POINTS]


def _graduation(
    view: GraduationView, legal: Sequence[GraduationAction], chosen: GraduationAction
) -> list[GraduationAction]:
    """In a close photo, an action that is 6 points worse at once."""
    own, other = (sum(view.score(seat).photo) for seat in (0, 1))
    if view.stage != 2 or abs(own - other) > _CLOSE:
        return []
    return [action for action in legal if gain(view, action) <= gain(view, chosen) - _PHOTO_POINTS]


def _figure_it(view: FigureItView, legal: Sequence[int], chosen: int) -> list[int]:
    """In a close race, a number that cannot be right."""
    is_close = abs(view.racks[0].hidden - view.racks[1].hidden) <= 1
    return [number for number in legal if is_close and number not in view.possible()]


BLUNDERS: dict[str, Callable[[Any, Sequence[Any], Any], Sequence[Any]]] = {
    "primary": _primary,
    "make-the-shape": _make_the_shape,
    "graduation": _graduation,
    "figure-it": _figure_it,
}
"""For two players: from a view, its legal actions and a computer's choice, to the blunders among them."""
