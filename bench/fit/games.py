"""Games to fit weights to."""

from collections.abc import Iterator
from typing import Any

from engines.chance import Chance
from engines.computer import ComputerPlayer
from engines.contract import AnyEngine, Setup


def self_play(
    engine: AnyEngine, player: ComputerPlayer, effort: float, seed: str, slips: float = 0, seats: int = 2
) -> Iterator[Any]:
    """Each state of one game, the last included. `slips` is the share of moves that are made at random."""
    state, chance = engine.start(Setup(engine.options_type(), seats, seed, first=0)), Chance(seed, "fit")
    while waiting := engine.prompt(state).waiting:
        yield state
        seat = waiting[0]
        legal = engine.legal_actions(state, seat)
        if chance.fraction() < slips:
            action = chance.choice(legal)
        else:
            action = player(engine.view(state, seat), legal, chance, effort).action
        state = engine.apply(state, seat, action, 0)
    yield state
