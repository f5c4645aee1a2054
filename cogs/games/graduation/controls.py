"""Buttons and menus: always two rows, so that nothing moves under the thumb.

Moves and places are one tap, and the same on the board as in private. A card is picked in the first row,
and what it is played on in the second.
"""

from collections.abc import Iterator
from typing import TypeAlias

from discord import ButtonStyle

from cogs.games.graduation import outcomes
from cogs.games.graduation.picks import HAND, ChosenCard, chosen_card, playing
from cogs.screens.presenter import Scene
from cogs.screens.screen import Button, Entry, Menu, Row
from engines.graduation import photo, track
from engines.graduation.actions import Action, Pass, PlayGreen, PlayPurple, Stand, Trade, Walk, write
from engines.graduation.components import PAWNS, Card, Deck, Place
from engines.graduation.view import Phase, View
from render.graduation import labels

Controls: TypeAlias = tuple[Row | Menu, ...]

_LONG_WALK = len("13→17📷")
_PLACE_BUTTONS = 4
"""As many as fit across a phone."""


def offered(scene: Scene[View]) -> Controls:
    view = scene.view
    if view.chooser is None:
        return ()
    if scene.my_turn and view.phase is Phase.PURPLE:
        controls = _purple(scene)
    elif scene.my_turn and view.phase is Phase.GREEN:
        controls = _green(scene)
    elif scene.my_turn or scene.seat is None:
        controls = _public(scene)
    else:
        controls = tuple(_greyed(scene, control) for control in _public(scene))
    if scene.as_text:
        # What only keeps the others in place would be noise when it is read aloud.
        return tuple(one for one in controls if isinstance(one, Menu) or one[0].enabled)
    return controls


def beside_more(scene: Scene[View]) -> Row:
    return (_pass(scene),) if scene.my_turn and scene.view.phase is Phase.PURPLE else ()


def walks(view: View) -> tuple[Walk, ...]:
    return track.walks(view.track, view.mover, view.dice, view.walked)


def best_places(view: View) -> list[Place]:
    """Those on offer that cost least. They are all in one row."""
    assert view.lifted
    places, points_at = photo.places(view.components, view.photo, view.lifted), view.components.points_at
    return [place for place in places if points_at(place) == min(map(points_at, places))]


def _public(scene: Scene[View]) -> Controls:
    view, words = scene.view, scene.words
    if view.phase is Phase.WALK:
        return tuple(_dice(scene))
    if view.phase is Phase.STAND:
        return _places(scene)
    if view.phase is Phase.PURPLE:
        return (Button(words("Play a purple card"), scene.pick_id(HAND), ButtonStyle.primary),), (
            _pass(scene),
        )
    play = Button(words("Play a green card"), scene.pick_id(HAND), ButtonStyle.primary)
    return (play,), _spacer(scene, words("Then pick a pawn"))


def _greyed(scene: Scene[View], control: Row | Menu) -> Row:
    if isinstance(control, Menu):
        return _spacer(scene, control.placeholder)
    return tuple(button._replace(style=ButtonStyle.secondary, enabled=False) for button in control)


def _spacer(scene: Scene[View], label: str) -> Row:
    """A row that has nothing to offer at the moment. A message has one at most."""
    return (Button(label, scene.pick_id("-"), enabled=False),)


def _dice(scene: Scene[View]) -> Iterator[Row]:
    """A row a die, with a button a pawn. A die keeps its row when the other has been used."""
    view, words = scene.view, scene.words
    first, second = view.news[-1].dice
    # Of equal dice, the first row's is used first.
    is_open = (
        first in view.dice and (first != second or view.walked is None),
        second in view.dice and (first != second or view.walked is not None),
    )
    for die, is_usable in zip((first, second), is_open, strict=True):
        if is_usable:
            yield _walk_buttons(scene, [walk for walk in walks(view) if walk.die == die])
        elif view.walked is None:
            yield _spacer(scene, words("🎲 The other {die} comes next", die=die))
        else:
            yield _spacer(scene, words("🎲 The {die} is used", die=die))


def _walk_buttons(scene: Scene[View], row: list[Walk]) -> Row:
    if scene.as_text:
        return tuple(_move_button(scene, outcomes.walk_in_words(scene, walk), walk) for walk in row)
    signs = [outcomes.walk_in_signs(scene.view, walk) for walk in row]
    if sum(len(label) >= _LONG_WALK for label in signs) == PAWNS:
        # Three long labels would wrap on a phone, so they get a narrower arrow.
        signs = [label.replace("→", "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}") for label in signs]
    return tuple(_move_button(scene, label, walk) for label, walk in zip(signs, row, strict=True))


def _places(scene: Scene[View]) -> Controls:
    """The best places as buttons, and all of them in a menu."""
    view, words = scene.view, scene.words
    assert view.lifted
    buttons = tuple(
        _move_button(scene, _place_label(scene, place), Stand(place), ButtonStyle.success)
        for place in best_places(view)[:_PLACE_BUTTONS]
    )
    entries = tuple(
        Entry(outcomes.place(scene, place), playing(Stand(place)))
        for place in photo.places(view.components, view.photo, view.lifted)
    )
    return buttons, Menu(scene.pick_id(""), words("All places you can pick"), entries)


