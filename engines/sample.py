"""A game made up for a picture in How to play."""

from collections.abc import Callable
from typing import Any

from engines.chance import Chance
from engines.contract import AnyEngine, Seat, Setup


def sample_view(engine: AnyEngine, seats: int, viewer: Seat | None, shows: Callable[[Any], object]) -> Any:
    """The first view, in games that the turn timer plays, that shows what is wanted.

    A finished game has its secrets revealed, as at a table.
    """
    chance = Chance("sample", engine.key)
    while True:
        state = engine.start(Setup(engine.options_type(), seats, str(chance.below(1 << 64)), 0))
        while waiting := engine.prompt(state).waiting:
            seat = waiting[0]
            action = engine.timeout_action(
                engine.view(state, seat), engine.legal_actions(state, seat), chance
            )
            state = engine.apply(state, seat, action, 0)
            view = engine.view(state, viewer) if engine.outcome(state) is None else engine.reveal(state)
            if shows(view):
                return view
