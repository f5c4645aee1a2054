"""The one line above the controls: who is waited for, and what they have to choose."""

from cogs.games.graduation import controls, names, outcomes
from cogs.games.graduation.picks import ChosenCard, chosen_card
from cogs.screens.presenter import Scene
from engines.graduation.components import Card
from engines.graduation.view import Phase, View
from render.graduation import labels
from words import mark

_FIRST_QUESTIONS = {
    # Translators: This and the other questions above the controls have one line, of about 32 letters.
    Card.BACK_ONE: mark("**Who goes one row back?**"),
    Card.BACK_TWO: mark("**Who goes two rows back?**"),
    Card.FORWARD_ONE: mark("**Who goes one row forward?**"),
    Card.FORWARD_TWO: mark("**Who goes two rows forward?**"),
    Card.SWITCH: mark("**Which two change places?**"),
    Card.MAKE_SPACE: mark("**Who gets space around them?**"),
    Card.BEST_FRIEND: mark("**Who goes next to their colour?**"),
    Card.TRADE: mark("**Who trades a card with you?**"),
}


def question(scene: Scene[View]) -> str:
    view = scene.view
    if view.chooser is None:
        return ""
    if scene.my_turn:
        return _to_reader(scene)
    name = names.with_dot(scene, view.chooser, scene.briefly(view.chooser))
    return _on_the_board(scene, name) if scene.seat is None else scene.words("Waiting for {name}.", name=name)


def _on_the_board(scene: Scene[View], name: str) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.WALK:
        # Translators: {dice} is the roll, such as "2 or 5".
        return words("{name}: move {dice}.", name=name, dice=_dice(scene))
    if view.phase is Phase.STAND:
        return words("{name}: pick a place.", name=name)
    if view.phase is Phase.PURPLE:
        return words("{name}: play a card?", name=name)
    return words("{name}: play a card.", name=name)


def _to_reader(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.WALK:
        return _which_walk(scene)
    if view.phase is Phase.STAND:
        best = controls.best_places(view)[0]
        row, points = view.components.row_of(best), view.components.points_at(best)
        # Translators: {points} is a number: the points that the places on the buttons cost.
        return words("**Pick a place.** Row {row} costs {points}.", row=row, points=points)
    if view.phase is Phase.PURPLE:
        return words("**Send a pawn back,** or pass.")
    if chosen := chosen_card(scene):
        return _about_card(scene, chosen)
    if view.hands[view.mover].green == 1:
        return words("**Your last card** ends the game.")
    return words("**Your turn:** play a green card.")


def _which_walk(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    signs = (outcomes.walk_in_signs(view, walk) for walk in controls.walks(view))
    if not scene.as_text and any(outcomes.BLOCKED in label for label in signs):
        return words("**Move.** ⛔ 3 pawns block the way.")
    if view.walked is None:
        # Translators: {dice} is the roll, such as "2 or 5".
        return words("**Your turn:** move by {dice}.", dice=_dice(scene))
    return words("**Move another pawn** by {die}.", die=_dice(scene))


def _dice(scene: Scene[View]) -> str:
    return scene.words.one_of(map(str, dict.fromkeys(scene.view.dice)))


def _about_card(scene: Scene[View], chosen: ChosenCard) -> str:
    """The next question about a green card that the reader has chosen."""
    words = scene.words
    if chosen.detail is None:
        return words(_FIRST_QUESTIONS[chosen.card])
    if chosen.card is Card.TRADE:
        return words("What do you give {name}?", name=scene.briefly(chosen.detail))
    return words("**Who changes places with {place}?**", place=labels.place(chosen.detail, words))
