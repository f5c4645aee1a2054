"""Buttons and menus. Each says what it leads to.

Public choices are the same on the board as in private. A green card is a draft: first the card,
then what it is played on. A draft reads `card` or `card/detail`, the detail being a switch's
first place or a trade's partner.
"""

from collections.abc import Iterable
from typing import TypeAlias

from discord import ButtonStyle

from cogs.screens.presenter import Draft, Play, Scene
from cogs.screens.screen import Button, Entry, Menu, Row, rows
from cogs.screens.text import counted
from engines.contract import Seat
from engines.graduation import photo, track
from engines.graduation.actions import Action, Hinder, Instruct, Pass, Stand, Trade, Walk, write
from engines.graduation.components import Card, Deck, Place, Space
from engines.graduation.photo import Errand
from engines.graduation.view import Phase, View
from render.graduation import words

Controls: TypeAlias = tuple[Row | Menu, ...]

_PLAY = "="
_HAND = "hand"
_LONGEST_NAME = 14
# In the order of the seats' colours.
_SEAT_EMOJI = ("🔴", "🔵", "🟡", "🟣")


def offered(scene: Scene[View]) -> Controls:
    view = scene.view
    if view.chooser is None or not (scene.seat is None or scene.my_turn):
        return ()
    if view.phase is Phase.WALK:
        return _walks(scene)
    if view.phase is Phase.STAND:
        return _places(scene)
    if view.phase is Phase.PURPLE:
        keep = _move(scene, "Pass", Pass(), ButtonStyle.secondary)
        if scene.seat is None:
            return ((_draft(scene, "Play a purple card", _HAND), keep),)
        return (*_purple_menus(scene), (keep,))
    return ((_draft(scene, "Play a green card", _HAND),),) if scene.seat is None else _green(scene)


def read_pick(choice: str) -> Play | Draft:
    """A pick that ends in a whole action plays it. Any other is a draft."""
    _, complete, action_text = choice.partition(_PLAY)
    return Play(action_text) if complete else Draft(choice)


def drafted(scene: Scene[View]) -> tuple[Card | None, int | None]:
    """The draft's card and detail, as far as the seat could play them."""
    for action in scene.legal:
        match action:
            case Instruct(Card.SWITCH, details):
                card = Card.SWITCH
            case Instruct(card, (_,)):
                details = ()
            case Trade(partner):
                card, details = Card.TRADE, (partner,)
            case _:
                continue
        for detail in (None, *details):
            if scene.draft == _draft_text(card, detail):
                return card, detail
    return None, None


def instruction(scene: Scene[View], action: Action) -> str:
    """An action in the words of the controls that play it."""
    view, cards = scene.view, scene.view.components.cards
    match action:
        case Walk():
            return f"Tap {_walk_label(view, action)}"
        case Hinder(card, seat, space):
            return f"Send a pawn {cards[card].name}: {_SEAT_EMOJI[seat]} from {space}"
        case Pass():
            return "Pass"
        case Stand(place):
            return f"Pick {words.spot(place)}"
        case Trade(partner, gift):
            return f"Play Trade with {_SEAT_EMOJI[partner]}, and give {cards[gift].name}"
        case Instruct(card, pawns):
            targets = " and ".join(map(words.spot, pawns))
            return f"Play {cards[card].name} on {targets}" if pawns else f"Discard {cards[card].name}"


def _walks(scene: Scene[View]) -> Controls:
    """A row of buttons a pawn, or one row for all once a single die is left."""
    view = scene.view
    walks = track.walks(view.track, view.mover, view.dice, view.walked)
    buttons = (_move(scene, _walk_label(view, walk), walk) for walk in walks)
    return rows(buttons, 2 if len(set(view.dice)) == 2 else 3)


def _walk_label(view: View, walk: Walk) -> str:
    return f"🎲{walk.die}: {words.space(view.components, walk.space)} {_landing(view, walk.space, walk.die)}"


def _landing(view: View, space: Space, steps: int) -> str:
    end, blocked = track.landing(view.components, view.track, space, steps)
    deck = view.draw_at(end)
    notes = f"{' (stops at a block)' * blocked}{f', draws {deck}' if deck else ''}"
    return f"to {words.space(view.components, end)}{notes}"


def _places(scene: Scene[View]) -> Controls:
    """Laid out as in the photo, with the back row on top."""
    view, lifted = scene.view, scene.view.lifted
    assert lifted
    components = view.components
    places = photo.places(components, view.photo, lifted)

    def button(place: Place) -> Button:
        other = view.photo[place]
        label = f"{words.spot(place)} · {counted(components.points_at(place), 'pt')}"
        if other is not None:
            verb = {Errand.FORWARD_ONE: "swaps with", Errand.BEST_FRIEND: "ousts"}.get(
                lifted.errand, "pushes"
            )
            label += f", {verb} {_name(scene, other)}"
        elif place == lifted.origin:
            label += ", stays"
        best = components.points_at(place) == min(map(components.points_at, places))
        return _move(scene, label, Stand(place), ButtonStyle.success if best else ButtonStyle.secondary)

    return tuple(
        row
        for number in range(components.back_row, 0, -1)
        for row in rows(button(place) for place in places if components.row_of(place) == number)
    )


