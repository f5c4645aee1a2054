"""Buttons and menus. Each says what it leads to.

Walks and places are one tap, and the same on the board as in private. A card takes several picks:
the hand, then the card, then what it is played on.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from discord import ButtonStyle

from cogs.screens.presenter import Pick, Scene
from cogs.screens.screen import Button, Entry, Menu, Row, rows
from engines.contract import Seat
from engines.graduation import photo, track
from engines.graduation.actions import Action, Pass, PlayGreen, PlayPurple, Stand, Trade, Walk, write
from engines.graduation.components import Card, Deck, Place, Space
from engines.graduation.photo import Cause
from engines.graduation.view import Phase, View
from render.graduation import labels
from words import mark

Controls: TypeAlias = tuple[Row | Menu, ...]

SEAT_EMOJI = ("🔴", "🔵", "🟡", "🟣")
"""In the order of the seats' colours."""

_HAND = "hand"
_LONGEST_NAME = 14

# By whether a block cuts the move short, and by what the pawn's owner would draw.
_OUTCOMES = {
    # Translators: A button. {move} reads "🎲2: 1 to 3".
    (False, Deck.GREEN): mark("{move}, draws green"),
    # Translators: A button. {move} reads "🎲2: 1 to 3".
    (False, Deck.PURPLE): mark("{move}, draws purple"),
    # Translators: A button. {move} reads "🎲2: 1 to 3".
    (True, None): mark("{move} (stops at a block)"),
    # Translators: A button. {move} reads "🎲2: 1 to 3".
    (True, Deck.GREEN): mark("{move} (stops at a block), draws green"),
    # Translators: A button. {move} reads "🎲2: 1 to 3".
    (True, Deck.PURPLE): mark("{move} (stops at a block), draws purple"),
}


@dataclass(frozen=True)
class ChosenCard:
    """A card that is half played."""

    card: Card
    detail: int | None = None
    """A switch's first place, or a trade's partner."""

    @property
    def text(self) -> str:
        return self.card if self.detail is None else f"{self.card}/{self.detail}"


def offered(scene: Scene[View]) -> Controls:
    view, words = scene.view, scene.words
    if view.chooser is None or not (scene.seat is None or scene.my_turn):
        return ()
    if view.phase is Phase.WALK:
        return _walks(scene)
    if view.phase is Phase.STAND:
        return _places(scene)
    if view.phase is Phase.PURPLE:
        keep = _move_button(scene, words.in_context("play no card", "Pass"), Pass(), ButtonStyle.secondary)
        if scene.seat is None:
            return ((_pick_button(scene, words("Play a purple card"), _HAND), keep),)
        return (*_purple_menus(scene), (keep,))
    return (
        ((_pick_button(scene, words("Play a green card"), _HAND),),) if scene.seat is None else _green(scene)
    )


def picks(action: Action) -> Iterator[Pick]:
    """Every pick on the way to an action."""
    if isinstance(action, Walk | Stand):
        return
    yield Pick(_HAND)
    steps = _steps(action)
    yield from (Pick(step.text) for step in steps)
    # A trade ends in a button, which is a plain move. The other cards end in a menu's entry.
    if not isinstance(action, Trade):
        yield from (Pick(step.text + _playing(action), final=True) for step in steps)


def chosen_card(scene: Scene[View]) -> ChosenCard | None:
    """How far the reader has got with playing a card on this message."""
    steps = (step for action in scene.legal for step in _steps(action))
    return next((step for step in steps if step.text == scene.draft), None)


def walk_label(scene: Scene[View], walk: Walk) -> str:
    view, words = scene.view, scene.words
    end, blocked = track.landing(view.components, view.track, walk.space, walk.die)
    origin, goal = (labels.space(view.components, space, words) for space in (walk.space, end))
    # Translators: A button that moves a pawn by one die: "🎲3: home to 3".
    move = words("🎲{die}: {origin} to {end}", die=walk.die, origin=origin, end=goal)
    return _with_outcome(scene, move, end, blocked)


def purple_menu_title(scene: Scene[View], card: Card) -> str:
    steps = scene.view.components.cards[card].steps
    return scene.words.plural("Send a pawn {n} step back", "Send a pawn {n} steps back", steps)


def _with_outcome(scene: Scene[View], move: str, end: Space, blocked: bool) -> str:
    outcome = _OUTCOMES.get((blocked, scene.view.draw_at(end)))
    return scene.words(outcome, move=move) if outcome else move


