"""The course of a turn: what may be chosen, what a choice does, and what is asked next."""

from dataclasses import replace
from itertools import combinations
from typing import TypeVar

from engines.chance import Chance
from engines.contract import Seat
from engines.graduation import photo, track
from engines.graduation.actions import Action, Pass, PlayGreen, PlayPurple, Stand, Trade, Walk
from engines.graduation.components import Card, Components, Deck, Place, Space
from engines.graduation.news import Event, Played, Stood, Stuck, Traded, TurnNews, Walked
from engines.graduation.photo import Cause, Lifted
from engines.graduation.state import Draw, State
from engines.graduation.view import Exchange, Phase

T = TypeVar("T")


def begin(components: Components, state: State, dice: tuple[int, ...]) -> State:
    dice = dice if state.track[state.mover] else ()
    state = replace(state, dice=dice, news=(*state.news, TurnNews(state.turn, state.mover, dice)))
    return replace(state, phase=Phase.GREEN) if state.stage == 2 else _go_on(components, state)


def options(components: Components, state: State) -> tuple[Action, ...]:
    """The chooser's actions. The first is the one that a player who has resigned takes."""
    match state.phase:
        case Phase.WALK:
            return track.walks(state.track, state.mover, state.dice, state.walked)
        case Phase.PURPLE:
            cards = dict.fromkeys(_held(components, state, state.mover, Deck.PURPLE))
            targets = track.targets(state.track, state.mover)
            return (Pass(), *(PlayPurple(card, seat, space) for card in cards for seat, space in targets))
        case Phase.GREEN:
            cards = dict.fromkeys(_held(components, state, state.mover, Deck.GREEN))
            return tuple(action for card in cards for action in _uses(components, state, card))
        case Phase.STAND:
            assert state.lifted
            return tuple(map(Stand, photo.places(components, state.photo, state.lifted)))
    return ()


def choose(components: Components, state: State, action: Action) -> State:
    """Carry out one of the `options`."""
    state = replace(state, choices=state.choices + 1)
    match action:
        case Walk(space, die):
            state, end = _move(components, state, state.mover, space, die)
            return _go_on(components, replace(state, dice=_without(state.dice, die), walked=end))
        case PlayPurple(card, seat, space):
            state, _ = _move(
                components, _play(state, Played(card)), seat, space, -components.cards[card].steps
            )
            return end_turn(components, state)
        case Pass():
            return end_turn(components, state)
        case Stand(place):
            return _go_on(components, _stand(components, state, place))
        case PlayGreen(card, pawns):
            return _go_on(components, _play_green(components, state, card, pawns))
        case Trade(partner, gift):
            return _go_on(components, _trade(components, _play(state, Played(Card.TRADE)), partner, gift))


def end_turn(components: Components, state: State) -> State:
    state = replace(_withdraw(state), turn=state.turn + 1, dice=(), walked=None)
    if state.walkover or state.cheese is not None:
        return replace(state, phase=Phase.OVER)
    first = state.mover + 1
    if state.stage == 1 and not any(state.track):
        assert state.last_placed is not None
        first = state.last_placed
        state = replace(state, stage=2)
    for step in state.seats:
        seat = (first + step) % len(state.seats)
        if _has_a_turn(components, state, seat):
            return replace(state, phase=Phase.BETWEEN_TURNS, mover=seat)
    # Ours: if nobody holds a green card, the photo is taken at once.
    return replace(state, phase=Phase.OVER)


def _go_on(components: Components, state: State) -> State:
    """Ask the turn's next question, or end it."""
    if state.lifted:
        return replace(state, phase=Phase.STAND)
    if state.stage == 2:
        last_card = not _held(components, state, state.mover, Deck.GREEN)
        return end_turn(components, replace(state, cheese=state.mover) if last_card else state)
    if track.walks(state.track, state.mover, state.dice, state.walked):
        return replace(state, phase=Phase.WALK)
    pawns = state.track[state.mover]
    if state.dice and pawns not in ((), (state.walked,)):
        state = _add_news(state, Stuck(state.dice))
    if _may_play_purple(components, state, state.mover):
        return replace(state, phase=Phase.PURPLE, dice=())
    return end_turn(components, state)


def _has_a_turn(components: Components, state: State, seat: Seat) -> bool:
    if state.stage == 2:
        return bool(_held(components, state, seat, Deck.GREEN))
    return bool(state.track[seat]) or _may_play_purple(components, state, seat)


def _may_play_purple(components: Components, state: State, seat: Seat) -> bool:
    """Whether the seat has a purple card and a target. Both are public, so a skipped turn tells no secret."""
    return bool(_held(components, state, seat, Deck.PURPLE) and track.targets(state.track, seat))


