"""Hard on the way to school: try every way to play the turn, and judge the road that each leaves."""

from math import inf, sqrt, tanh
from typing import NamedTuple

from engines.contract import Seat
from engines.graduation import track as tracks
from engines.graduation.actions import Action, Hinder, Walk
from engines.graduation.components import Card, Deck, Space
from engines.graduation.track import Track
from engines.graduation.view import Phase, View

# Steps a round, setbacks included: of one pawn, and of all of a player's together.
_PAWN_PACE, _TEAM_PACE = 3.2, 5.0
_ARRIVAL_SPREAD = 0.6
_LANDING_ODDS = 0.3
"""That a pawn stops on a given space ahead of it."""
_PLACES_KEPT = 0.6
"""The share of a lead in the photo that outlasts the green cards."""
# In points.
_GREEN_COST, _LAST_WORD, _PURPLE_USE = 0.15, 2.5, 0.15


class Road(NamedTuple):
    """A position in the course of the seat's turn."""

    track: Track
    greens: tuple[int, ...]
    purples: tuple[int, ...]
    known: tuple[Card, ...]
    """The seat's purple cards, less any that it has only just drawn."""


class Outlook(NamedTuple):
    """What a road is worth to the seat in points, by where they come from. Only differences mean anything."""

    places: float
    green: float
    purple: float


class Planner:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self._seat, self._components = view, view.seat, view.components
        components = view.components
        self._rivals = [s for s in range(len(view.hands)) if s != view.seat and s not in view.resigned]
        self._free = [components.points_at(place) for place, seat in enumerate(view.photo) if seat is None]
        self._pawns = [len(pawns) for pawns in view.track]
        self._ahead = {
            deck: [
                sum(view.draw_at(later) is deck for later in range(space + 1, components.school))
                for space in range(components.school)
            ]
            for deck in Deck
        }
        purple = components.deck(Deck.PURPLE)
        self._usual_purple = sum(components.cards[card].points for card in purple) / len(purple)
        self._judged: dict[Road, Outlook] = {}
        self._road = Road(
            view.track,
            tuple(hand.green for hand in view.hands),
            tuple(hand.purple for hand in view.hands),
            components.of_deck(Deck.PURPLE, view.hand),
        )

    def outlook(self, action: Action) -> Outlook:
        """For a walk, with the best use of the other die."""
        if isinstance(action, Walk):
            return self._after_walk(self._road, action, self._view.dice)
        return self._judge(self._hinder(self._road, action) if isinstance(action, Hinder) else self._road)

    def _after_walk(self, road: Road, walk: Walk, dice: tuple[int, ...]) -> Outlook:
        road, end = self._move(road, self._seat, walk.space, walk.die)
        rest = dice[1:] if dice[0] == walk.die else dice[:1]
        walks = tracks.walks(road.track, self._seat, rest, end)
        if walks:
            return max((self._after_walk(road, second, rest) for second in walks), key=sum)
        return self._judge(road)

    def _hinder(self, road: Road, hinder: Hinder) -> Road:
        known = list(road.known)
        known.remove(hinder.card)
        road = road._replace(purples=_added(road.purples, self._seat, -1), known=tuple(known))
        return self._move(road, hinder.seat, hinder.space, -self._components.cards[hinder.card].steps)[0]

    def _move(self, road: Road, seat: Seat, space: Space, steps: int) -> tuple[Road, Space]:
        end, _ = tracks.landing(self._components, road.track, space, steps)
        pawns = list(road.track[seat])
        pawns.remove(space)
        if end < self._components.school:
            pawns.append(end)
        deck = self._view.draw_at(end)
        return Road(
            (*road.track[:seat], tuple(sorted(pawns)), *road.track[seat + 1 :]),
            _added(road.greens, seat, deck is Deck.GREEN),
            _added(road.purples, seat, deck is Deck.PURPLE),
            road.known,
        ), end

    def _judge(self, road: Road) -> Outlook:
        if road not in self._judged:
            times = {seat: self._arrivals(road, seat) for seat in (self._seat, *self._rivals)}
            self._judged[road] = Outlook(
                self._places(road, times), self._green(road), self._purple(road, times)
            )
        return self._judged[road]

    def _arrivals(self, road: Road, seat: Seat) -> list[float]:
        """In how many rounds each pawn should arrive, the first first."""
        school, seats = self._components.school, len(road.track)
        wait = (seat - self._seat - 1) % seats / seats
        times, steps = [], 0
        for space in reversed(road.track[seat]):
            steps += school - space
            times.append(wait + max((school - space) / _PAWN_PACE, steps / _TEAM_PACE))
        return times

    def _places(self, road: Road, times: dict[Seat, list[float]]) -> float:
        """Each rival pawn that arrives first moves a pawn of the seat one free place further back."""
        arrived = self._pawns[self._seat] - len(road.track[self._seat])
        theirs = sorted(time for rival in self._rivals for time in times[rival])
        cost: float = sum(self._free[:arrived])
        for order, mine in enumerate(times[self._seat], arrived):
            cost += self._free[order]
            for before, other in enumerate(theirs, order):
                if step := self._free[before + 1] - self._free[before]:
                    cost += step * _odds(mine - other, _ARRIVAL_SPREAD * sqrt(mine + other))
        # What the seat pays, its rivals save between them.
        return -_PLACES_KEPT * cost * (1 + 1 / len(self._rivals))

    def _green(self, road: Road) -> float:
        """Holding the fewest gives the last word in the photo, and leaves the others with cards in hand."""
        ahead = self._ahead[Deck.GREEN]
        coming = [_LANDING_ODDS * sum(ahead[space] for space in pawns) for pawns in road.track]
        mine = road.greens[self._seat] + coming[self._seat]
        rival = min(self._rivals, key=lambda seat: road.greens[seat] + coming[seat])
        fewer = road.greens[rival] + coming[rival] - mine
        doubt = sqrt(0.3 + 0.7 * (coming[self._seat] + coming[rival]))
        return _GREEN_COST * fewer + _LAST_WORD * _odds(fewer, doubt)

    def _purple(self, road: Road, times: dict[Seat, list[float]]) -> float:
        """A purple card is of use while there are turns to play it in, and a penalty after."""
        lead = 0.0
        for seat in times:
            turns = max((time for other in times if other != seat for time in times[other]), default=-inf)
            known = road.known if seat == self._seat else ()
            points: list[float] = [self._components.cards[card].points for card in known]
            points += [self._usual_purple] * (road.purples[seat] - len(points))
            playable_now = seat == self._seat and self._view.phase is Phase.WALK
            worth = 0.0
            for order, cost in enumerate(sorted(points, reverse=True), 1 - playable_now):
                played = _odds(turns + 0.5 - order, 0.3 + 0.15 * max(turns, 0))
                worth += played * _PURPLE_USE * cost / self._usual_purple - (1 - played) * cost
            lead += worth if seat == self._seat else -worth / len(self._rivals)
        return lead


def _odds(excess: float, spread: float) -> float:
    """Roughly the chance that a normal variable with this mean and deviation is above zero."""
    return (1 + tanh(0.85 * excess / spread)) / 2


def _added(counts: tuple[int, ...], seat: Seat, more: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + more, *counts[seat + 1 :]) if more else counts
