"""Hard in the photo: deal the unseen cards many times, and play each option out to the end."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from engines.chance import Chance
from engines.contract import Seat
from engines.graduation.actions import Action, Instruct, Trade
from engines.graduation.components import Card, Components, Deck
from engines.graduation.photo import Photo, pawns
from engines.graduation.scramble import Scramble, scramble_of
from engines.graduation.view import View

_STEPS = 3_600_000
_ROUNDS = 3
_MOST_OPTIONS, _MOST_PLAYOUTS = 12, 600
_PLAYOUTS_AN_OPTION = 30
"""With fewer, luck would decide, and it is better to try fewer options."""
# A little credit for the margin keeps play sensible in a game that is won or lost already.
_MARGIN = 0.02
# What a card is expected to gain later. The player waits for a better moment than one that gains less.
_RESERVE = {
    Card.BACK_ONE: 1.5,
    Card.BACK_TWO: 3.5,
    Card.FORWARD_ONE: 3,
    Card.FORWARD_TWO: 4,
    Card.SWITCH: 7,
    Card.MAKE_SPACE: 1,
    Card.BEST_FRIEND: 2.5,
}
_USUAL_RESERVE = 2


@dataclass(frozen=True)
class Deal:
    greens: tuple[tuple[Card, ...], ...]
    """The unseen ones are in random order."""
    purple_points: tuple[int, ...]


@dataclass
class Line:
    """An option, and how it has done so far."""

    action: Action
    photo: Photo
    deals: int = 0
    wins: float = 0
    margins: float = 0

    @property
    def merit(self) -> float:
        return (self.wins + _MARGIN * self.margins) / self.deals


def best_line(view: View, legal: tuple[Action, ...], chance: Chance, effort: float) -> Line:
    """Each round drops the worse half of the options, which leaves more deals for the rest."""
    playouts = effort * min(_MOST_PLAYOUTS, _STEPS / _steps_a_playout(view))
    width = max(1, min(_MOST_OPTIONS, int(playouts / _PLAYOUTS_AN_OPTION)))
    scramble, lines = scramble_of(view), _candidates(view, legal)[:width]
    rounds = min(_ROUNDS, max(1, (len(lines) - 1).bit_length()))
    for _ in range(rounds):
        for _ in range(max(1, int(playouts / rounds / max(len(lines), 2)))):
            deal = deal_unseen(view, chance)
            for line in lines:
                share, margin = _play_out(view, scramble, line, deal)
                line.deals, line.wins, line.margins = line.deals + 1, line.wins + share, line.margins + margin
        lines = sorted(lines, key=lambda line: -line.merit)[: (len(lines) + 1) // 2]
    return lines[0]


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
    """The cards that will be weighed. In a fuller photo each has more targets, and longer cascades."""
    greens = [hand.green for hand in view.hands if hand.green]
    weighed = sum(min(held - turn, 5) for held in greens for turn in range(min(greens)))
    return max(weighed, 1) * len(pawns(view.photo)) ** 3


def _candidates(view: View, legal: tuple[Action, ...]) -> list[Line]:
    """Options that differ in what they lead to: each card's most promising first, then its second."""
    scramble, seat, cards = scramble_of(view), view.seat, view.components.cards
    assert seat is not None
    hand = view.components.of_deck(Deck.GREEN, view.hand)
    reserves = _reserves(view.components, hand, [other.green for other in view.hands])

    def promise(line: Line) -> float:
        promise, card = scramble.lead(line.photo, seat), _spent(line.action)
        if isinstance(line.action, Trade):
            promise += _USUAL_RESERVE - _RESERVE.get(line.action.gift, 0)
        return promise + cards[card].points - reserves[card] if card else promise

    by_card: dict[Card | None, dict[Trade | Photo, Line]] = {}
    lines = (Line(action, scramble.after(view, action)) for action in legal)
    for line in sorted(lines, key=promise, reverse=True):
        result = line.action if isinstance(line.action, Trade) else line.photo
        by_card.setdefault(_spent(line.action), {}).setdefault(result, line)
    return [
        line for rank in zip_longest(*(uses.values() for uses in by_card.values())) for line in rank if line
    ]


def _spent(action: Action) -> Card | None:
    if isinstance(action, Trade):
        return Card.TRADE
    return action.card if isinstance(action, Instruct) else None


def _play_out(view: View, scramble: Scramble, line: Line, deal: Deal) -> tuple[float, float]:
    """The seat's share of the win, and its lead over the best rival."""
    me, mover, photo, cards = view.seat, view.mover, line.photo, view.components.cards
    assert me is not None
    hands = [list(hand) if seat in scramble.playing else [] for seat, hand in enumerate(deal.greens)]
    if spent := _spent(line.action):
        hands[me].remove(spent)
    if isinstance(line.action, Trade):
        theirs = list(deal.greens[line.action.partner])
        hands[me].remove(line.action.gift)
        hands[me].append(theirs.pop())
        hands[line.action.partner] = [*theirs, line.action.gift]
    cheese = not hands[mover] and mover in scramble.playing
    while not cheese and any(hands):
        mover = (mover + 1) % len(hands)
        if hand := hands[mover]:
            card = _next_card(scramble, photo, hands, mover, patient=mover == me)
            photo = scramble.best_use(photo, card, mover)[1]
            hand.remove(card)
            cheese = not hand
    costs = scramble.costs(photo)
    scores = {
        seat: (
            costs[seat] + deal.purple_points[seat] + sum(cards[c].points for c in hands[seat]),
            costs[seat],
        )
        for seat in scramble.playing
    }
    mine = scores.pop(me)
    rival = min(scores.values())
    return (mine < rival) + (mine == rival) / 2, rival[0] - mine[0]


def _next_card(scramble: Scramble, photo: Photo, hands: list[list[Card]], seat: Seat, patient: bool) -> Card:
    """The one that gains most; for a patient player, the one that gains most by being played now."""
    hand, components = hands[seat], scramble.components
    reserves = _reserves(components, hand, list(map(len, hands))) if patient else {}
    return max(
        dict.fromkeys(hand),
        key=lambda card: (
            scramble.best_use(photo, card, seat)[0] + components.cards[card].points - reserves.get(card, 0)
        ),
    )


def _reserves(components: Components, hand: Sequence[Card], greens: list[int]) -> dict[Card, float]:
    """What each card would be worth in a later turn. The weakest would not get one, so they count alike."""
    later = {card: _RESERVE.get(card, 0) + components.cards[card].points for card in hand}
    turns = min((held for held in greens if held), default=0)
    floor = min(sorted((later[card] for card in hand), reverse=True)[:turns], default=0)
    return {card: max(worth, floor) for card, worth in later.items()}
