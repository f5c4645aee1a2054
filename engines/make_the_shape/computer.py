"""Make the Shape's computer players, and the baseline that the arena measures them against."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeAlias

from engines.chance import Chance
from engines.computer import PAUSE, Advice, ComputerPlayers, Level, OutOfSteps, unproven
from engines.make_the_shape.actions import Action, Call, Claim, Move
from engines.make_the_shape.comparison import lacks, points_of
from engines.make_the_shape.components import Card, Cells, Throw
from engines.make_the_shape.master import Master, chance_of
from engines.make_the_shape.moves import completions, moved, steps
from engines.make_the_shape.search import Search, Side
from engines.make_the_shape.view import View

_TIME_FOR_A_LATE_CALL = 5000
_INFINITY = 1e9
_MASTER_STEPS = 16_000

Chooser = Callable[[View, list[Move], Chance, float], Move]


@dataclass(frozen=True)
class AnyThrow:
    """No throw is better than another."""


@dataclass(frozen=True)
class Scores:
    points: int


@dataclass(frozen=True)
class Blocks:
    """The move takes a cell that the rival needs for a public card."""

    card: Card


@dataclass(frozen=True)
class Nears:
    """After the move, the card takes so many moves more."""

    card: Card
    moves: int


@dataclass(frozen=True)
class KeepsOpen:
    """The move makes no headway, and spoils nothing."""


Reason: TypeAlias = AnyThrow | Scores | Blocks | Nears | KeepsOpen


@dataclass(frozen=True)
class Player:
    """Makes a whole computer player of a way of choosing a move, by adding the throws and the calls."""

    choose: Chooser

    def __call__(
        self, view: View, legal: tuple[Action, ...], chance: Chance, effort: float
    ) -> Advice[Action]:
        if isinstance(legal[0], Throw):
            return Advice(chance.choice(legal), AnyThrow())
        assert view.seat is not None
        moves = [action for action in legal if isinstance(action, Move)]
        if view.options.spotting and view.called is None:
            moves += _with_claims(view, moves, view.cards(view.seat))
        elif view.called:
            moves = [move for move in moves if move.claim] or moves
        move = self.choose(view, moves, chance, effort)
        pause = _TIME_FOR_A_LATE_CALL if view.options.spotting else PAUSE
        return Advice(
            Call(move.claim.card) if move.claim and move not in legal else move, _reason(view, move), pause
        )


def _with_claims(view: View, moves: list[Move], cards: Sequence[Card]) -> list[Move]:
    """The moves that would make one of these cards, had it been called."""
    own, _ = _own_and_rival(view)
    return [
        replace(move, claim=claim)
        for move in moves
        for claim in completions(moved(own, move.source, move.target), move.target, cards)
    ]


def _own_and_rival(view: View) -> tuple[Cells, Cells]:
    assert view.seat is not None
    return view.cubes[view.seat], view.cubes[1 - view.seat]


def _reason(view: View, move: Move) -> Reason:
    assert view.seat is not None
    if move.claim:
        return Scores(points_of(move.claim))
    own, rival = _own_and_rival(view)
    after = moved(own, move.source, move.target)
    for card in view.public:
        if lacks(rival, own, card) < min(3, lacks(rival, after, card)):
            return Blocks(card)
    nearer = [card for card in view.cards(view.seat) if lacks(after, rival, card) < lacks(own, rival, card)]
    if not nearer:
        return KeepsOpen()
    card = min(nearer, key=lambda card: (lacks(after, rival, card), -card.points))
    return Nears(card, lacks(after, rival, card))


def _nearest(view: View, moves: list[Move], cards: tuple[Card, ...], chance: Chance) -> Move:
    own, rival = _own_and_rival(view)

    def distance(move: Move) -> tuple[int, int]:
        after = moved(own, move.source, move.target)
        return min((lacks(after, rival, card), -card.points) for card in cards)

    claims = [move for move in moves if move.claim]
    if claims:
        return max(chance.shuffled(claims), key=lambda move: points_of(move.claim))
    return min(chance.shuffled(moves), key=distance)


def _greedy(view: View, moves: list[Move], chance: Chance, effort: float) -> Move:
    assert view.seat is not None
    return _nearest(view, moves, view.cards(view.seat), chance)


def _easy(view: View, moves: list[Move], chance: Chance, effort: float) -> Move:
    """Never blocks, and now and then loses sight of all cards but one."""
    assert view.seat is not None
    cards = view.cards(view.seat)
    return _nearest(view, moves, (chance.choice(cards),) if chance.below(3) == 0 else cards, chance)


@dataclass(frozen=True)
class Planner:
    """Chooses a move by a search that goes deeper until its steps run out."""

    deepest: int
    steps: int
    breadth: int
    noise: float = 0
    """In points: how far its judgement of a move may be off."""

    def __call__(self, view: View, moves: list[Move], chance: Chance, effort: float) -> Move:
        search = Search(view, len(moves) + round(self.steps * effort), self.breadth)
        outcomes: dict[Move, tuple[Side, Side]] = {}
        for move in chance.shuffled(moves):
            own = search.moved(search.own, move.source, move.target)
            claim = move.claim
            outcomes[move] = (
                search.claimed(own, search.rival, claim.card, claim.cells) if claim else (own, search.rival)
            )
        error = {move: self.noise * chance.fraction() for move in outcomes}
        ranking = list(outcomes)
        with suppress(OutOfSteps):
            for depth in range(self.deepest + 1):
                values, best = {}, -_INFINITY
                for move in ranking:
                    own, rival = outcomes[move]
                    values[move] = error[move] - search.value(
                        rival, own, depth, -_INFINITY, error[move] - best + 1
                    )
                    best = max(best, values[move])
                # Each round keeps the more promising moves for a deeper look.
                ranking = sorted(ranking, key=lambda move: -values[move])[
                    : len(ranking) if depth == 0 else 2 * self.breadth
                ]
        return ranking[0]


def _master(view: View, moves: list[Move], chance: Chance, effort: float) -> Move:
    return Master(view, round(_MASTER_STEPS * effort)).best(chance.shuffled(moves))


def rate(view: View, actions: Sequence[Action], chance: Chance, effort: float) -> list[float]:
    """A `Rater`. A call is as good as the best move that can follow it."""
    assert view.seat is not None
    if view.mover is None:
        return [0.5] * len(actions)
    if view.mover != view.seat:
        return [_after_late_call(view, action) for action in actions]
    following = [_moves_after(view, action) for action in actions]
    moves = list(dict.fromkeys(move for moves in following for move in moves))
    leads = Master(view, round(_MASTER_STEPS * effort)).values(moves)
    chances = {move: _chance(view, move.claim, lead) for move, lead in zip(moves, leads, strict=True)}
    return [max(map(chances.__getitem__, moves)) for moves in following]


def _chance(view: View, claim: Claim | None, lead: float) -> float:
    """Only a winning claim is certain, since the rival's secret and the next card are unknown."""
    assert view.seat is not None
    wins = view.scores[view.seat] + points_of(claim) >= view.options.goal
    return 1 if wins else unproven(chance_of(view, lead))


def _moves_after(view: View, action: Action) -> list[Move]:
    assert view.seat is not None
    if isinstance(action, Move):
        return [action]
    assert isinstance(action, Call)
    moves = [Move(*step) for step in steps(*_own_and_rival(view), view.options.cubes)]
    return moves + _with_claims(
        view, moves, [card for card in view.cards(view.seat) if card.id == action.card]
    )


def _after_late_call(view: View, call: Action) -> float:
    """By the points alone, since it is the rival's turn."""
    assert view.seat is not None
    assert isinstance(call, Call)
    claim = Claim(call.card, call.cells) if call.cells else None
    return _chance(view, claim, view.scores[view.seat] + points_of(claim) - view.scores[1 - view.seat])


PLAYERS: ComputerPlayers = {
    Level.EASY: Player(_easy),
    Level.NORMAL: Player(Planner(deepest=1, steps=2000, breadth=4, noise=1.0)),
    Level.HARD: Player(Planner(deepest=3, steps=12_000, breadth=6)),
    Level.MASTER: Player(_master),
    "greedy": Player(_greedy),
}