def _walks(scene: Scene[View]) -> Controls:
    """A row of buttons a pawn, or one row for all once a single die is left."""
    view = scene.view
    walks = track.walks(view.track, view.mover, view.dice, view.walked)
    buttons = (_move_button(scene, walk_label(scene, walk), walk) for walk in walks)
    return rows(buttons, 2 if len(set(view.dice)) == 2 else 3)


def _places(scene: Scene[View]) -> Controls:
    """A button for each place on offer, laid out as in the photo. The cheapest are green."""
    view, components = scene.view, scene.view.components
    assert view.lifted
    places = photo.places(components, view.photo, view.lifted)

    def button(place: Place) -> Button:
        best = components.points_at(place) == min(map(components.points_at, places))
        style = ButtonStyle.success if best else ButtonStyle.secondary
        return _move_button(scene, _place_label(scene, place), Stand(place), style)

    return tuple(
        row
        for number in range(components.back_row, 0, -1)
        for row in rows(button(place) for place in places if components.row_of(place) == number)
    )


def _place_label(scene: Scene[View], place: Place) -> str:
    view, words, lifted = scene.view, scene.words, scene.view.lifted
    assert lifted
    label = f"{labels.place(place, words)} · {labels.points(view.components.points_at(place), words)}"
    other = view.photo[place]
    if other is None:
        # Translators: A button. {place} reads "#5 · 2 pts".
        return words("{place}, stays", place=label) if place == lifted.origin else label
    name = _short_name(scene, other)
    if lifted.errand is Cause.FORWARD_ONE:
        # Translators: A button. {place} reads "#5 · 2 pts".
        return words("{place}, swaps with {name}", place=label, name=name)
    if lifted.errand is Cause.BEST_FRIEND:
        # Translators: A button. {place} reads "#5 · 2 pts".
        return words("{place}, ousts {name}", place=label, name=name)
    # Translators: A button. {place} reads "#5 · 2 pts".
    return words("{place}, pushes {name}", place=label, name=name)


def _purple_menus(scene: Scene[View]) -> Iterable[Menu]:
    """A menu a card, since all cards on all pawns would be too many entries for one."""
    view = scene.view
    for card in dict.fromkeys(view.components.of_deck(Deck.PURPLE, view.hand)):
        entries = tuple(
            Entry(_purple_label(scene, action), _playing(action))
            for action in scene.legal
            if isinstance(action, PlayPurple) and action.card is card
        )
        yield Menu(scene.pick_id(ChosenCard(card).text), purple_menu_title(scene, card), entries)


def _purple_label(scene: Scene[View], action: PlayPurple) -> str:
    view, words = scene.view, scene.words
    steps = view.components.cards[action.card].steps
    end, blocked = track.landing(view.components, view.track, action.space, -steps)
    name, goal = _coloured_name(scene, action.seat), labels.space(view.components, end, words)
    # Translators: A menu entry that sends a player's pawn back: "🔵 Bob from 10 to 8".
    move = words("{name} from {origin} to {end}", name=name, origin=action.space, end=goal)
    return _with_outcome(scene, move, end, blocked)


def _green(scene: Scene[View]) -> Controls:
    view, words = scene.view, scene.words
    chosen = chosen_card(scene)
    if chosen is None:
        held = dict.fromkeys(view.components.of_deck(Deck.GREEN, view.hand))
        return rows((_card_button(scene, card) for card in held), 3)
    back = _pick_button(scene, words("Other card"), _HAND, ButtonStyle.secondary)
    if chosen.card is Card.TRADE:
        decline = _move_button(
            scene, words("Discard it, no trade"), PlayGreen(Card.TRADE), ButtonStyle.secondary
        )
        return (*rows(_trades(scene, chosen.detail), 3), (back, decline))
    return (_targets(scene, chosen.card, chosen.detail), (back,))


def _card_button(scene: Scene[View], card: Card) -> Button:
    words, points = scene.words, scene.view.components.cards[card].points
    name = labels.card(card, words)
    no_partner = card is Card.TRADE and not any(isinstance(action, Trade) for action in scene.legal)
    if card is Card.POSE or no_partner:
        label = words.plural(
            "Discard {card} · sheds {n} pt", "Discard {card} · sheds {n} pts", points, card=name
        )
        return _move_button(scene, label, PlayGreen(card))
    # Translators: A button that plays a card, which rids the player of the card's penalty points.
    label = words.plural("{card} · sheds {n} pt", "{card} · sheds {n} pts", points, card=name)
    return _pick_button(scene, label, ChosenCard(card).text)


