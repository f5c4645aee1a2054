"""From one card to the next: dealing, and settling a card in each mode."""

from dataclasses import replace

from engines.chance import Chance
from engines.contract import Cue
from engines.figure.cards import make_card
from engines.figure.components import (
    CARDS_TO_WIN,
    DUEL_TIME,
    TOKENS,
    Colour,
    Die,
    Mode,
    Pace,
    Question,
    Shape,
)
from engines.figure.state import State
from engines.figure.view import Break, Phase, Result


def roll(seed: str, card_number: int, mode: Mode, final: bool = False) -> tuple[Die, ...]:
    chance = Chance(seed, f"dice {card_number}")
    faces: list[Die] = [*Colour, *Shape] if mode is Mode.EASY else [*Question]
    return tuple(chance.choice(faces) for _ in range(2 if mode is Mode.BASIC and not final else 1))


def deal(state: State, at: int, phase: Phase = Phase.COUNT, after_break: Break | None = None) -> State:
    """A fresh card and fresh dice, for the same round."""
    return replace(
        state,
        card=make_card(state.seed, state.cards_dealt),
        dice=roll(state.seed, state.cards_dealt, state.mode, bool(state.finalists)),
        cards_dealt=state.cards_dealt + 1,
        dealt_at=at,
        phase=phase,
        shown_at=None,
        takes=(),
        after_break=after_break,
        seen_for=0,
    )


def next_round(state: State, at: int) -> State:
    roller = min(state.racers, key=lambda seat: (seat - state.roller - 1) % len(state.scores))
    state = replace(state, round=state.round + 1, roller=roller)
    return deal(state, at, Phase.COUNT if state.mode.has_rounds else Phase.RACE)


def thinking_time(state: State, at: int) -> int:
    """Milliseconds for which the card has been up, counted from Discord's confirmation."""
    if state.phase is not Phase.RACE or state.shown_at is None:
        return state.seen_for
    return state.seen_for + max(0, at - state.shown_at)


def is_decided(state: State) -> bool:
    """Whether no further answer to the open card could score."""
    if not state.mode.has_rounds or len(state.takes) == len(state.racers):
        return True
    prizes = len(set(map(state.card.answer, state.dice)))
    return state.pace is not Pace.VERSION_1 and len(state.right_takes) >= prizes


def after_break(state: State, cue: Cue, at: int) -> State:
    """A card that was cut short is dealt afresh, since people have had time to study it."""
    if state.phase is Phase.RESULT:
        return next_round(state, at)
    if cue is Cue.RESUMED and state.takes:
        # Answers given before a pause stand, so that pausing cannot undo one.
        return settle(state, at) if state.pace is Pace.VERSION_1 else _count_again(state, at)
    # In Solo the time on this card counts after a pause, so that pausing cannot skip a hard card for free.
    if state.mode is Mode.DUEL or (state.mode is Mode.SOLO and cue is Cue.RESUMED):
        state = replace(state, time_spent=state.time_spent + thinking_time(state, at))
    return deal(state, at, after_break=Break.PAUSE if cue is Cue.RESUMED else Break.OUTAGE)


def _count_again(state: State, at: int) -> State:
    """The same card turns up again, and the others get the time that they had left."""
    return replace(
        state,
        cards_dealt=state.cards_dealt + 1,
        phase=Phase.COUNT,
        shown_at=None,
        after_break=Break.PAUSE_AFTER_ANSWER,
        seen_for=thinking_time(state, at),
    )


def settle(state: State, at: int) -> State:
    """Score the open card."""
    right = tuple(take.seat for take in state.right_takes)
    scorers = right[:1] if state.mode is Mode.EASY else right  # Ours: of several right calls, the earliest.
    spent = 0 if state.mode.has_rounds else thinking_time(state, at)
    state = replace(
        state,
        last=Result(state.card, state.dice, state.takes, scorers),
        time_spent=state.time_spent + spent,
        phase=Phase.RESULT,
        shown_at=None,
    )
    if state.mode.has_rounds:
        state = _score_round(state, scorers)
        return state if state.winners or state.pace is Pace.VERSION_1 else next_round(state, at)
    state = (
        _score_solo(state, bool(scorers)) if state.mode is Mode.SOLO else _score_duel(state, bool(scorers))
    )
    return state if state.winners else next_round(state, at)


def _score_round(state: State, scorers: tuple[int, ...]) -> State:
    if state.finalists:
        return replace(state, winners=scorers)
    scores = tuple(score + (seat in scorers) for seat, score in enumerate(state.scores))
    at_goal = tuple(seat for seat in state.racers if scores[seat] == CARDS_TO_WIN)
    if len(at_goal) > 1:
        return replace(state, scores=scores, finalists=at_goal)
    return replace(state, scores=scores, winners=at_goal)


def _score_solo(state: State, right: bool) -> State:
    up = max(0, state.scores[0] + (1 if right else -1)) if state.takes else state.scores[0]
    return replace(state, scores=(up,), winners=(0,) if up == state.solo_goal else ())


def _score_duel(state: State, right: bool) -> State:
    scores = list(state.scores)
    if state.takes:
        gainer = state.takes[0].seat if right else 1 - state.takes[0].seat
        if sum(scores) == TOKENS:  # Else it is the first card, and the middle token changes hands.
            scores[1 - gainer] -= 1
        scores[gainer] += 1
    over = TOKENS in scores or state.time_spent >= DUEL_TIME
    winners = tuple(seat for seat, score in enumerate(scores) if over and score == max(scores))
    return replace(state, scores=tuple(scores), winners=winners)
