"""What each option leads to, as the label of its button or menu entry."""

from cogs.games.graduation import names
from cogs.screens.presenter import Scene
from engines.contract import Seat
from engines.graduation import photo, track
from engines.graduation.actions import PlayPurple, Walk
from engines.graduation.components import Card, Deck, Place, Space
from engines.graduation.photo import Cause
from engines.graduation.view import View
from render.graduation import labels
from render.kit.names import plain_name, shortened
from words import mark

DRAWS = {Deck.GREEN: "📷", Deck.PURPLE: "⚡️"}
BLOCKED = "⛔"

# By whether a block cuts the move short, and by the card that the pawn's owner would get.
_ON_THE_ROAD = {
    # Translators: {move} reads "Move from 1 to 3 with the 2", or "Bob from 10 back to 8".
    (False, Deck.GREEN): mark("{move}, gets a green card"),
    (False, Deck.PURPLE): mark("{move}, gets a purple card"),
    (True, None): mark("{move}, stops at a block"),
    (True, Deck.GREEN): mark("{move}, stops at a block, gets a green card"),
    (True, Deck.PURPLE): mark("{move}, stops at a block, gets a purple card"),
}


def walk_in_signs(view: View, walk: Walk) -> str:
    """Short enough for three buttons side by side: "3→8📷"."""
    end, blocked = track.landing(view.components, view.track, walk.space, walk.die)
    deck = view.draw_at(end)
    return names.stretch(view, walk.space, end) + (DRAWS[deck] if deck else BLOCKED if blocked else "")


def walk_in_words(scene: Scene[View], walk: Walk) -> str:
    view, words = scene.view, scene.words
    end, blocked = track.landing(view.components, view.track, walk.space, walk.die)
    origin, goal = (labels.space(view.components, space, words) for space in (walk.space, end))
    move = words("Move from {origin} to {end} with the {die}", die=walk.die, origin=origin, end=goal)
    return _on_the_road(scene, move, end, blocked)


def purple(scene: Scene[View], action: PlayPurple) -> str:
    view, words = scene.view, scene.words
    steps = view.components.cards[action.card].steps
    end, blocked = track.landing(view.components, view.track, action.space, -steps)
    name, goal = player(scene, action.seat), labels.space(view.components, end, words)
    # Translators: A menu entry that sends a player's pawn back: "🔵 Bob from 10 back to 8".
    move = words("{name} from {origin} back to {end}", name=name, origin=action.space, end=goal)
    return _on_the_road(scene, move, end, blocked)


def place(scene: Scene[View], goal: Place) -> str:
    """For the pawn that needs one."""
    view, words, lifted = scene.view, scene.words, scene.view.lifted
    assert lifted
    number, points = labels.place(goal, words), labels.points(view.components.points_at(goal), words)
    label = words(
        "{place} in row {row}, {points}", place=number, row=view.components.row_of(goal), points=points
    )
    other = view.photo[goal]
    if other is None:
        # Translators: {place} reads "#5 in row 2, 2 points".
        return words("{place}: stay there", place=label) if goal == lifted.origin else label
    if lifted.errand is Cause.FORWARD_ONE:
        # Translators: {place} reads "#5 in row 2, 2 points".
        return words("{place}: change places with {name}", place=label, name=player(scene, other))
    # Translators: {place} reads "#5 in row 2, 2 points".
    return words("{place}: push {name} away", place=label, name=player(scene, other))


def green(scene: Scene[View], card: Card, target: Place, first: Place | None) -> str:
    """A pawn, and what the card would do to it. `first` is the pawn that a switch has begun with."""
    view, words, row_of = scene.view, scene.words, scene.view.components.row_of
    owner = view.photo[target]
    assert owner is not None
    # Translators: A pawn in the class photo: "🔵 Bob at #1".
    pawn = words("{name} at {place}", name=player(scene, owner), place=labels.place(target, words))
    if card is not Card.SWITCH:
        return _effect(scene, card, target, pawn)
    if first is None:
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}, row {row}", pawn=pawn, row=row_of(target))
    # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
    return words("{pawn}: row {origin} to row {end}", pawn=pawn, origin=row_of(target), end=row_of(first))


def player(scene: Scene[View], seat: Seat) -> str:
    is_reader = scene.is_reader(seat)
    name = (
        scene.words.in_context("in place of a name", "You")
        if is_reader
        else plain_name(shortened(scene.players[seat].name))
    )
    return names.with_dot(scene, seat, name)


def _on_the_road(scene: Scene[View], move: str, end: Space, blocked: bool) -> str:
    outcome = _ON_THE_ROAD.get((blocked, scene.view.draw_at(end)))
    return scene.words(outcome, move=move) if outcome else move


def _effect(scene: Scene[View], card: Card, target: Place, pawn: str) -> str:
    view, words, components = scene.view, scene.words, scene.view.components
    after, lifted = photo.play_card(components, view.photo, card, target)
    if lifted is None:
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: nothing happens", pawn=pawn)
    if card is Card.MAKE_SPACE:
        crowd = (near for near in components.around(target) if view.photo[near] is not None)
        moved = words.listed(labels.place(near, words) for near in crowd)
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: moves {places} away", pawn=pawn, places=moved)
    places = photo.places(components, after, lifted)
    row = words.one_of(dict.fromkeys(str(components.row_of(goal)) for goal in places))
    if after[places[0]] is None:
        if places == (target,):
            # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
            return words("{pawn}: stays", pawn=pawn)
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: to row {row}", pawn=pawn, row=row)
    if card is Card.FORWARD_ONE:
        # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
        return words("{pawn}: to row {row}, changes places", pawn=pawn, row=row)
    # Translators: A menu entry. {pawn} reads "🔵 Bob at #1".
    return words("{pawn}: to row {row}, pushes a pawn", pawn=pawn, row=row)
