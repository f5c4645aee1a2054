"""The rules of Figure. An action is a token, a number, or a pass."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, replace

from engines.chance import Chance
from engines.contract import (
    Cue,
    Engine,
    IllegalAction,
    Prompt,
    Ranks,
    Seat,
    Setup,
    UnreadableAction,
    rank_by,
)
from engines.figure import components, rounds
from engines.figure.cards import make_card
from engines.figure.components import COUNTS, FIGURES, PASS, TOKENS, Answer, Figure, Mode, Options, Pace
from engines.figure.state import State
from engines.figure.view import Phase, Take, View

_SEATS = {Mode.BASIC: range(2, 9), Mode.EASY: range(2, 9), Mode.SOLO: range(1, 2), Mode.DUEL: range(2, 3)}


@dataclass
class TokenGone(IllegalAction):
    figure: Figure
    taker: Seat


class NotRacing(IllegalAction):
    """The card is not open, or not to this seat."""


def choices(mode: Mode) -> tuple[Answer, ...]:
    """All that a mode ever offers, in an order that no card changes."""
    answers: tuple[Answer, ...] = tuple(COUNTS) if mode is Mode.EASY else FIGURES
    return (*answers, PASS) if mode.has_rounds else answers


def write_answer(answer: Answer) -> str:
    return answer.colour[0] + answer.shape[0] if isinstance(answer, Figure) else str(answer)


def read_answer(text: str) -> Answer:
    for answer in (*choices(Mode.BASIC), *COUNTS):
        if write_answer(answer) == text:
            return answer
    raise UnreadableAction


class FigureRace(Engine[Options, State, Answer, View]):
    key = "figure"
    options_type = Options
    state_type = State
    real_time = True

    def __init__(self, version: int = 2) -> None:
        self.version = version

    def seat_counts(self, options: Options) -> range:
        return _SEATS[options.mode]

    def start(self, setup: Setup[Options]) -> State:
        mode = setup.options.mode
        scores = (TOKENS // 2 if mode is Mode.DUEL else 0,) * setup.seats
        card, dice = make_card(setup.seed, 0), rounds.roll(setup.seed, 0, mode)
        pace = Pace.VERSION_1 if self.version == 1 else Pace.RELAXED if setup.options.relaxed else Pace.QUICK
        return State(setup.seed, card, mode, setup.first, dice, scores, pace=pace)

    def prompt(self, state: State) -> Prompt:
        is_open = state.phase is Phase.RACE and state.shown_at is not None and not state.winners
        answered = [take.seat for take in state.takes]
        waiting = tuple(seat for seat in state.racers if is_open and seat not in answered)
        return Prompt(state.cards_dealt * len(Phase) + state.phase, state.round, waiting)

    def legal_actions(self, state: State, seat: Seat) -> tuple[Answer, ...]:
        if seat not in self.prompt(state).waiting:
            return ()
        return tuple(answer for answer in choices(state.mode) if _taker(state, answer) is None)

    def apply(self, state: State, seat: Seat, action: Answer, at: int) -> State:
        if seat not in self.prompt(state).waiting:
            raise NotRacing
        if isinstance(action, Figure) and (taker := _taker(state, action)) is not None:
            raise TokenGone(action, taker)
        if action not in choices(state.mode):
            raise IllegalAction
        state = replace(state, takes=(*state.takes, Take(seat, action, rounds.thinking_time(state, at))))
        return rounds.settle(state, at) if rounds.is_decided(state) else state

    def resign(self, state: State, seat: Seat, at: int) -> State:
        if seat in state.resigned or state.winners:
            raise IllegalAction
        was_waiting = self.prompt(state).waiting
        takes = tuple(take for take in state.takes if take.seat != seat)
        state = replace(state, resigned=(*state.resigned, seat), takes=takes)
        if len(state.racers) <= 1:
            return replace(state, winners=state.racers or (seat,))
        return rounds.settle(state, at) if was_waiting == (seat,) else state

    def view(self, state: State, seat: Seat | None) -> View:
        return _view(state)

    def reveal(self, state: State) -> View:
        return replace(self.view(state, None), card=state.card, phase=max(state.phase, Phase.RACE))

    def score(self, state: State, seat: Seat) -> int:
        return state.scores[seat]

    def outcome(self, state: State) -> Ranks | None:
        if not state.winners:
            return None
        standings = [(seat not in state.winners, -score) for seat, score in enumerate(state.scores)]
        return rank_by(standings, state.resigned)

    def write_action(self, action: Answer) -> str:
        return write_answer(action)

    def read_action(self, text: str) -> Answer:
        return read_answer(text)

    def pieces(self, state: State) -> Counter[Hashable]:
        if state.mode is Mode.DUEL:
            settled = state.round > 1 or bool(state.last and state.last.takes)
            return Counter({"token": sum(state.scores) + (not settled)})
        held = [take.answer for take in state.takes if isinstance(take.answer, Figure)]
        return Counter([*held, *(figure for figure in FIGURES if figure not in held)])

    def disguise(self, state: State, viewer: Seat | None, chance: Chance) -> State:
        seed = str(chance.below(1 << 64))
        return replace(
            state, seed=seed, card=make_card(seed, 0) if state.phase is Phase.COUNT else state.card
        )

    def awaits_showing(self, state: State) -> bool:
        return state.shown_at is None and not state.winners

    def deadline(self, state: State) -> int | None:
        return None if state.shown_at is None or state.winners else state.shown_at + _time_allowed(state)

    def solo_time(self, state: State) -> int | None:
        return state.time_spent if state.mode is Mode.SOLO and state.scores == (TOKENS,) else None

    def cue(self, state: State, cue: Cue, at: int) -> State:
        if state.winners:
            return state
        if cue is Cue.SHOWN:
            return replace(state, shown_at=at) if state.shown_at is None else state
        if cue is not Cue.DEADLINE:
            return rounds.after_break(state, cue, at)
        if (deadline := self.deadline(state)) is None:
            return state
        if state.phase is Phase.COUNT:
            return replace(state, phase=Phase.RACE, shown_at=None, dealt_at=deadline)
        return rounds.settle(state, deadline) if state.phase is Phase.RACE else rounds.next_round(state, at)


def _view(state: State) -> View:
    return View(
        mode=state.mode,
        phase=state.phase,
        round=state.round,
        cards_dealt=state.cards_dealt,
        roller=state.roller,
        dice=state.dice,
        card=None if state.phase is Phase.COUNT else state.card,
        takes=state.takes,
        last=state.last,
        scores=state.scores,
        racers=state.racers,
        final=bool(state.finalists),
        time_spent=state.time_spent,
        dealt_at=state.dealt_at,
        winners=state.winners,
        pace=state.pace,
        after_break=state.after_break,
    )


def _taker(state: State, answer: Answer) -> Seat | None:
    """Who has taken this figure's token. Never anybody for a number or a pass, which many may give."""
    return next(
        (take.seat for take in state.takes if isinstance(answer, Figure) and take.answer == answer), None
    )


def _time_allowed(state: State) -> int:
    if state.phase is Phase.RESULT:
        return components.VERSION_1_RESULT_TIME
    if state.phase is Phase.COUNT:
        with_result = _view(state).counts_with_result
        return components.COUNT_TIME_WITH_RESULT if with_result else components.COUNT_TIME
    if state.mode is Mode.DUEL:
        return max(0, components.DUEL_TIME - state.time_spent)
    if state.mode is Mode.SOLO:
        return components.SOLO_CARD_TIME
    allowed = components.ROUND_TIME
    if state.pace is Pace.QUICK and state.right_takes:
        allowed = min(allowed, state.right_takes[0].time + components.CLOSING_TIME)
    return max(0, allowed - state.seen_for)
