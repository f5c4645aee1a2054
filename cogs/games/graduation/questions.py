"""The text above the controls: who is waited for, and what they have to choose."""

from cogs.games.graduation.controls import ChosenCard, chosen_card
from cogs.screens.presenter import Scene
from cogs.screens.text import lines, small
from engines.graduation.components import Card
from engines.graduation.photo import Cause, Lifted
from engines.graduation.view import Phase, View
from render.graduation import labels
from words import mark

_FIRST_QUESTIONS = {
    # Translators: {card} is the name of the green card that the player has just chosen.
    Card.BACK_ONE: mark("**{card}:** a pawn goes one row back. Whose?"),
    Card.BACK_TWO: mark("**{card}:** a pawn goes two rows back. Whose?"),
    Card.FORWARD_ONE: mark("**{card}:** a pawn goes one row forward. Whose?"),
    Card.FORWARD_TWO: mark("**{card}:** a pawn goes two rows forward. Whose?"),
    Card.SWITCH: mark("**{card}:** two pawns change places. Which?"),
    Card.MAKE_SPACE: mark("**{card}:** all pawns around one move away. Around whom?"),
    Card.BEST_FRIEND: mark("**{card}:** a pawn moves next to one of its colour. Whose?"),
    Card.TRADE: mark("**{card}:** give a green card for a random one. With whom?"),
}
_WHY_YOUR_PAWN = {
    # Translators: Follows "Pick a place:".
    Cause.ARRIVE: mark("your pawn has reached school."),
    # Translators: Follows "Pick a place:".
    Cause.BACK_ONE: mark("your pawn from {place} has to go one row back."),
    # Translators: Follows "Pick a place:".
    Cause.BACK_TWO: mark("your pawn from {place} has to go two rows back."),
    # Translators: Follows "Pick a place:".
    Cause.FORWARD_ONE: mark("your pawn from {place} goes one row forward."),
    # Translators: Follows "Pick a place:".
    Cause.FORWARD_TWO: mark("your pawn from {place} goes two rows forward."),
    # Translators: Follows "Pick a place:".
    Cause.BEST_FRIEND: mark("your pawn from {place} joins its best friend."),
    # Translators: Follows "Pick a place:".
    Cause.PUSHED: mark("your pawn from {place} was pushed out."),
    # Translators: Follows "Pick a place:".
    Cause.OUSTED: mark("your pawn from {place} was ousted by a best friend."),
    # Translators: Follows "Pick a place:".
    Cause.MAKE_SPACE: mark("your pawn from {place} has to make space."),
}
_WHY_THEIR_PAWN = {
    # Translators: Follows "Pick a place:".
    Cause.ARRIVE: mark("{name}'s pawn has reached school."),
    # Translators: Follows "Pick a place:".
    Cause.BACK_ONE: mark("{name}'s pawn from {place} has to go one row back."),
    # Translators: Follows "Pick a place:".
    Cause.BACK_TWO: mark("{name}'s pawn from {place} has to go two rows back."),
    # Translators: Follows "Pick a place:".
    Cause.FORWARD_ONE: mark("{name}'s pawn from {place} goes one row forward."),
    # Translators: Follows "Pick a place:".
    Cause.FORWARD_TWO: mark("{name}'s pawn from {place} goes two rows forward."),
    # Translators: Follows "Pick a place:".
    Cause.BEST_FRIEND: mark("{name}'s pawn from {place} joins its best friend."),
    # Translators: Follows "Pick a place:".
    Cause.PUSHED: mark("{name}'s pawn from {place} was pushed out."),
    # Translators: Follows "Pick a place:".
    Cause.OUSTED: mark("{name}'s pawn from {place} was ousted by a best friend."),
    # Translators: Follows "Pick a place:".
    Cause.MAKE_SPACE: mark("{name}'s pawn from {place} has to make space."),
}


def question(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.chooser is None:
        return ""
    if view.lifted:
        advice = words("The fewest points win, so the front row is best.")
        return lines(_which_place(scene, view.lifted), small(advice))
    if not scene.my_turn:
        return _waiting(scene, scene.named(view.chooser))
    ends_the_game = view.phase is Phase.GREEN and view.hands[view.chooser].green == 1
    warning = words("It's your last one, so it ends the game.") if ends_the_game else ""
    chosen = chosen_card(scene) if view.phase is Phase.GREEN else None
    return lines(_about_card(scene, chosen) if chosen else _your_turn(scene), small(warning))


def _waiting(scene: Scene[View], name: str) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.PURPLE:
        return words("Waiting for {name} to play a purple card or pass.", name=name)
    if view.phase is Phase.GREEN:
        return words("Waiting for {name} to play a green card.", name=name)
    if view.walked is None:
        # Translators: {dice} is the roll, such as "2 and 5".
        return words("Waiting for {name} to move pawns by {dice}.", name=name, dice=_dice(scene))
    return words("Waiting for {name} to move another pawn by {die}.", name=name, die=_dice(scene))


def _your_turn(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    if view.phase is Phase.PURPLE:
        return words("**Your turn** to play a purple card or pass.")
    if view.phase is Phase.GREEN:
        return words("**Your turn** to play a green card.")
    if view.walked is None:
        # Translators: {dice} is the roll, such as "2 and 5".
        return words("**Your turn** to move pawns by {dice}.", dice=_dice(scene))
    return words("**Your turn** to move another pawn by {die}.", die=_dice(scene))


def _dice(scene: Scene[View]) -> str:
    return scene.words.all_of(f"**{die}**" for die in scene.view.dice)


def _about_card(scene: Scene[View], chosen: ChosenCard) -> str:
    """The next question about a green card that the reader has chosen."""
    words, card, detail = scene.words, chosen.card, chosen.detail
    name = labels.card(card, words)
    if detail is None:
        return words(_FIRST_QUESTIONS[card], card=name)
    if card is Card.TRADE:
        return words("**{card}:** which card do you give to {name}?", card=name, name=scene.named(detail))
    place = labels.place(detail, words)
    return words("**{card}:** who changes places with the pawn at {place}?", card=name, place=place)


def _which_place(scene: Scene[View], lifted: Lifted) -> str:
    words = scene.words
    reasons = _WHY_YOUR_PAWN if scene.is_reader(lifted.owner) else _WHY_THEIR_PAWN
    place = "" if lifted.origin is None else labels.place(lifted.origin, words)
    reason = words(reasons[lifted.errand], name=scene.named(lifted.owner), place=place)
    if scene.my_turn:
        # Translators: {reason} is a sentence such as "your pawn has reached school."
        return words("**Pick a place:** {reason}", reason=reason)
    # Translators: {reason} is a sentence such as "Ann's pawn has reached school."
    return words(
        "Waiting for {name} to pick a place: {reason}", name=scene.named(lifted.chooser), reason=reason
    )
