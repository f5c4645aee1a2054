"""Whether reviews are honest. Each part plays games of two until its CPU time is used up."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from statistics import fmean, median

from bench.arena import wilson_interval
from bench.blunders import BLUNDERS
from cogs.games.registry import GAMES
from engines.chance import Chance
from engines.computer import Level, levels_of
from engines.contract import Ranks, Setup
from engines.review import Decision, Review, Reviewer, first_looks, rate_all, review_of
from tables.reviews import make_review

_EARLIEST_BLUNDERS = range(4, 24)
_PLANTED_EFFORT = 0.25
"""Of the players around a planted blunder. Full effort would leave time for few games."""
_SAMPLES_A_GAME = 4
_BANDS = 5


def planted(game: str, seconds: float, seed: int) -> Iterator[str]:
    """Up to one blunder for each seat, in games of the strongest level, which has few of its own."""
    found, shown, times, first_game = [], [], list[float](), None
    for name in _games(seconds, f"planted {seed}"):
        decisions, _, blunders = play(game, [_strongest(game)] * 2, name, _PLANTED_EFFORT, plant=True)
        if blunders:
            review = _timed_review(game, decisions, times)
            found += [number in {one.number for one in review.mistakes} for number in blunders]
            shown += [number in {one.number for one in review.turning_points()} for number in blunders]
            first_game = first_game or decisions
    if first_game is None:
        yield "No game had room for a blunder: give it more seconds."
        return
    yield f"Planted blunders called mistakes: {_share(found)}, in {len(times)} games"
    yield f"  and among their game's three turning points: {_share(shown)}"
    yield f"A review's CPU time: median {median(times):.1f} s, most {max(times):.1f} s"
    began = time.monotonic()
    asyncio.run(make_review(GAMES[game].engine, _reviewer(game), first_game, lambda stage: None))
    yield f"The first of them in the bot's worker processes: {time.monotonic() - began:.1f} s on the clock"


def spared(game: str, seconds: float, seed: int) -> Iterator[str]:
    """The strongest level plays itself: far ahead of a weaker one, it would have little chance to lose."""
    level = _strongest(game)
    flagged, times = [], list[float]()
    for name in _games(seconds, f"spared {seed}"):
        decisions, _, _ = play(game, (level, level), name)
        mistakes = {one.number for one in _timed_review(game, decisions, times).mistakes}
        engine = GAMES[game].engine
        choices = [one for one in decisions if len(engine.legal_actions(one.state, one.seat)) > 1]
        flagged += [one.number in mistakes for one in choices]
    yield f"Moves of {level} called mistakes: {_share(flagged)}, in {len(times)} games"


def chances(game: str, seconds: float, seed: int) -> Iterator[str]:
    """Hard against hard. A few moves of each game get the chance that its review would draw."""
    engine, reviewer, pairs, games = GAMES[game].engine, _reviewer(game), list[tuple[float, float]](), 0
    for name in _games(seconds, f"chances {seed}"):
        decisions, ranks, _ = play(game, (Level.HARD, Level.HARD), name)
        looks = Chance(name, "samples").shuffled(first_looks(engine, reviewer, decisions))[:_SAMPLES_A_GAME]
        for number, rated in rate_all(reviewer.rate, looks).items():
            pairs.append((rated[0], (ranks[decisions[number - 1].seat] == 1) / ranks.count(1)))
        games += 1
    yield f"Chances against outcomes, for {len(pairs)} moves of {games} games:"
    gap = 0.0
    for band in range(_BANDS):
        if inside := [pair for pair in pairs if min(int(pair[0] * _BANDS), _BANDS - 1) == band]:
            said, won = map(fmean, zip(*inside, strict=True))
            low, high = wilson_interval(won, len(inside))
            gap += abs(said - won) * len(inside) / len(pairs)
            yield f"  said {said:4.0%}, won {won:4.0%} ({low:.0%} to {high:.0%}) of {len(inside)}"
    brier = fmean((said - won) ** 2 for said, won in pairs)
    yield f"  mean gap {100 * gap:.1f} points; Brier score {brier:.3f}, where saying 50% scores 0.25"


PARTS: dict[str, Callable[[str, float, int], Iterator[str]]] = {
    "planted": planted,
    "spared": spared,
    "chances": chances,
}


def play(
    game: str, levels: Sequence[Level], seed: str, effort: float = 1, plant: bool = False
) -> tuple[list[Decision], Ranks, list[int]]:
    """As in the arena. Also gives the numbers of the planted blunders."""
    presenter, chance = GAMES[game], Chance(seed, "blunders")
    engine, decisions, blunders = presenter.engine, list[Decision](), dict[int, int]()
    earliest = [chance.choice(_EARLIEST_BLUNDERS) for _ in levels]
    state = engine.start(Setup(engine.options_type(), len(levels), seed, first=0))
    while (ranks := engine.outcome(state)) is None:
        seat, number = engine.prompt(state).waiting[0], len(decisions) + 1
        view, legal = engine.view(state, seat), engine.legal_actions(state, seat)
        computer = presenter.computer_players[levels[seat]]
        action = computer(view, legal, Chance(seed, str(number)).fork(), effort).action
        is_due = plant and seat not in blunders and number >= earliest[seat]
        if is_due and (bad := BLUNDERS[game](view, legal, action)):
            action, blunders[seat] = chance.choice(bad), number
        decisions.append(Decision(number, seat, state, action))
        state = engine.apply(state, seat, action, 0)
    return decisions, ranks, list(blunders.values())


def _games(seconds: float, name: str) -> Iterator[str]:
    """Seeds, for as long as one more game of the usual length fits into the CPU time."""
    began = time.process_time()
    for played in count(1):
        yield f"review {name} {played}"
        if (time.process_time() - began) * (played + 1) / played > seconds:
            return


def _strongest(game: str) -> Level:
    return levels_of(GAMES[game].computer_players)[-1]


def _reviewer(game: str) -> Reviewer:
    reviewer = GAMES[game].reviewer
    assert reviewer is not None
    return reviewer


def _timed_review(game: str, decisions: Sequence[Decision], times: list[float]) -> Review:
    began = time.process_time()
    review = review_of(GAMES[game].engine, _reviewer(game), decisions)
    times.append(time.process_time() - began)
    return review


def _share(hits: Sequence[bool]) -> str:
    low, high = wilson_interval(fmean(hits), len(hits))
    return f"{sum(hits)} of {len(hits)}, {fmean(hits):.1%} ({low:.1%} to {high:.1%})"
