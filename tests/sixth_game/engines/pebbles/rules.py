"""The rules of Pebbles. An action is the number of pebbles taken."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from engines.chance import Chance
from engines.contract import (
    Engine,
    GameOptions,
    IllegalAction,
    NotYourTurn,
    Prompt,
    Ranks,
    Seat,
    Setup,
    UnreadableAction,
    rank_by,
)
from engines.pebbles.state import State
from engines.pebbles.view import MOST_A_TURN, Take, View

_SEATS = 2
_HEAPS = range(31, 36)
_COUNTS = range(1, MOST_A_TURN + 1)


class Pebbles(Engine[GameOptions, State, int, View]):
    key = "pebbles"
    version = 1
    options_type = GameOptions
    state_type = State

    def seat_counts(self, options: GameOptions) -> range:
        return range(_SEATS, _SEATS + 1)

    def start(self, setup: Setup[GameOptions]) -> State:
        return State(heap=Chance(setup.seed, "heap").choice(_HEAPS), mover=setup.first)

    def prompt(self, state: State) -> Prompt:
        waiting = (state.mover,) if state.winner is None else ()
        return Prompt(number=len(state.takes), turn=len(state.takes), waiting=waiting)

    def legal_actions(self, state: State, seat: Seat) -> tuple[int, ...]:
        if seat not in self.prompt(state).waiting:
            return ()
        return tuple(count for count in _COUNTS if count <= state.heap)

    def apply(self, state: State, seat: Seat, action: int, at: int) -> State:
        if seat not in self.prompt(state).waiting:
            raise NotYourTurn
        if action not in self.legal_actions(state, seat):
            raise IllegalAction
        heap = state.heap - action
        return State(heap, _other(seat), (*state.takes, Take(seat, action)), None if heap else seat)

    def resign(self, state: State, seat: Seat, at: int) -> State:
        if state.winner is not None:
            raise IllegalAction
        return replace(state, winner=_other(seat))

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.heap, state.takes, state.mover if state.winner is None else None, state.winner)

    def reveal(self, state: State) -> View:
        return replace(self.view(state, None), mover=None)

    def score(self, state: State, seat: Seat) -> int:
        return int(seat == state.winner)

    def outcome(self, state: State) -> Ranks | None:
        if state.winner is None:
            return None
        return rank_by([seat != state.winner for seat in range(_SEATS)])

    def write_action(self, action: int) -> str:
        return str(action)

    def read_action(self, text: str) -> int:
        if text not in map(str, _COUNTS):
            raise UnreadableAction
        return int(text)

    def pieces(self, state: State) -> Counter[Hashable]:
        return Counter({"pebble": state.heap + sum(take.count for take in state.takes)})

    def disguise(self, state: State, viewer: Seat | None, chance: Chance) -> State:
        return state  # Nothing is secret.


def _other(seat: Seat) -> Seat:
    return (seat + 1) % _SEATS
