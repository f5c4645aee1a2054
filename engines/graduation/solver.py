"""Master in the photo, with two players: the chance of winning, worked out backwards from the last card.

The next few cards are played on the photo itself, and those after them on its rows alone. The rival's
cards are unknown, so in each turn the rival plays the best of a few that are drawn from the unseen ones.
"""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, reduce
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engines.computer import OutOfSteps
from engines.graduation.actions import Action, Trade
from engines.graduation.components import Card, Deck
from engines.graduation.photo import Photo
from engines.graduation.playout import RESERVE, USUAL_RESERVE, spent
from engines.graduation.rows import rows_of
from engines.graduation.view import View

Chances: TypeAlias = NDArray[np.float64]

_DEEPEST = 3
"""The most cards that are played on the photo itself, after the one that is being chosen."""
_DRAWS, _LAST_DRAWS_A_CARD = 1.1, 0.45
"""Set so that the two players' chances, each from their own view, add up to 1 on average."""
_TRADE_DRAWS = 1.5
"""A card taken in trade counts as better than a random one, since the rival loses it."""
_MOST_CARDS_IN_ANY_ORDER = 7


class Hands(NamedTuple):
    """The green cards, just after one has been played."""

    own: tuple[Card | None, ...]
    """`None` is a card that a trade will bring."""
    rival: int
    own_was_last: bool

    @property
    def cheese(self) -> bool:
        return not (self.own if self.own_was_last else self.rival)

    @property
    def own_is_next(self) -> bool:
        return not self.rival if self.own_was_last else bool(self.own)

    @property
    def turns(self) -> int:
        """Roughly how many each player has left."""
        return min(len(self.own), self.rival) or len(self.own) + self.rival

    def worth_trying(self) -> list[Card | None]:
        """Of a large hand only the strongest card is played, or its many orders would take seconds."""
        cards = list(dict.fromkeys(self.own))
        if len(self.own) <= _MOST_CARDS_IN_ANY_ORDER:
            return cards
        return [max(cards, key=lambda card: RESERVE.get(card, 0) if card else USUAL_RESERVE)]

    def after_own(self, card: Card | None) -> "Hands":
        index = self.own.index(card)
        return Hands(self.own[:index] + self.own[index + 1 :], self.rival, True)

    def after_rival(self) -> "Hands":
        return Hands(self.own, self.rival - 1, False)


