"""Hard in the photo: deal the unseen cards many times, and play each option out to the end."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from statistics import fmean

from engines.chance import Chance
from engines.computer import logistic
from engines.contract import Seat
from engines.graduation.actions import Action, PlayGreen, Trade
from engines.graduation.components import Card, Components, Deck
from engines.graduation.forecast import Forecast, forecast_of
from engines.graduation.photo import Photo, pawns
from engines.graduation.view import View

_STEPS = 3_600_000
"""The budget for one choice, in the units of `_steps_a_playout`."""
_ROUNDS = 3
_MOST_OPTIONS, _MOST_PLAYOUTS = 12, 600
_PLAYOUTS_AN_OPTION = 30
"""The fewest play-outs that an option gets. With fewer, luck would decide which looks best."""
# A little credit for the margin keeps play sensible in a game that is won or lost already.
_MARGIN = 0.02
# What a card is expected to gain later. The player waits for a better moment than one that gains less.
RESERVE = {
    Card.BACK_ONE: 1.5,
    Card.BACK_TWO: 3.5,
    Card.FORWARD_ONE: 3,
    Card.FORWARD_TWO: 4,
    Card.SWITCH: 7,
    Card.MAKE_SPACE: 1,
    Card.BEST_FRIEND: 2.5,
}
USUAL_RESERVE = 2
_FEWEST_DEALS = 4
_CLOSE = 2
"""In points."""


@dataclass(frozen=True)
class Deal:
    greens: tuple[tuple[Card, ...], ...]
    """Each seat's green cards. The guessed ones are in random order."""
    purple_points: tuple[int, ...]


@dataclass
class Candidate:
    """An action, the photo that it leaves, and how it has done in the play-outs so far."""

    action: Action
    photo: Photo
    playouts: int = 0
    wins: float = 0
    margins: float = 0

    @property
    def merit(self) -> float:
        return (self.wins + _MARGIN * self.margins) / self.playouts