def _trades(scene: Scene[View], partner: Seat | None) -> Iterable[Button]:
    """A button for each partner or, once one is chosen, for each card to give."""
    view, words = scene.view, scene.words
    trades = [action for action in scene.legal if isinstance(action, Trade)]
    if partner is None:
        for seat in dict.fromkeys(trade.partner for trade in trades):
            name, held = _short_name(scene, seat), view.hands[seat].green
            # Translators: {n} is how many green cards the player holds.
            label = words.plural("{name} · holds {n} green", "{name} · holds {n} green", held, name=name)
            yield _pick_button(scene, label, ChosenCard(Card.TRADE, seat).text, emoji=SEAT_EMOJI[seat])
    for trade in trades:
        if trade.partner == partner:
            gift, points = labels.card(trade.gift, words), view.components.cards[trade.gift].points
            label = words.plural("Give {card} · {n} pt", "Give {card} · {n} pts", points, card=gift)
            yield _move_button(scene, label, trade)


def _targets(scene: Scene[View], card: Card, first: Place | None) -> Menu:
    """The pawns as a menu, since a dozen buttons would push the photo off a phone's screen."""
    view, words = scene.view, scene.words
    row_of = view.components.row_of

    def entry(seat: Seat, place: Place) -> Entry:
        # Translators: A pawn in the class photo: "🔵 Bob at #1".
        pawn = words("{name} at {place}", name=_coloured_name(scene, seat), place=labels.place(place, words))
        if card is not Card.SWITCH:
            return Entry(_effect(scene, card, place, pawn), _playing(PlayGreen(card, (place,))))
        if first is None:
            # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
            label = words("{pawn}, row {row}", pawn=pawn, row=row_of(place))
            return Entry(label, ChosenCard(card, place).text.removeprefix(card))
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        label = words("{pawn}: row {origin} to row {end}", pawn=pawn, origin=row_of(place), end=row_of(first))
        return Entry(label, _playing(PlayGreen(card, tuple(sorted((first, place))))))

    entries = tuple(
        entry(seat, place)
        for seat in range(len(scene.players))
        for place in photo.pawns(view.photo, seat)
        if place != first
    )
    placeholder = words("Pick a pawn") if first is None else words("Pick the other pawn")
    return Menu(scene.pick_id(ChosenCard(card, first).text), placeholder, entries)


def _effect(scene: Scene[View], card: Card, place: Place, pawn: str) -> str:
    """A menu entry: the pawn, and what the card would do to it."""
    view, words, components = scene.view, scene.words, scene.view.components
    after, lifted = photo.play_card(components, view.photo, card, place)
    if lifted is None:
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: no effect", pawn=pawn)
    if card is Card.MAKE_SPACE:
        crowd = (near for near in components.around(place) if view.photo[near] is not None)
        shooed = ", ".join(labels.place(near, words) for near in crowd)
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: shoos {places}", pawn=pawn, places=shooed)
    places = photo.places(components, after, lifted)
    row = words.one_of(dict.fromkeys(str(components.row_of(goal)) for goal in places))
    if after[places[0]] is None:
        if places == (place,):
            # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
            return words("{pawn}: stays", pawn=pawn)
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: to row {row}", pawn=pawn, row=row)
    if card is Card.FORWARD_ONE:
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: to row {row}, swaps", pawn=pawn, row=row)
    # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
    return words("{pawn}: to row {row}, pushes", pawn=pawn, row=row)


def _short_name(scene: Scene[View], seat: Seat) -> str:
    name = scene.players[seat].name
    return name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"


def _coloured_name(scene: Scene[View], seat: Seat) -> str:
    return f"{SEAT_EMOJI[seat]} {_short_name(scene, seat)}"


def _steps(action: Action) -> tuple[ChosenCard, ...]:
    """What may be chosen before an action's last tap. A switch can begin with either of its pawns."""
    match action:
        case PlayGreen(Card.SWITCH, pawns):
            return ChosenCard(Card.SWITCH), *(ChosenCard(Card.SWITCH, pawn) for pawn in pawns)
        case PlayGreen(card, (_,)) | PlayPurple(card):
            return (ChosenCard(card),)
        case Trade(partner):
            return ChosenCard(Card.TRADE), ChosenCard(Card.TRADE, partner)
    return ()


def _playing(action: Action) -> str:
    """The value of the menu entry that plays an action. It is added to the text of the menu's own pick."""
    return f"={write(action)}"


def _move_button(
    scene: Scene[View], label: str, action: Action, style: ButtonStyle = ButtonStyle.primary
) -> Button:
    return Button(label, scene.move_id(write(action)), style)


def _pick_button(
    scene: Scene[View],
    label: str,
    text: str,
    style: ButtonStyle = ButtonStyle.primary,
    emoji: str | None = None,
) -> Button:
    return Button(label, scene.pick_id(text), style, emoji)
