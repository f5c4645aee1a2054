"""What green cards would do to a photo, for computer players who look ahead."""

from functools import lru_cache
from itertools import combinations

from engines.contract import Seat
from engines.graduation import photo as photos
from engines.graduation.actions import Action, PlayGreen, Stand
from engines.graduation.components import Card, Components, Place
from engines.graduation.photo import Lifted, Photo
from engines.graduation.view import View

_CACHED_USES = 1 << 13


class Forecast:
    """Plays green cards on a photo. It assumes that each chooser picks the place that scores best at once."""

    def __init__(self, components: Components, seats: int, resigned: tuple[Seat, ...]) -> None:
        self.components = components
        self.seats = seats
        self.playing = tuple(seat for seat in range(seats) if seat not in resigned)
        self._points = tuple(map(components.points_at, range(len(components.cells))))
        # Cached, since play-outs meet the same photos again and again.
        self.best_use = lru_cache(_CACHED_USES)(self._best_use)

    def costs(self, photo: Photo) -> list[int]:
        costs = [0] * self.seats
        for seat, points in zip(photo, self._points, strict=True):
            if seat is not None:
                costs[seat] += points
        return costs

    def lead(self, photo: Photo, seat: Seat) -> float:
        """By how many points the seat's pawns stand better than the average rival's."""
        costs = self.costs(photo)
        rivals = [costs[other] for other in self.playing if other != seat]
        return sum(rivals) / len(rivals) - costs[seat]

    def after(self, view: View, action: Action) -> Photo:
        """The photo once the action and all that it sets off are done."""
        match action:
            case Stand(place):
                assert view.lifted
                return self._settle(*photos.stand(self.components, view.photo, view.lifted, place))
            case PlayGreen(card, pawns):
                return self._play_green(view.photo, card, pawns)
        return view.photo

    def uses(self, photo: Photo, card: Card) -> set[Photo]:
        """Each photo that the card can leave."""
        if card in (Card.POSE, Card.TRADE):
            return {photo}
        targets = combinations(photos.pawns(photo), 2 if card is Card.SWITCH else 1)
        return {self._play_green(photo, card, pawns) for pawns in targets}

    def _best_use(self, photo: Photo, card: Card, seat: Seat) -> tuple[float, Photo]:
        """The most that the card adds to the seat's lead, and the photo that it leaves."""
        if card in (Card.POSE, Card.TRADE):
            return 0, photo
        targets = (
            [(pawn,) for pawn in photos.pawns(photo)] if card is not Card.SWITCH else [_switch(photo, seat)]
        )
        outcomes = dict.fromkeys(self._play_green(photo, card, pawns) for pawns in targets)
        best = max(outcomes, key=lambda outcome: self.lead(outcome, seat))
        return self.lead(best, seat) - self.lead(photo, seat), best

    def _play_green(self, photo: Photo, card: Card, pawns: tuple[Place, ...]) -> Photo:
        match pawns:
            case (here, there):
                return photos.put(photos.put(photo, here, photo[there]), there, photo[here])
            case (place,):
                return self._settle(*photos.play_card(self.components, photo, card, place))
        return photo

    def _settle(self, photo: Photo, lifted: Lifted | None) -> Photo:
        if lifted is None:
            return photo
        places = photos.places(self.components, photo, lifted)
        if photo[places[0]] is None or lifted.chooser not in self.playing:
            return self._settle(*photos.stand(self.components, photo, lifted, places[0]))
        outcomes = (self._settle(*photos.stand(self.components, photo, lifted, place)) for place in places)
        return max(outcomes, key=lambda outcome: self.lead(outcome, lifted.chooser))


def _switch(photo: Photo, seat: Seat) -> tuple[Place, ...]:
    """The seat's rearmost pawn for the frontmost of another; if that gains nothing, two of its own."""
    own = photos.pawns(photo, seat)
    front = next(pawn for pawn in photos.pawns(photo) if pawn not in own)
    return (front, own[-1]) if front < own[-1] else (own[0], own[-1])


def forecast_of(view: View) -> Forecast:
    return _forecast(view.components, len(view.hands), view.resigned)


_forecast = lru_cache(maxsize=4)(Forecast)
