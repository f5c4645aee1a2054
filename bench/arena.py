"""Computer players against each other, on the real engines and with the views that they get at a table."""

import math
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any

from engines.chance import Chance
from engines.computer import Advice, ComputerPlayer
from engines.contract import AnyEngine, Cue, GameOptions, Seat, Setup

_Z_95 = 1.96
_LONGEST_GAME = 20_000


class EndlessGame(Exception): ...


@dataclass(frozen=True)
class Match:
    engine: AnyEngine
    options: GameOptions
    computer_players: Sequence[ComputerPlayer]
    seed: int


@dataclass
class Played:
    """One game. The lists are in the order of the match's minds."""

    shares: list[float]
    cpu_seconds: list[float]
    moves: list[int]
    slowest_move: float = 0
    first_seat_share: float = 0
    ending: str = ""


@dataclass(frozen=True)
class Standing:
    win_rate: float
    low: float
    high: float
    cpu_ms_per_move: float


def play_all(match: Match, games: int) -> Iterator[Played]:
    """On all cores, in order."""
    with ProcessPoolExecutor() as pool:
        try:
            yield from pool.map(partial(play, match), range(games), chunksize=max(1, games // 200))
        finally:
            pool.shutdown(cancel_futures=True)


def play(match: Match, number: int) -> Played:
    """Each game moves the players on by one seat."""
    engine, count, seed = match.engine, len(match.computer_players), f"arena {match.seed} {number}"
    player_in = [(seat + number) % count for seat in range(count)]
    played = Played([0.0] * count, [0.0] * count, [0] * count)
    state, now = engine.start(Setup(match.options, count, seed, first=0)), 0
    plans: dict[tuple[int, Seat], tuple[int, Any]] = {}
    asked: dict[int, tuple[Seat, ...]] = {}

    def advise(seat: Seat, step: int) -> Advice[Any]:
        view, legal = engine.view(state, seat), engine.legal_actions(state, seat)
        start = time.process_time()
        advice = match.computer_players[player_in[seat]](
            view, legal, Chance(seed, f"{seat} {step}").fork(), 1.0
        )
        seconds = time.process_time() - start
        played.cpu_seconds[player_in[seat]] += seconds
        played.slowest_move = max(played.slowest_move, seconds)
        return advice

    for step in range(_LONGEST_GAME):
        if ranks := engine.outcome(state):
            break
        prompt, deadline = engine.prompt(state), engine.deadline(state)
        asked.setdefault(prompt.number, prompt.waiting)
        for seat in prompt.waiting:
            if (prompt.number, seat) not in plans:
                advice = advise(seat, step)
                plans[prompt.number, seat] = (now + advice.pause, advice.action)
        due = sorted((plans[prompt.number, seat][0], seat) for seat in prompt.waiting)
        if engine.awaits_showing(state):
            state = engine.cue(state, Cue.SHOWN, now)
        elif deadline is not None and (not due or deadline < due[0][0]):
            state, now = engine.cue(state, Cue.DEADLINE, deadline), deadline
        else:
            now, seat = due[0]
            _, action = plans.pop((prompt.number, seat))
            if action in engine.legal_actions(state, seat):  # In a race, somebody may have been quicker.
                state = engine.apply(state, seat, action, now)
                played.moves[player_in[seat]] += 1
    else:
        raise EndlessGame
    for seat, rank in enumerate(ranks):
        played.shares[player_in[seat]] = (rank == 1) / ranks.count(1)
    opener = next((seats[0] for seats in asked.values() if len(seats) == 1), 0)
    played.first_seat_share = played.shares[player_in[opener]]
    played.ending = engine.ending(state)
    return played


def standing(games: Sequence[Played], player: int) -> Standing:
    rate = sum(game.shares[player] for game in games) / len(games)
    seconds = sum(game.cpu_seconds[player] for game in games)
    moves = sum(game.moves[player] for game in games)
    return Standing(rate, *wilson_interval(rate, len(games)), 1000 * seconds / max(moves, 1))


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    spread = _Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    reach = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def endings(games: Iterable[Played]) -> list[tuple[str, int]]:
    return Counter(game.ending for game in games).most_common()
