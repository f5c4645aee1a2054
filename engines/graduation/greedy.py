"""One move of look-ahead: what an action does at once to the score and to the race."""

from engines.contract import Seat
from engines.graduation import track
from engines.graduation.actions import Action, Pass, PlayGreen, PlayPurple, Trade, Walk
from engines.graduation.components import Card, Deck, Space
from engines.graduation.forecast import forecast_of
from engines.graduation.view import View


def gain(view: View, action: Action, green: float = 0) -> float:
    """In points. A card drawn counts as nothing, since it can be played; `green` gives green ones a worth."""
    assert view.seat is not None
    components, forecast = view.components, forecast_of(view)
    match action:
        case Walk(space, die):
            end, _ = track.landing(components, view.track, space, die)
            return _progress(view, end) - _progress(view, space) + green * (view.draw_at(end) is Deck.GREEN)
        case PlayPurple(card, seat, space):
            card_type = components.cards[card]
            end, _ = track.landing(components, view.track, space, -card_type.steps)
            return card_type.points + (_progress(view, space) - _progress(view, end)) * _weight(view, seat)
        case Pass():
            return 0
        case Trade(_, gift):
            deck = components.deck(Deck.GREEN)
            usual = sum(components.cards[card].points for card in deck) / len(deck)
            return components.cards[Card.TRADE].points + components.cards[gift].points - usual
    shed = components.cards[action.card].points if isinstance(action, PlayGreen) else 0
    before, after = (forecast.lead(photo, view.seat) for photo in (view.photo, forecast.after(view, action)))
    return shed + after - before


def _progress(view: View, space: Space) -> float:
    """Steps near school count most, since the first to arrive get the front row."""
    return view.components.row_points[-1] * (space / view.components.school) ** 2


def _weight(view: View, rival: Seat) -> float:
    return 0 if rival in view.resigned else 1 / (len(view.hands) - len(view.resigned) - 1)
