"""The buttons and menus, and the picks that they stand for."""

from collections.abc import Mapping

from discord import ButtonStyle

from cogs.screens.presenter import Pick, Scene
from cogs.screens.screen import Button, Entry, Menu, Row, menus, rows
from engines.contract import Seat
from engines.make_the_shape.actions import Action, Call, Move, write
from engines.make_the_shape.components import BOARD, CELL_NAMES, SIDE, Cell, Throw
from engines.make_the_shape.moves import steps
from engines.make_the_shape.view import Claimed, View
from render.make_the_shape.wording import card_name
from words import mark

BACK, CALL = "back", "call"
CUBE_EMOJI = ("🟥", "🔷")
THROW_EMOJI = {Throw.ROCK: "✊", Throw.PAPER: "✋", Throw.SCISSORS: "✌️"}
_THROW_LABELS = {Throw.ROCK: mark("Rock"), Throw.PAPER: mark("Paper"), Throw.SCISSORS: mark("Scissors")}
_EMPTY = "▫️"
_ARROWS = {1: "➡️", -1: "⬅️", SIDE: "⬇️", -SIDE: "⬆️"}
_MOST_CLAIM_BUTTONS = 8


def picks(action: Action) -> tuple[Pick, ...]:
    """Lifting a cube shows on the board. Which shapes a move would make, and any call, stay private."""
    if isinstance(action, Throw):
        return ()
    if isinstance(action, Call):
        return Pick(CALL), Pick(write(Call(action.card)), final=True)
    landing = Pick(write(Move(action.source, action.target)), final=True)
    return (landing,) if action.source is None else (Pick(_lift(action.source), public=True), landing)


def _lift(cell: Cell) -> str:
    return f"lift {CELL_NAMES[cell]}"


def lifted_cube(scene: Scene[View]) -> Cell | None:
    """The cube that the mover has picked up to slide."""
    return next((cell for cell in BOARD if _lift(cell) == scene.draft), None)


def throw_buttons(scene: Scene[View]) -> Row:
    enabled = scene.seat is None or scene.my_turn
    return tuple(
        Button(scene.words(label), scene.move_id(throw), emoji=THROW_EMOJI[throw], enabled=enabled)
        for throw, label in _THROW_LABELS.items()
    )


def cell_buttons(scene: Scene[View], mover: Seat) -> tuple[Row, ...]:
    """A button a cell. They depend on public facts alone, so none tells what a move would make."""
    view, lifted = scene.view, lifted_cube(scene)
    possible = steps(view.cubes[mover], view.cubes[1 - mover], view.options.cubes)
    usable = scene.seat is None or scene.my_turn

    def button(cell: Cell) -> Button:
        owner = next((seat for seat, cubes in enumerate(view.cubes) if cubes >> cell & 1), None)
        if owner is not None:
            movable = usable and owner == mover and any(source == cell for source, _ in possible)
            choice = BACK if cell == lifted else _lift(cell)
            style = ButtonStyle.primary if cell == lifted else ButtonStyle.secondary
            return Button("", scene.pick_id(choice), style, CUBE_EMOJI[owner], movable)
        if lifted is not None and (lifted, cell) in possible:
            slide = scene.pick_id(write(Move(lifted, cell)))
            return Button("", slide, ButtonStyle.success, _ARROWS[cell - lifted])
        placeable = usable and lifted is None and (None, cell) in possible
        return Button("", scene.pick_id(write(Move(None, cell))), emoji=_EMPTY, enabled=placeable)

    return rows(map(button, BOARD), SIDE)


def call_button(scene: Scene[View]) -> Button:
    label = scene.words.in_context("name a shape that one has made", "Call")
    return Button(label, scene.pick_id(CALL), ButtonStyle.primary)


def card_buttons(scene: Scene[View]) -> tuple[Row, ...]:
    """The cards to call. They look alike whether or not the player has made them."""
    assert scene.seat is not None
    cards = (
        Button(card_name(card, scene.words), scene.pick_id(write(Call(card.id))), ButtonStyle.primary)
        for card in scene.view.cards(scene.seat)
    )
    return rows([*cards, _back_button(scene)], 2)


def claim_controls(
    scene: Scene[View], claims: Mapping[Action, Claimed], unclaimed: Action | None
) -> tuple[Row | Menu, ...]:
    """Numbered as in the picture. `unclaimed` is the move without a claim, if that is allowed."""
    words = scene.words
    entries = [
        Entry(f"{number}: {card_name(claim.card, words)} +{claim.card.points}", write(action))
        for number, (action, claim) in enumerate(claims.items(), start=1)
    ]
    last_row: Row = (_back_button(scene),)
    if unclaimed:
        last_row = (Button(words("Keep it secret"), scene.move_id(write(unclaimed))), *last_row)
    if len(entries) > _MOST_CLAIM_BUTTONS:
        return (*menus(scene.move_id(""), words("Claim a shape"), entries), last_row)
    buttons = (Button(entry.label, scene.move_id(entry.value), ButtonStyle.success) for entry in entries)
    return (*rows(buttons, 2), last_row)


def _back_button(scene: Scene[View]) -> Button:
    return Button(scene.words.in_context("drop a half-made move", "Back"), scene.pick_id(BACK))
