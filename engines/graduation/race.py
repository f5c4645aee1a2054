"""Hard on the way to school: try every way to play the turn, and judge the position that each leaves."""

from math import inf, sqrt, tanh
from typing import NamedTuple

from engines.contract import Seat
from engines.graduation import photo as photos
from engines.graduation import track as tracks
from engines.graduation.actions import Action, PlayPurple, Walk
from engines.graduation.components import Card, Deck, Space
from engines.graduation.track import Track
from engines.graduation.view import Phase, View

# Steps a round, setbacks included: of one pawn, and of all of a player's together.
_PAWN_PACE, _TEAM_PACE = 3.2, 5.0
_ARRIVAL_SPREAD = 0.6
_LANDING_ODDS = 0.3
"""The chance that a pawn stops on a given space ahead of it."""
_PLACES_KEPT = 0.6
"""The share of a lead in the photo that outlasts the green cards."""
# In points: holding one green card fewer than a rival, ending the game, and playing a purple card.
_GREEN_COST, _LAST_WORD, _PURPLE_USE = 0.15, 2.5, 0.15


class Position(NamedTuple):
    """The track and the numbers of cards held, at some point of the seat's turn."""

    track: Track
    greens: tuple[int, ...]
    purples: tuple[int, ...]
    known: tuple[Card, ...]
    """The seat's purple cards, less any that it has only just drawn."""


class Outlook(NamedTuple):
    """A position's worth to the seat in points, by where they come from. Only differences mean anything."""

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
        self._judged: dict[Position, Outlook] = {}
        self.position = Position(
            view.track,
            tuple(hand.green for hand in view.hands),
            tuple(hand.purple for hand in view.hands),
            components.of_deck(Deck.PURPLE, view.hand),
        )

    def outlook(self, action: Action) -> Outlook:
        """The outlook after an action. A walk is judged with the best use of the other die."""
        return max(map(self._judge, self.results(action)), key=sum)

    def results(self, action: Action) -> list[Position]:
        """The position after an action, once for each use of a die that is still left."""
        position, dice = self.position, self._view.dice
        if isinstance(action, PlayPurple):
            return [self._after_purple(position, action)]
        walked = self._view.walked
        if isinstance(action, Walk):
            position, walked = self._move(position, self._seat, action.space, action.die)
            dice = dice[1:] if dice[0] == action.die else dice[:1]
        walks = tracks.walks(position.track, self._seat, dice, walked)
        return [self._move(position, self._seat, walk.space, walk.die)[0] for walk in walks] or [position]

    def worth_of_places_taken(self) -> float:
        """What an outlook leaves out, since no action on the road changes it."""
        places = photos.pawns(self._view.photo, self._seat)
        return self._worth_of_cost(sum(map(self._components.points_at, places)))

    def _worth_of_cost(self, cost: float) -> float:
        """What the seat pays for its places, its rivals save between them."""
        return -_PLACES_KEPT * cost * (1 + 1 / len(self._rivals))

    def _after_purple(self, position: Position, action: PlayPurple) -> Position:
        known = list(position.known)
        known.remove(action.card)
        position = position._replace(purples=_added(position.purples, self._seat, -1), known=tuple(known))
        return self._move(position, action.seat, action.space, -self._components.cards[action.card].steps)[0]

    def _move(self, position: Position, seat: Seat, space: Space, steps: int) -> tuple[Position, Space]:
        end, _ = tracks.landing(self._components, position.track, space, steps)
        pawns = list(position.track[seat])
        pawns.remove(space)
        if end < self._components.school:
            pawns.append(end)
        deck = self._view.draw_at(end)
        return Position(
            (*position.track[:seat], tuple(sorted(pawns)), *position.track[seat + 1 :]),
            _added(position.greens, seat, deck is Deck.GREEN),
            _added(position.purples, seat, deck is Deck.PURPLE),
            position.known,
        ), end

    def _judge(self, position: Position) -> Outlook:
        if position not in self._judged:
            times = {seat: self._arrivals(position, seat) for seat in (self._seat, *self._rivals)}
            self._judged[position] = Outlook(
                self._places(position, times), self._green(position), self._purple(position, times)
            )
        return self._judged[position]

    def _arrivals(self, position: Position, seat: Seat) -> list[float]:
        """In how many rounds each pawn should arrive, the first first."""
        school, seats = self._components.school, len(position.track)
        wait = (seat - self._seat - 1) % seats / seats
        times, steps = [], 0
        for space in reversed(position.track[seat]):
            steps += school - space
            times.append(wait + max((school - space) / _PAWN_PACE, steps / _TEAM_PACE))
        return times

    def _places(self, position: Position, times: dict[Seat, list[float]]) -> float:
        """Each rival pawn that arrives first moves a pawn of the seat one free place further back."""
        arrived = self._pawns[self._seat] - len(position.track[self._seat])
        theirs = sorted(time for rival in self._rivals for time in times[rival])
        cost: float = sum(self._free[:arrived])
        for order, mine in enumerate(times[self._seat], arrived):
            cost += self._free[order]
            for before, other in enumerate(theirs, order):
                if step := self._free[before + 1] - self._free[before]:
                    cost += step * _odds(mine - other, _ARRIVAL_SPREAD * sqrt(mine + other))
        return self._worth_of_cost(cost)

    def _green(self, position: Position) -> float:
        """The worth of holding the fewest green cards: that player ends the game while others hold some."""
        ahead = self._ahead[Deck.GREEN]
        coming = [_LANDING_ODDS * sum(ahead[space] for space in pawns) for pawns in position.track]
        mine = position.greens[self._seat] + coming[self._seat]
        rival = min(self._rivals, key=lambda seat: position.greens[seat] + coming[seat])
        fewer = position.greens[rival] + coming[rival] - mine
        doubt = sqrt(0.3 + 0.7 * (coming[self._seat] + coming[rival]))
        return _GREEN_COST * fewer + _LAST_WORD * _odds(fewer, doubt)

    def _purple(self, position: Position, times: dict[Seat, list[float]]) -> float:
        """A purple card is of use while there are turns to play it in, and a penalty after."""
        lead = 0.0
        for seat in times:
            turns = max((time for other in times if other != seat for time in times[other]), default=-inf)
            known = position.known if seat == self._seat else ()
            points: list[float] = [self._components.cards[card].points for card in known]
            points += [self._usual_purple] * (position.purples[seat] - len(points))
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