def best_candidate(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Candidate:
    """Each round drops the worse half of the options, which leaves more deals for the rest."""
    playouts = effort * min(_MOST_PLAYOUTS, _STEPS / _steps_a_playout(view))
    width = max(1, min(_MOST_OPTIONS, int(playouts / _PLAYOUTS_AN_OPTION)))
    forecast, candidates = forecast_of(view), _candidates(view, legal)[:width]
    rounds = min(_ROUNDS, max(1, (len(candidates) - 1).bit_length()))
    for _ in range(rounds):
        for _ in range(max(1, int(playouts / rounds / max(len(candidates), 2)))):
            deal = deal_unseen(view, chance)
            for candidate in candidates:
                share, margin = _play_out(view, forecast, candidate, deal)
                candidate.playouts += 1
                candidate.wins += share
                candidate.margins += margin
        candidates = sorted(candidates, key=lambda candidate: -candidate.merit)[: (len(candidates) + 1) // 2]
    return candidates[0]


def chances(view: View, actions: Sequence[Action], chance: Chance, effort: float) -> list[float]:
    """The chance of winning after each, over the same deals. A close finish counts as part of a win."""
    forecast = forecast_of(view)
    candidates = [Candidate(action, forecast.after(view, action)) for action in actions]
    different = {_result(candidate): candidate for candidate in candidates}
    playouts = effort * min(_MOST_PLAYOUTS, _STEPS / _steps_a_playout(view))
    deals = [deal_unseen(view, chance) for _ in range(max(_FEWEST_DEALS, int(playouts / len(different))))]
    rated = {
        result: fmean(logistic(_play_out(view, forecast, candidate, deal)[1] / _CLOSE) for deal in deals)
        for result, candidate in different.items()
    }
    return [rated[_result(candidate)] for candidate in candidates]


def _result(candidate: Candidate) -> Trade | tuple[Card | None, Photo]:
    action = candidate.action
    return action if isinstance(action, Trade) else (spent(action), candidate.photo)


def deal_unseen(view: View, chance: Chance) -> Deal:
    """Hands that agree with the counts, the cards played and the seat's own hand."""
    components = view.components
    seen = Counter(view.played + view.hand)
    pools = {deck: list((Counter(components.deck(deck)) - seen).elements()) for deck in Deck}

    def held(seat: Seat, deck: Deck, count: int) -> tuple[Card, ...]:
        if seat == view.seat:
            return components.of_deck(deck, view.hand)
        return tuple(pools[deck].pop(chance.below(len(pools[deck]))) for _ in range(count))

    hands = tuple(enumerate(view.hands))
    return Deal(
        tuple(held(seat, Deck.GREEN, hand.green) for seat, hand in hands),
        tuple(
            sum(components.cards[card].points for card in held(seat, Deck.PURPLE, hand.purple))
            for seat, hand in hands
        ),
    )


def _steps_a_playout(view: View) -> int:
    """Roughly what a play-out costs: the cards weighed, times a factor for their targets and cascades."""
    greens = [hand.green for hand in view.hands if hand.green]
    weighed = sum(min(held - turn, 5) for held in greens for turn in range(min(greens)))
    return max(weighed, 1) * len(pawns(view.photo)) ** 3


def _candidates(view: View, legal: tuple[Action, ...]) -> list[Candidate]:
    """Options that differ in what they lead to: each card's most promising first, then its second."""
    forecast, seat, cards = forecast_of(view), view.seat, view.components.cards
    assert seat is not None
    hand = view.components.of_deck(Deck.GREEN, view.hand)
    reserves = _reserves(view.components, hand, [other.green for other in view.hands])

    def prospect(candidate: Candidate) -> float:
        prospect, card = forecast.lead(candidate.photo, seat), spent(candidate.action)
        if isinstance(candidate.action, Trade):
            prospect += USUAL_RESERVE - RESERVE.get(candidate.action.gift, 0)
        return prospect + cards[card].points - reserves[card] if card else prospect

    by_card: dict[Card | None, dict[Trade | Photo, Candidate]] = {}
    candidates = (Candidate(action, forecast.after(view, action)) for action in legal)
    for candidate in sorted(candidates, key=prospect, reverse=True):
        result = candidate.action if isinstance(candidate.action, Trade) else candidate.photo
        by_card.setdefault(spent(candidate.action), {}).setdefault(result, candidate)
    return [
        candidate
        for rank in zip_longest(*(uses.values() for uses in by_card.values()))
        for candidate in rank
        if candidate
    ]


def spent(action: Action) -> Card | None:
    if isinstance(action, Trade):
        return Card.TRADE
    return action.card if isinstance(action, PlayGreen) else None


def _play_out(view: View, forecast: Forecast, candidate: Candidate, deal: Deal) -> tuple[float, float]:
    """The seat's share of the win, and its lead over the best rival."""
    me, mover, photo, cards = view.seat, view.mover, candidate.photo, view.components.cards
    assert me is not None
    hands = [list(hand) if seat in forecast.playing else [] for seat, hand in enumerate(deal.greens)]
    if played := spent(candidate.action):
        hands[me].remove(played)
    if isinstance(candidate.action, Trade):
        theirs = list(deal.greens[candidate.action.partner])
        hands[me].remove(candidate.action.gift)
        hands[me].append(theirs.pop())
        hands[candidate.action.partner] = [*theirs, candidate.action.gift]
    cheese = not hands[mover] and mover in forecast.playing
    while not cheese and any(hands):
        mover = (mover + 1) % len(hands)
        if hand := hands[mover]:
            card = _next_card(forecast, photo, hands, mover, patient=mover == me)
            photo = forecast.best_use(photo, card, mover)[1]
            hand.remove(card)
            cheese = not hand
    costs = forecast.costs(photo)
    scores = {
        seat: (
            costs[seat] + deal.purple_points[seat] + sum(cards[c].points for c in hands[seat]),
            costs[seat],
        )
        for seat in forecast.playing
    }
    mine = scores.pop(me)
    rival = min(scores.values())
    return (mine < rival) + (mine == rival) / 2, rival[0] - mine[0]


def _next_card(forecast: Forecast, photo: Photo, hands: list[list[Card]], seat: Seat, patient: bool) -> Card:
    """The one that gains most; for a patient player, the one that gains most by being played now."""
    hand, components = hands[seat], forecast.components
    reserves = _reserves(components, hand, list(map(len, hands))) if patient else {}
    return max(
        dict.fromkeys(hand),
        key=lambda card: (
            forecast.best_use(photo, card, seat)[0] + components.cards[card].points - reserves.get(card, 0)
        ),
    )


def _reserves(components: Components, hand: Sequence[Card], greens: list[int]) -> dict[Card, float]:
    """What each card would be worth in a later turn. Cards too weak to get a turn all count alike."""
    later = {card: RESERVE.get(card, 0) + components.cards[card].points for card in hand}
    turns = min((held for held in greens if held), default=0)
    floor = min(sorted((later[card] for card in hand), reverse=True)[:turns], default=0)
    return {card: max(worth, floor) for card, worth in later.items()}
