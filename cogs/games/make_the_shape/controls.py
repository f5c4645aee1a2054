"""The controls that are not the board: the throws, the cards to call and the shapes to claim."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.games.make_the_shape.picks import BACK, CALL
from cogs.screens.presenter import Scene
from cogs.screens.screen import Button, Entry, Menu, Row, menus
from engines.make_the_shape.actions import Action, Call, write
from engines.make_the_shape.components import SIDE, Throw
from engines.make_the_shape.view import Claimed, View
from render.make_the_shape.wording import card_name, cell_list
from words import mark
from words.punctuation import labelled

THROW_EMOJI = {Throw.ROCK: "✊", Throw.PAPER: "✋", Throw.SCISSORS: "✌️"}
THROW_LABELS = {Throw.ROCK: mark("Rock"), Throw.PAPER: mark("Paper"), Throw.SCISSORS: mark("Scissors")}


def throw_buttons(scene: Scene[View]) -> tuple[Row | Menu, ...]:
    enabled = scene.seat is None or scene.my_turn
    buttons = [
        Button(scene.words(label), scene.move_id(throw), ButtonStyle.primary, THROW_EMOJI[throw], enabled)
        for throw, label in THROW_LABELS.items()
    ]
    return _as_high_as_the_board(scene, [(button,) for button in buttons])


def call_button(scene: Scene[View]) -> Button:
    words = scene.words
    label = (
        words("Call a card") if scene.as_text else words.in_context("name a shape that one has made", "Call")
    )
    return Button(label, scene.pick_id(CALL), ButtonStyle.primary)


def back_button(scene: Scene[View]) -> Button:
    return Button(scene.words.in_context("drop a half-made move", "Back"), scene.pick_id(BACK))


def card_buttons(scene: Scene[View]) -> tuple[Row | Menu, ...]:
    """The cards to call. They look alike whether or not the player has made them."""
    assert scene.seat is not None
    buttons = []
    for card in scene.view.cards(scene.seat):
        name = card_name(card, scene.words)
        label = scene.words("Call {card}", card=name)
        buttons.append(Button(label, scene.pick_id(write(Call(card.id))), ButtonStyle.primary))
    return _as_high_as_the_board(scene, [(button,) for button in buttons])


def claim_controls(
    scene: Scene[View], claims: Mapping[Action, Claimed], unclaimed: Action | None
) -> tuple[Row | Menu, ...]:
    """Numbered as in the picture. `unclaimed` is the move without a claim, if that is allowed."""
    words = scene.words
    entries = [
        Entry(_claim_label(scene, number, claim), write(action), cell_list(claim.cells))
        for number, (action, claim) in enumerate(claims.items(), start=1)
    ]
    keep = [(Button(words("Keep it secret"), scene.move_id(write(unclaimed))),)] if unclaimed else []
    if len(entries) + len(keep) > SIDE:
        return _as_high_as_the_board(
            scene, [*menus(scene.move_id(""), words("Claim a shape"), entries), *keep]
        )
    buttons = [(Button(entry.label, scene.move_id(entry.value), ButtonStyle.success),) for entry in entries]
    return _as_high_as_the_board(scene, [*buttons, *keep])


def _claim_label(scene: Scene[View], number: int, claim: Claimed) -> str:
    card, points = card_name(claim.card, scene.words), claim.card.points
    if scene.as_text:
        cells = cell_list(claim.cells)
        return scene.words.plural(
            "Claim {card} on {cells} for {n} point",
            "Claim {card} on {cells} for {n} points",
            points,
            card=card,
            cells=cells,
        )
    if claim.was_secret:
        return scene.words("{number}: {card} +{points}, secret", number=number, card=card, points=points)
    return labelled(number, f"{card} +{points}", scene.words)


def _as_high_as_the_board(scene: Scene[View], controls: Sequence[Row | Menu]) -> tuple[Row | Menu, ...]:
    """Fills up with blank rows, so that nothing moves when these controls take the board's place."""
    blank = () if scene.as_text else range(len(controls), SIDE)
    return (*controls, *((scene.blank_button(row),) for row in blank))
