"""The rules of Make the Shape."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace
from typing import TypeVar

from engines.chance import Chance
from engines.contract import Engine, IllegalAction, NotYourTurn, Prompt, Ranks, Seat, Setup
from engines.make_the_shape import actions
from engines.make_the_shape.actions import Action, Call, Claim, Move
from engines.make_the_shape.components import (
    HIGH_POINTS,
    PUBLIC_CARDS,
    QUIET_TURNS,
    STALEMATE_TURNS,
    TIES_UNTIL_LOT,
    Card,
    Cell,
    Options,
    Throw,
)
from engines.make_the_shape.deck import CARDS, DECK
from engines.make_the_shape.moves import completions, moved, steps
from engines.make_the_shape.state import State
from engines.make_the_shape.view import Claimed, Turn, View

T = TypeVar("T")

SEATS = (0, 1)


class MakeTheShape(Engine[Options, State, Action, View]):
    key = "make-the-shape"
    options_type = Options
    state_type = State
    close_margin = 8
    has_take_backs = True

    def __init__(self, version: int = max(STALEMATE_TURNS)) -> None:
        self.version = version

    def seat_counts(self, options: Options) -> range:
        return range(2, 3)

    def start(self, setup: Setup[Options]) -> State:
        options = setup.options
        deck = tuple(Chance(setup.seed, "deal").shuffled(card.id for card in cards_in_play(options)))
        public = 0 if options.secrets_only else PUBLIC_CARDS
        return State(
            setup.seed,
            deck[public + 2 :],
            deck[public : public + 2],
            deck[:public],
            options,
            STALEMATE_TURNS[self.version],
        )

    def prompt(self, state: State) -> Prompt:
        if state.mover is None:
            waiting = tuple(seat for seat in SEATS if state.throws[seat] is None)
        else:
            waiting = (state.mover,)
        # A late claim makes a new prompt, since it changes the board during the rival's turn.
        return Prompt(state.turn + state.claims, state.turn, () if state.winners else waiting)

    def legal_actions(self, state: State, seat: Seat) -> tuple[Action, ...]:
        if seat not in self.prompt(state).waiting:
            return _late_calls(state, seat)
        if state.mover is None:
            return tuple(Throw)
        moves = (
            move
            for source, target in _steps(state, seat)
            for move in _ways_to_move(state, seat, source, target)
        )
        may_call = state.options.spotting and state.calls[seat] is None
        return (*moves, *(Call(card.id) for card in _cards(state, seat) if may_call))

    def apply(self, state: State, seat: Seat, action: Action, at: int) -> State:
        on_turn = seat in self.prompt(state).waiting
        if action not in self.legal_actions(state, seat):
            raise IllegalAction if on_turn else NotYourTurn
        if isinstance(action, Throw):
            return _throw(state, seat, action)
        if isinstance(action, Move):
            return _move(state, seat, action)
        state = replace(state, calls=_with(state.calls, seat, action.card))
        return _claim(state, seat, Claim(action.card, action.cells)) if action.cells else state

    def resign(self, state: State, seat: Seat, at: int) -> State:
        if state.winners:
            raise IllegalAction
        return replace(state, winners=(1 - seat,))

    def view(self, state: State, seat: Seat | None) -> View:
        return View(
            seat=seat,
            options=state.options,
            cubes=state.cubes,
            public=tuple(CARDS[card] for card in state.public),
            secrets=tuple(CARDS[state.secrets[owner]] if owner == seat else None for owner in SEATS),
            piles=state.piles,
            secrets_claimed=state.secrets_claimed,
            scores=state.scores,
            mover=None if state.winners else state.mover,
            thrown=tuple(throw is not None for throw in state.throws),
            last_throws=state.last_throws,
            last=state.last,
            quiet=state.quiet,
            stalemate_turns=state.stalemate_turns,
            called=None if seat is None else state.calls[seat],
            winners=state.winners,
            over=bool(state.winners),
            earlier=state.earlier,
        )

    def reveal(self, state: State) -> View:
        return replace(self.unveil(state), mover=None, over=True)

    def unveil(self, state: State) -> View:
        return replace(self.view(state, None), secrets=tuple(CARDS[card] for card in state.secrets))

    def score(self, state: State, seat: Seat) -> int:
        return state.scores[seat]

    def outcome(self, state: State) -> Ranks | None:
        return tuple(1 if seat in state.winners else 2 for seat in SEATS) if state.winners else None

    def ending(self, state: State) -> str:
        return "the goal" if max(state.scores) >= state.options.goal else "stalemate"

    def write_action(self, action: Action) -> str:
        return actions.write(action)

    def read_action(self, text: str) -> Action:
        return actions.read(text)

    def pieces(self, state: State) -> Counter[Hashable]:
        pieces: Counter[Hashable] = Counter(sum(state.piles, state.deck + state.secrets + state.public))
        for seat in SEATS:
            # A stock is whatever is not on the board, so too many cubes there would raise this count.
            pieces["cube", seat] = max(state.options.cubes, state.cubes[seat].bit_count())
        pieces["shared cell"] = (state.cubes[0] & state.cubes[1]).bit_count()
        return pieces

    def disguise(self, state: State, viewer: Seat | None, chance: Chance) -> State:
        for seat in SEATS:
            if seat != viewer:
                secret, *deck = chance.shuffled((state.secrets[seat], *state.deck))
                call = chance.choice([None, secret, *state.public]) if state.options.spotting else None
                state = replace(
                    state,
                    seed=str(chance.below(1 << 64)),
                    deck=tuple(deck),
                    secrets=_with(state.secrets, seat, secret),
                    calls=_with(state.calls, seat, call),
                    throws=_with(state.throws, seat, state.throws[seat] and chance.choice(list(Throw))),
                )
        return state

    def draws_or_shows(self, before: State, after: State) -> bool:
        """A throw, a claim, or a clearing that turns up new cards."""
        return before.mover is None or after.claims != before.claims or after.public != before.public

    def timeout_action(self, view: View, legal: tuple[Action, ...], chance: Chance) -> Action:
        """Never a call, and the secret only if its owner has called it: claiming that is their choice."""
        allowed = {view.called, *(card.id for card in view.public)}
        moves = [
            move
            for move in legal
            if isinstance(move, Move) and (not move.claim or move.claim.card in allowed)
        ]
        return chance.choice(moves or legal)


def cards_in_play(options: Options) -> list[Card]:
    return [card for card in DECK if card.points >= HIGH_POINTS or not options.high_cards]


def _with(pair: tuple[T, ...], seat: Seat, value: T) -> tuple[T, ...]:
    return (value, pair[1]) if seat == 0 else (pair[0], value)


def _cards(state: State, seat: Seat) -> list[Card]:
    return [CARDS[card] for card in (*state.public, state.secrets[seat])]


def _steps(state: State, seat: Seat) -> list[tuple[Cell | None, Cell]]:
    return steps(state.cubes[seat], state.cubes[1 - seat], state.options.cubes)


def _ways_to_move(state: State, seat: Seat, source: Cell | None, target: Cell) -> list[Move]:
    spotting = state.options.spotting
    cards = [card for card in _cards(state, seat) if not spotting or card.id == state.calls[seat]]
    claims = completions(moved(state.cubes[seat], source, target), target, cards)
    must_claim = any(spotting or claim.card in state.public for claim in claims)
    return [Move(source, target, claim) for claim in (claims if must_claim else [*claims, None])]


def _late_calls(state: State, seat: Seat) -> tuple[Call, ...]:
    """The calls that a seat may make after its move, until the rival moves or the board is cleared."""
    last = state.last
    if not state.options.spotting or state.winners or state.calls[seat] or last is None:
        return ()
    if last.seat != seat or last.cleared or last.rival_passed:
        return ()
    return tuple(
        Call(card.id, cells)
        for card in _cards(state, seat)
        for cells in [claim.cells for claim in completions(state.cubes[seat], last.target, [card])] or [0]
    )


def _throw(state: State, seat: Seat, throw: Throw) -> State:
    first, second = throws = _with(state.throws, seat, throw)
    if first is None or second is None:
        return replace(state, throws=throws)
    state = replace(state, throws=(None, None), last_throws=(first, second), turn=state.turn + 1)
    if first != second:
        return replace(state, mover=0 if first.beats(second) else 1)
    return replace(state, mover=Chance(state.seed, "lot").below(2)) if state.turn == TIES_UNTIL_LOT else state


def _move(state: State, seat: Seat, move: Move) -> State:
    cubes = _with(state.cubes, seat, moved(state.cubes[seat], move.source, move.target))
    earlier = (*state.earlier, state.last) if state.last and state.last.rival_passed else ()
    state = replace(state, cubes=cubes, last=Turn(seat, move.source, move.target), earlier=earlier)
    state = _start_turn(_claim(state, seat, move.claim) if move.claim else _count_quiet_turn(state), 1 - seat)
    if state.winners or _steps(state, 1 - seat):
        return state
    assert state.last is not None
    return _start_turn(_count_quiet_turn(replace(state, last=replace(state.last, rival_passed=True))), seat)


def _start_turn(state: State, seat: Seat) -> State:
    return replace(state, mover=seat, turn=state.turn + 1, calls=_with(state.calls, seat, None))


def _count_quiet_turn(state: State) -> State:
    state = replace(state, quiet=state.quiet + 1)
    if state.quiet == state.stalemate_turns:
        return replace(
            state, winners=tuple(seat for seat in SEATS if state.scores[seat] == max(state.scores))
        )
    if state.quiet % QUIET_TURNS:
        return state
    assert state.last is not None
    deck, count = state.deck + state.public, len(state.public)
    return replace(
        state, cubes=(0, 0), public=deck[:count], deck=deck[count:], last=replace(state.last, cleared=True)
    )


def _claim(state: State, seat: Seat, claim: Claim) -> State:
    assert state.last is not None
    card, was_secret = CARDS[claim.card], claim.card == state.secrets[seat]
    deck, piles = state.deck, state.piles
    if not deck:
        deck = tuple(Chance(state.seed, f"reshuffle {state.claims}").shuffled(sum(piles, ())))
        piles = ((), ())
    scores = _with(state.scores, seat, state.scores[seat] + card.points)
    rival_call = state.calls[1 - seat]
    return replace(
        state,
        deck=deck[1:],
        public=tuple(deck[0] if other == card.id else other for other in state.public),
        secrets=_with(state.secrets, seat, deck[0]) if was_secret else state.secrets,
        secrets_claimed=_with(state.secrets_claimed, seat, state.secrets_claimed[seat] + was_secret),
        piles=_with(piles, seat, (*piles[seat], card.id)),
        cubes=_with(state.cubes, seat, state.cubes[seat] & ~claim.cells),
        # Ours: a rival whose early call is for the card just taken may call again.
        calls=_with(state.calls, 1 - seat, None if rival_call == card.id else rival_call),
        scores=scores,
        last=replace(
            state.last,
            claimed=Claimed(card, claim.cells, was_secret),
            new_card=None if was_secret else deck[0],
        ),
        claims=state.claims + 1,
        quiet=0,
        winners=(seat,) if scores[seat] >= state.options.goal else (),
    )