def _uses(components: Components, state: State, card: Card) -> list[Action]:
    pawns = photo.pawns(state.photo)
    match card:
        case Card.POSE:
            return [PlayGreen(card)]
        case Card.SWITCH:
            return [PlayGreen(card, pair) for pair in combinations(pawns, 2)]
        case Card.TRADE:
            gifts = dict.fromkeys(_without(_held(components, state, state.mover, Deck.GREEN), card))
            partners = [
                s for s in state.seats if s != state.mover and _held(components, state, s, Deck.GREEN)
            ]
            return [PlayGreen(card), *(Trade(partner, gift) for partner in partners for gift in gifts)]
    # Ours: any pawn may be picked, even if nothing will happen.
    return [PlayGreen(card, (pawn,)) for pawn in pawns]


def _move(components: Components, state: State, seat: Seat, space: Space, steps: int) -> tuple[State, Space]:
    end, blocked = track.landing(components, state.track, space, steps)
    pawns = _without(state.track[seat], space)
    if end == components.school:
        state = replace(state, lifted=Lifted(Cause.ARRIVE, seat, seat), last_placed=seat)
    else:
        pawns = tuple(sorted((*pawns, end)))
    state, drew = _draw(components, replace(state, track=_with(state.track, seat, pawns)), seat, end)
    return _add_news(state, Walked(seat, space, end, blocked, drew)), end


def _draw(components: Components, state: State, seat: Seat, space: Space) -> tuple[State, Deck | None]:
    deck = components.deck_at(space)
    if deck is Deck.GREEN and state.green:
        card, state = state.green[0], replace(state, green=state.green[1:])
    elif deck is Deck.PURPLE and state.purple:
        card, state = state.purple[0], replace(state, purple=state.purple[1:])
    else:
        return state, None
    hands = _with(state.hands, seat, components.in_order((*state.hands[seat], card)))
    return replace(state, hands=hands, draws=(*state.draws, Draw(state.turn, seat, card))), deck


def _stand(components: Components, state: State, place: Place) -> State:
    lifted = state.lifted
    assert lifted
    other, events = state.photo[place], [Stood(lifted.owner, lifted.origin, place)]
    after, following = photo.stand(components, state.photo, lifted, place)
    if other is not None and following is None:
        assert lifted.origin is not None
        events.append(Stood(other, place, lifted.origin))
    return _add_news(replace(state, photo=after, lifted=following), *events)


def _play_green(components: Components, state: State, card: Card, pawns: tuple[Place, ...]) -> State:
    match [(seat, place) for place in pawns if (seat := state.photo[place]) is not None]:
        case [(one, here), (other, there)]:
            after = photo.put(photo.put(state.photo, here, other), there, one)
            state = _play(replace(state, photo=after), Played(card))
            return _add_news(state, Stood(one, here, there), Stood(other, there, here))
        case [(owner, place)]:
            after, lifted = photo.play_card(components, state.photo, card, place)
            return _play(replace(state, photo=after, lifted=lifted), Played(card, (owner, place)))
    return _play(state, Played(card))


def _trade(components: Components, state: State, partner: Seat, gift: Card) -> State:
    # Ours: the random card is drawn before the gift arrives.
    taken = Chance(state.seed, f"trade {state.turn}").choice(_held(components, state, partner, Deck.GREEN))
    hands = state.hands
    for seat, loses, gains in ((state.mover, gift, taken), (partner, taken, gift)):
        hands = _with(hands, seat, components.in_order((*_without(hands[seat], loses), gains)))
    exchange = Exchange(state.turn, state.mover, partner, gift, taken)
    return _add_news(replace(state, hands=hands, exchanges=(*state.exchanges, exchange)), Traded(partner))


def _withdraw(state: State) -> State:
    """Ours: whoever has resigned loses their cards, and their pawns that are still on the way."""
    for seat in state.resigned:
        state = replace(
            state,
            track=_with(state.track, seat, ()),
            withdrawn=state.withdrawn + (seat,) * len(state.track[seat]),
            hands=_with(state.hands, seat, ()),
            discarded=state.discarded + state.hands[seat],
        )
    return state


def _play(state: State, played: Played) -> State:
    hands = _with(state.hands, state.mover, _without(state.hands[state.mover], played.card))
    return _add_news(replace(state, hands=hands, played=(*state.played, played.card)), played)


def _add_news(state: State, *events: Event) -> State:
    *earlier, current = state.news
    return replace(state, news=(*earlier, replace(current, events=current.events + events)))


def _held(components: Components, state: State, seat: Seat, deck: Deck) -> tuple[Card, ...]:
    return components.of_deck(deck, state.hands[seat])


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]