def _place_label(scene: Scene[View], place: Place) -> str:
    if scene.as_text:
        # Translators: A button. {place} reads "#5 in row 2, 2 points".
        return scene.words("Take {place}", place=outcomes.place(scene, place))
    return labels.place(place, scene.words)


def _pass(scene: Scene[View]) -> Button:
    words = scene.words
    label = words("Play no card") if scene.as_text else words.in_context("play no card", "Pass")
    return _move_button(scene, label, Pass(), ButtonStyle.secondary)


def _purple(scene: Scene[View]) -> Controls:
    """A button a card, and the pawns for the chosen one. The strongest is chosen to begin with."""
    view, words = scene.view, scene.words
    held = list(dict.fromkeys(view.components.of_deck(Deck.PURPLE, view.hand)))
    chosen = chosen_card(scene) or ChosenCard(held[-1])

    def button(card: Card) -> Button:
        if scene.as_text:
            label = words("Pick the card {card}", card=labels.card(card, words))
        elif len(held) <= 2:
            label = labels.card(card, words)
        else:
            label = f"\N{MINUS SIGN}{view.components.cards[card].steps}"
        style = ButtonStyle.primary if card is chosen.card else ButtonStyle.secondary
        return Button(label, scene.pick_id(ChosenCard(card).text), style)

    entries = tuple(
        Entry(outcomes.purple(scene, action), chosen.text + playing(action))
        for action in scene.legal
        if isinstance(action, PlayPurple) and action.card is chosen.card
    )
    steps = view.components.cards[chosen.card].steps
    title = words.plural("Pick who goes {n} step back", "Pick who goes {n} steps back", steps)
    return tuple(map(button, held)), Menu(scene.pick_id(""), title, entries)


def _green(scene: Scene[View]) -> Controls:
    """Two menus, since a hand may hold nine kinds of card and the photo a dozen pawns."""
    view, words, chosen = scene.view, scene.words, chosen_card(scene)
    held = dict.fromkeys(view.components.of_deck(Deck.GREEN, view.hand))
    entries = tuple(_card_entry(scene, card) for card in held)
    if chosen is None:
        pawns = _spacer(scene, words("Then pick a pawn"))
        return Menu(scene.pick_id(""), words("Pick a card"), entries), pawns
    title = words("Card: {card}", card=labels.card(chosen.card, words))
    second = _trades(scene, chosen) if chosen.card is Card.TRADE else _targets(scene, chosen)
    return Menu(scene.pick_id(""), title, entries), second


def _card_entry(scene: Scene[View], card: Card) -> Entry:
    words, points = scene.words, scene.view.components.cards[card].points
    name = labels.card(card, words)
    # Translators: A menu entry. The card's points count against a player who keeps it.
    label = words.plural("{card} (saves {n} point)", "{card} (saves {n} points)", points, card=name)
    value = playing(PlayGreen(card)) if card is Card.POSE else ChosenCard(card).text
    return Entry(label, value, labels.effect(card, words))


def _trades(scene: Scene[View], chosen: ChosenCard) -> Menu:
    """The partners or, once one is chosen, the cards to give."""
    view, words, entries = scene.view, scene.words, []
    trades = [action for action in scene.legal if isinstance(action, Trade)]
    if chosen.detail is not None:
        for trade in (trade for trade in trades if trade.partner == chosen.detail):
            gift, points = labels.card(trade.gift, words), view.components.cards[trade.gift].points
            label = words.plural("Give {card} ({n} point)", "Give {card} ({n} points)", points, card=gift)
            entries.append(Entry(label, playing(trade)))
        return Menu(scene.pick_id(chosen.text), words("Pick the card to give"), tuple(entries))
    for seat in dict.fromkeys(trade.partner for trade in trades):
        name, held = outcomes.player(scene, seat), view.hands[seat].green
        label = words.plural(
            "{name}, who has {n} green card", "{name}, who has {n} green cards", held, name=name
        )
        entries.append(Entry(label, ChosenCard(Card.TRADE, seat).text.removeprefix(chosen.text)))
    entries.append(Entry(words("Nobody: just play the card"), playing(PlayGreen(Card.TRADE))))
    return Menu(scene.pick_id(chosen.text), words("Pick a player"), tuple(entries))


def _targets(scene: Scene[View], chosen: ChosenCard) -> Menu:
    card, first = chosen.card, chosen.detail

    def value(place: Place) -> str:
        if first is not None:
            return playing(PlayGreen(card, tuple(sorted((first, place)))))
        if card is Card.SWITCH:
            return ChosenCard(card, place).text.removeprefix(card)
        return playing(PlayGreen(card, (place,)))

    entries = tuple(
        Entry(outcomes.green(scene, card, place, first), value(place))
        for seat in range(len(scene.players))
        for place in photo.pawns(scene.view.photo, seat)
        if place != first
    )
    title = scene.words("Pick a pawn") if first is None else scene.words("Pick the other pawn")
    return Menu(scene.pick_id(chosen.text), title, entries)


def _move_button(
    scene: Scene[View], label: str, action: Action, style: ButtonStyle = ButtonStyle.primary
) -> Button:
    return Button(label, scene.move_id(write(action)), style)
