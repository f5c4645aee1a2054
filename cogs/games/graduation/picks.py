"""The taps on the way to an action. Their texts are in released component ids."""

from collections.abc import Iterator
from dataclasses import dataclass

from cogs.screens.presenter import Pick, Scene
from engines.graduation.actions import Action, PlayGreen, PlayPurple, Stand, Trade, Walk, write
from engines.graduation.components import Card
from engines.graduation.view import View

HAND = "hand"
"""The pick that opens a player's hand from the board."""


@dataclass(frozen=True)
class ChosenCard:
    """A card that is half played."""

    card: Card
    detail: int | None = None
    """A switch's first place, or a trade's partner."""

    @property
    def text(self) -> str:
        return self.card if self.detail is None else f"{self.card}/{self.detail}"


def leading_to(action: Action) -> Iterator[Pick]:
    if isinstance(action, Walk):
        return
    if not isinstance(action, Stand):
        yield Pick(HAND)
    steps = _steps(action)
    yield from (Pick(step.text) for step in steps)
    for menu in [step.text for step in steps] or [""]:
        yield Pick(menu + playing(action), final=True)


def chosen_card(scene: Scene[View]) -> ChosenCard | None:
    """How far the reader has got with playing a card on this message."""
    steps = (step for action in scene.legal for step in _steps(action))
    return next((step for step in steps if step.text == scene.draft), None)


def playing(action: Action) -> str:
    """The value of the menu entry that plays an action. It is added to the text of the menu's own pick."""
    return f"={write(action)}"


def _steps(action: Action) -> tuple[ChosenCard, ...]:
    """What may be chosen before an action's last tap. A switch can begin with either of its pawns."""
    match action:
        case PlayGreen(Card.SWITCH, pawns):
            return ChosenCard(Card.SWITCH), *(ChosenCard(Card.SWITCH, pawn) for pawn in pawns)
        case PlayGreen(card, (_,)) | PlayGreen(Card.TRADE as card) | PlayPurple(card):
            return (ChosenCard(card),)
        case Trade(partner):
            return ChosenCard(Card.TRADE), ChosenCard(Card.TRADE, partner)
    return ()
