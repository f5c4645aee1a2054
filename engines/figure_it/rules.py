"""The rules of Figure It. An action is the number named."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from engines.chance import Chance
from engines.contract import (
    Engine,
    IllegalAction,
    NotYourTurn,
    Prompt,
    Ranks,
    Seat,
    Setup,
    UnreadableAction,
    rank_by,
)
from engines.figure_it.components import DEALS, NUMBERS, TILES, Options
from engines.figure_it.state import State
from engines.figure_it.view import Guess, Rack, View


class FigureIt(Engine[Options, State, int, View]):
    key = "figure-it"
    version = 1
    options_type = Options
    state_type = State

    def seat_counts(self, options: Options) -> range:
        return range(min(DEALS), max(DEALS) + 1)

    def start(self, setup: Setup[Options]) -> State:
        deal = DEALS[setup.seats]
        pile = Chance(setup.seed, "deal").shuffled(TILES)
        return State(
            racks=tuple(_take(pile, deal.rack) for _ in range(setup.seats)),
            face_up=_take(pile, deal.face_up),
            face_down=tuple(sorted(pile)),
            keep_guessing=setup.options.keep_guessing,
            mover=setup.first,
        )

    def prompt(self, state: State) -> Prompt:
        waiting = (state.mover,) if _winner(state) is None else ()
        return Prompt(number=len(state.guesses) + state.turn, turn=state.turn, waiting=waiting)

    def legal_actions(self, state: State, seat: Seat) -> tuple[int, ...]:
        # A number that cannot be right is legal too: that is how people bluff.
        return tuple(NUMBERS) if seat in self.prompt(state).waiting else ()

    def apply(self, state: State, seat: Seat, action: int, at: int) -> State:
        if seat not in self.prompt(state).waiting:
            raise NotYourTurn
        if action not in NUMBERS:
            raise IllegalAction
        right = action in state.racks[seat]
        state = replace(state, guesses=(*state.guesses, Guess(seat, action, right)))
        if not right:
            return _next_turn(state)
        rack = list(state.racks[seat])
        rack.remove(action)
        state = replace(_with_rack(state, seat, tuple(rack)), right_this_turn=state.right_this_turn + 1)
        goes_on = state.keep_guessing or state.right_this_turn < DEALS[len(state.racks)].guesses_a_turn
        return state if goes_on else _next_turn(state)

    def resign(self, state: State, seat: Seat, at: int) -> State:
        if seat in state.resigned or _winner(state) is not None:
            raise IllegalAction
        state = replace(state, resigned=(*state.resigned, seat))
        return _next_turn(state) if seat == state.mover else state

    def view(self, state: State, seat: Seat | None) -> View:
        # Spectators see no rack, since they could tell its owner.
        others = () if seat is None else tuple(other for other in _seats(state) if other != seat)
        return _view(state, seat, others)

    def reveal(self, state: State) -> View:
        return replace(self.unveil(state), mover=None, extra_guess=False)

    def unveil(self, state: State) -> View:
        return _view(state, None, tuple(_seats(state)))

    def score(self, state: State, seat: Seat) -> int:
        return -len(state.racks[seat])

    def outcome(self, state: State) -> Ranks | None:
        if _winner(state) is None:
            return None
        # Ours: fewer hidden tiles rank higher.
        return rank_by([len(rack) for rack in state.racks], state.resigned)

    def write_action(self, action: int) -> str:
        return str(action)

    def read_action(self, text: str) -> int:
        if text not in map(str, NUMBERS):
            raise UnreadableAction
        return int(text)

    def pieces(self, state: State) -> Counter[Hashable]:
        found = tuple(guess.number for guess in state.guesses if guess.right)
        return Counter(sum(state.racks, state.face_up + state.face_down + found))

    def disguise(self, state: State, viewer: Seat | None, chance: Chance) -> State:
        unseen = list(_seats(state)) if viewer is None else [viewer]
        piles = [list(state.racks[seat]) for seat in unseen] + [list(state.face_down)]
        barred = [_misses(state, seat) for seat in unseen] + [()]
        places = [(pile, place) for pile, tiles in enumerate(piles) for place in range(len(tiles))]
        for _ in TILES:
            (a, i), (b, j) = chance.choice(places), chance.choice(places)
            if piles[a][i] not in barred[b] and piles[b][j] not in barred[a]:
                piles[a][i], piles[b][j] = piles[b][j], piles[a][i]
        for seat, pile in zip(unseen, piles, strict=False):
            state = _with_rack(state, seat, tuple(sorted(pile)))
        return replace(state, face_down=tuple(sorted(piles[-1])))

    def timeout_action(self, view: View, legal: tuple[int, ...], chance: Chance) -> int:
        return chance.choice(view.possible())


def _take(pile: list[int], count: int) -> tuple[int, ...]:
    return tuple(sorted(pile.pop() for _ in range(count)))


def _seats(state: State) -> range:
    return range(len(state.racks))


def _with_rack(state: State, seat: Seat, rack: tuple[int, ...]) -> State:
    return replace(state, racks=(*state.racks[:seat], rack, *state.racks[seat + 1 :]))


def _next_turn(state: State) -> State:
    order = [(state.mover + step + 1) % len(state.racks) for step in _seats(state)]
    mover = next(seat for seat in order if seat not in state.resigned)
    return replace(state, mover=mover, turn=state.turn + 1, right_this_turn=0)


def _winner(state: State) -> Seat | None:
    playing = [seat for seat in _seats(state) if seat not in state.resigned]
    if len(playing) == 1:
        return playing[0]
    return next((seat for seat in playing if not state.racks[seat]), None)


def _misses(state: State, seat: Seat) -> tuple[int, ...]:
    missed = (guess.number for guess in state.guesses if guess.seat == seat and not guess.right)
    return tuple(dict.fromkeys(missed))


def _view(state: State, viewer: Seat | None, visible: tuple[Seat, ...]) -> View:
    winner = _winner(state)
    return View(
        seat=viewer,
        racks=tuple(
            Rack(
                hidden=len(state.racks[seat]),
                faces=state.racks[seat] if seat in visible else None,
                found=tuple(guess.number for guess in state.guesses if guess.seat == seat and guess.right),
                misses=_misses(state, seat),
                resigned=seat in state.resigned,
            )
            for seat in _seats(state)
        ),
        face_up=state.face_up,
        face_down=len(state.face_down),
        guesses=state.guesses,
        mover=state.mover if winner is None else None,
        extra_guess=winner is None and state.right_this_turn > 0,
        winner=winner,
        keep_guessing=state.keep_guessing,
    )