def _purple_menus(scene: Scene[View]) -> Iterable[Menu]:
    """One a card: all cards on all pawns would be too many for a single menu."""
    view = scene.view
    for card in dict.fromkeys(view.components.of_deck(Deck.PURPLE, view.hand)):
        kind = view.components.cards[card]
        entries = tuple(
            Entry(
                f"{_SEAT_EMOJI[action.seat]} {_name(scene, action.seat)} from {action.space} "
                + _landing(view, action.space, -kind.steps),
                f"{_PLAY}{write(action)}",
            )
            for action in scene.legal
            if isinstance(action, Hinder) and action.card is card
        )
        yield Menu(scene.pick_id(card), f"Send a pawn {kind.name}", entries)


def _green(scene: Scene[View]) -> Controls:
    view = scene.view
    card, detail = drafted(scene)
    if card is None:
        held = dict.fromkeys(view.components.of_deck(Deck.GREEN, view.hand))
        return rows((_card_button(scene, card) for card in held), 3)
    back = _draft(scene, "Other card", _HAND, ButtonStyle.secondary)
    if card is Card.TRADE:
        decline = _move(scene, "Discard it, no trade", Instruct(card), ButtonStyle.secondary)
        return (*rows(_trades(scene, detail), 3), (back, decline))
    return (_targets(scene, card, detail), (back,))


def _card_button(scene: Scene[View], card: Card) -> Button:
    kind = scene.view.components.cards[card]
    sheds = f"sheds {counted(kind.points, 'pt')}"
    no_partner = card is Card.TRADE and not any(isinstance(action, Trade) for action in scene.legal)
    if card is Card.POSE or no_partner:
        return _move(scene, f"Discard {kind.name} · {sheds}", Instruct(card))
    return _draft(scene, f"{kind.name} · {sheds}", _draft_text(card))


def _trades(scene: Scene[View], partner: Seat | None) -> Iterable[Button]:
    view = scene.view
    trades = [action for action in scene.legal if isinstance(action, Trade)]
    if partner is None:
        for seat in dict.fromkeys(trade.partner for trade in trades):
            label = f"{_name(scene, seat)} · holds {view.hands[seat].green} green"
            yield _draft(scene, label, _draft_text(Card.TRADE, seat), emoji=_SEAT_EMOJI[seat])
    for trade in trades:
        if trade.partner == partner:
            gift = view.components.cards[trade.gift]
            yield _move(scene, f"Give {gift.name} · {counted(gift.points, 'pt')}", trade)


def _targets(scene: Scene[View], card: Card, first: Place | None) -> Menu:
    """A menu, since a dozen buttons would push the photo off a phone's screen."""
    view = scene.view
    row_of = view.components.row_of

    def entry(seat: Seat, place: Place) -> Entry:
        pawn = f"{_SEAT_EMOJI[seat]} {_name(scene, seat)} at {words.spot(place)}"
        if card is not Card.SWITCH:
            return Entry(f"{pawn}: {_effect(view, card, place)}", _PLAY + write(Instruct(card, (place,))))
        if first is None:
            return Entry(f"{pawn}, row {row_of(place)}", _draft_text(card, place).removeprefix(card))
        switch = Instruct(card, tuple(sorted((first, place))))
        return Entry(f"{pawn}: row {row_of(place)} to row {row_of(first)}", _PLAY + write(switch))

    entries = tuple(
        entry(seat, place)
        for seat in range(len(scene.names))
        for place in photo.pawns(view.photo, seat)
        if place != first
    )
    placeholder = "Pick a pawn" if first is None else "Pick the other pawn"
    return Menu(scene.pick_id(_draft_text(card, first)), placeholder, entries)


def _effect(view: View, card: Card, place: Place) -> str:
    components = view.components
    after, lifted = photo.instruct(components, view.photo, card, place)
    if lifted is None:
        return "no effect"
    if card is Card.MAKE_SPACE:
        crowd = (words.spot(near) for near in components.around(place) if view.photo[near] is not None)
        return f"shoos {', '.join(crowd)}"
    places = photo.places(components, after, lifted)
    goals = " or ".join(dict.fromkeys(str(components.row_of(goal)) for goal in places))
    if after[places[0]] is None:
        return "stays" if places == (place,) else f"to row {goals}"
    return f"to row {goals}, {'swaps' if card is Card.FORWARD_ONE else 'pushes'}"


def _name(scene: Scene[View], seat: Seat) -> str:
    name = scene.names[seat]
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _draft_text(card: Card, detail: int | None = None) -> str:
    return card if detail is None else f"{card}/{detail}"


def _move(scene: Scene[View], label: str, action: Action, style: ButtonStyle = ButtonStyle.primary) -> Button:
    return Button(label, scene.move_id(write(action)), style)


def _draft(
    scene: Scene[View],
    label: str,
    text: str,
    style: ButtonStyle = ButtonStyle.primary,
    emoji: str | None = None,
) -> Button:
    return Button(label, scene.pick_id(text), style, emoji)
