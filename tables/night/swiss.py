"""Swiss pairing and its table, as docs/game-night.md publishes them. A player is a number."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import TypeAlias

from engines.chance import Chance
from tables.night.rounds import Round

WIN, DRAW = 2, 1

Pair: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class Result:
    points: int
    opponent: int | None
    """`None` for a bye."""


@dataclass(frozen=True)
class Line:
    player: int
    results: tuple[Result | None, ...]
    """For each round; `None` if they have none in it."""
    points: int
    buchholz: int
    """The sum of their opponents' points."""
    sonneborn_berger: int
    """The same, with each opponent weighted by the points won against them."""


def table(players: Sequence[int], rounds: Sequence[Round], lot: str) -> list[Line]:
    """The best first. `players` must hold everybody who has a result, and `lot` seeds the last tie-break."""
    by_round = [_results(one) for one in rounds]
    results = {player: tuple(one.get(player) for one in by_round) for player in players}
    points = {player: sum(one.points for one in results[player] if one) for player in players}

    def line(player: int) -> Line:
        # A bye is an opponent with the player's own points, so that it does not spoil their tie-breaks.
        met = [
            (one.points, points[player if one.opponent is None else one.opponent])
            for one in results[player]
            if one
        ]
        buchholz, weighted = sum(theirs for _, theirs in met), sum(won * theirs for won, theirs in met)
        return Line(player, results[player], points[player], buchholz, weighted)

    def order(one: Line) -> tuple[float, ...]:
        return -one.points, -one.buchholz, -one.sonneborn_berger, Chance(lot, f"lot {one.player}").fraction()

    return sorted(map(line, players), key=order)


def pair(lines: Sequence[Line]) -> tuple[list[Pair], int | None]:
    """The next round's pairs, and who has its bye. `lines` are those who play it, the best first."""
    met = {line.player: {one.opponent for one in line.results if one} for line in lines}
    byes = Counter(line.player for line in lines for one in line.results if one and one.opponent is None)
    players = tuple(met)
    fewest = min((byes[player] for player in players), default=0)
    may_rest = [one for one in reversed(players) if byes[one] == fewest] if len(players) % 2 else [None]

    # Only a small rest can fail to pair, since nobody has met many, so the search never goes far back.
    @cache
    def pairs(waiting: tuple[int, ...], rematches: int) -> tuple[Pair, ...] | None:
        if not waiting:
            return ()
        first, *others = waiting
        for other in others:
            if (left := rematches - (other in met[first])) >= 0:
                rest = pairs(tuple(one for one in others if one != other), left)
                if rest is not None:
                    return (first, other), *rest
        return None

    return next(
        (list(found), bye)
        for rematches in count()
        for bye in may_rest
        if (found := pairs(tuple(one for one in players if one != bye), rematches)) is not None
    )


def _results(played: Round) -> dict[int, Result]:
    return {
        guest: Result(points, next((other for other in match.guests if other != guest), None))
        for match in played.matches
        for guest, points in zip(match.guests, match.points or (), strict=False)
    }