class Solver:
    def __init__(self, view: View, steps: int) -> None:
        assert view.seat is not None
        self._view, self._seat, self._steps = view, view.seat, steps
        components, self._rows = view.components, rows_of(view.components)
        self._points = {card: card_type.points for card, card_type in components.cards.items()}
        self._unseen = {
            deck: Counter(components.deck(deck)) - Counter(view.played + view.hand) for deck in Deck
        }
        copies = np.array([self._unseen[Deck.GREEN][card] for card in self._rows.cards])
        self._shares = copies / max(1, copies.sum())
        self._own_purple = sum(map(self._points.__getitem__, components.of_deck(Deck.PURPLE, view.hand)))
        turns = min(hand.green for hand in view.hands) + len(components.of_deck(Deck.GREEN, view.played)) / 2
        self._last_draws = 1 + _LAST_DRAWS_A_CARD * max(0, turns - 1)
        self.by_rows = cache(self._by_rows)
        self._by_places = cache(self._search)
        self._uses = cache(self._counted_uses)
        self._holds_more = cache(self._chances_to_hold_more)

    def chances(self, actions: Sequence[Action]) -> list[float]:
        """The chance of winning after each."""
        results = [(self._rows.forecast.after(self._view, action), self._hands(action)) for action in actions]
        chances = []
        with suppress(OutOfSteps):
            for depth in range(_DEEPEST + 1):
                chances = [self._by_places(photo, hands, depth) for photo, hands in results]
        return [min(1.0, max(0.0, chance)) for chance in chances]

    def _hands(self, action: Action) -> Hands:
        view = self._view
        own = view.components.of_deck(Deck.GREEN, view.hand)
        hands = Hands(own, view.hands[1 - self._seat].green, view.mover == self._seat)
        if card := spent(action):
            hands = hands.after_own(card)
        if isinstance(action, Trade):
            return hands._replace(own=(*hands.after_own(action.gift).own, None))
        return hands

    def _search(self, photo: Photo, hands: Hands, depth: int) -> float:
        if depth == 0 or hands.cheese:
            return float(self.by_rows(hands)[self._rows.number(photo, self._seat)])

        def outcomes(card: Card, following: Hands) -> list[float]:
            return [self._by_places(after, following, depth - 1) for after in self._uses(photo, card)]

        def own_best(card: Card | None) -> float:
            if card:
                return max(outcomes(card, hands.after_own(card)))
            by_card = [[max(outcomes(taken, hands.after_own(None)))] for taken in self._rows.cards]
            return float(self._taken_in_trade(np.array(by_card))[0])

        if hands.own_is_next:
            return max(map(own_best, hands.worth_trying()))
        by_card = [[min(outcomes(card, hands.after_rival()))] for card in self._rows.cards]
        return float(self._least_of(np.array(by_card), self._rival_draws(hands))[0])

    def _counted_uses(self, photo: Photo, card: Card) -> set[Photo]:
        self._steps -= 1
        if self._steps < 0:
            raise OutOfSteps
        return self._rows.forecast.uses(photo, card)

    def _by_rows(self, hands: Hands) -> Chances:
        """The chance of winning from each lineup."""
        rows = self._rows
        if hands.cheese:
            return self._at_the_end(hands)

        def own_best(card: Card | None) -> Chances:
            """By sample and lineup."""
            following = self.by_rows(hands.after_own(card))
            if card:
                return np.asarray(following[rows.own_uses[rows.cards.index(card)]].max(axis=0))
            return np.atleast_2d(self._taken_in_trade(following[rows.own_uses].max(axis=1).mean(axis=1)))

        if hands.own_is_next:
            return np.asarray(reduce(np.maximum, map(own_best, hands.worth_trying())).mean(axis=0))
        by_card = self.by_rows(hands.after_rival())[rows.rival_uses].min(axis=1).mean(axis=1)
        return self._least_of(by_card, self._rival_draws(hands))

    def _at_the_end(self, hands: Hands) -> Chances:
        """The seat wins if the rival's cards cost more than it is behind. The photo settles a tie."""
        leads, holds_more = self._rows.leads, self._holds_more(hands.rival)
        # A card that is not known yet costs what most do.
        behind = self._own_purple + sum(self._points[card or Card.POSE] for card in hands.own) - leads
        more, as_much = holds_more.take(behind + 1, mode="clip"), holds_more.take(behind, mode="clip")
        return np.asarray(more + (as_much - more) * (1 + np.sign(leads)) / 2)

    def _rival_draws(self, hands: Hands) -> float:
        """Of how many random cards the rival plays the best. Players keep a good one for their last turn."""
        spare = hands.rival - hands.turns
        if hands.turns == 1 or not hands.own:
            return self._last_draws + spare
        return _DRAWS + spare / hands.turns

    def _taken_in_trade(self, by_card: Chances) -> Chances:
        return -self._least_of(-by_card, _TRADE_DRAWS)

    def _least_of(self, by_card: Chances, draws: float) -> Chances:
        """From a chance for each card, to the expected least among so many unseen cards."""
        order = by_card.argsort(axis=0)
        none_so_far = np.clip(1 - self._shares[order].cumsum(axis=0), 0, 1) ** draws
        rises = np.diff(np.take_along_axis(by_card, order, axis=0), axis=0)
        chances: Chances = by_card.min(axis=0) + (rises * none_so_far[:-1]).sum(axis=0)
        return chances

    def _chances_to_hold_more(self, green: int) -> Chances:
        """At n + 1, the chance that the rival's cards cost more than n points."""
        totals = np.ones(1)
        for deck, count in ((Deck.GREEN, green), (Deck.PURPLE, self._view.hands[1 - self._seat].purple)):
            points = [self._points[card] for card in self._unseen[deck].elements()]
            for _ in range(count):
                totals = np.convolve(totals, np.bincount(points) / len(points))
        return np.concatenate([[1], totals[:0:-1].cumsum()[::-1], [0]])
