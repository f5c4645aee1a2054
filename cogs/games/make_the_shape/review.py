"""Make the Shape's part of a review: what sets two moves apart."""

from cogs.screens.presenter import Scene
from engines.make_the_shape.actions import Action, Call, Move
from engines.make_the_shape.comparison import nearest_card, points_of, rivals_claim
from engines.make_the_shape.deck import CARDS
from engines.make_the_shape.view import View
from render.make_the_shape.wording import card_name


def why_better(scene: Scene[View], made: Action, better: Action) -> str:
    view, words = scene.view, scene.words
    if isinstance(better, Call):
        card = card_name(CARDS[better.card], words)
        return words("A shape scores only if it is called, and {card} was the one to call.", card=card)
    if not (isinstance(made, Move) and isinstance(better, Move)):
        return ""
    if (more := points_of(better.claim) - points_of(made.claim)) > 0:
        return words.plural(
            "The better move scores {n} point more.", "The better move scores {n} points more.", more
        )
    allowed, still_allowed = rivals_claim(view, made), rivals_claim(view, better)
    if allowed and (still_allowed is None or still_allowed.points < allowed.points):
        return words("After the move played, the rival can claim {card}.", card=card_name(allowed, words))
    if nearer := nearest_card(view, made, better):
        card = card_name(nearer[0], words)
        return words.plural(
            "The better move gets nearer to {card}: {n} move is left.",
            "The better move gets nearer to {card}: {n} moves are left.",
            nearer[1],
            card=card,
        )
    if made.claim and not better.claim:
        return words("The claim could wait, and it takes useful cubes off the board.")
    return ""
