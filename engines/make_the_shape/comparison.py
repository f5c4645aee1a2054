"""Facts that set one move apart from another, for hints and reviews."""

from engines.make_the_shape.actions import Claim, Move
from engines.make_the_shape.components import Card, Cells, placements
from engines.make_the_shape.deck import CARDS
from engines.make_the_shape.moves import completions, moved, steps
from engines.make_the_shape.view import View


def points_of(claim: Claim | None) -> int:
    return CARDS[claim.card].points if claim else 0


def rivals_claim(view: View, move: Move) -> Card | None:
    """The best public card that the rival can claim in reply."""
    own, rival = _cubes_after(view, move)
    cards = [card for card in view.public if not (move.claim and move.claim.card == card.id)]
    claimed = {
        claim.card
        for source, target in steps(rival, own, view.options.cubes)
        for claim in completions(moved(rival, source, target), target, cards)
    }
    return max((card for card in cards if card.id in claimed), key=lambda card: card.points, default=None)


def nearest_card(view: View, made: Move, better: Move) -> tuple[Card, int] | None:
    """Of the cards that need fewer moves after the better move, the one that needs fewest, and how many."""
    assert view.seat is not None
    after_made, after_better = _cubes_after(view, made), _cubes_after(view, better)
    cards = [card for card in view.cards(view.seat) if not (better.claim and better.claim.card == card.id)]
    needs = [(card, lacks(*after_better, card)) for card in cards]
    nearer = [(card, moves) for card, moves in needs if moves < lacks(*after_made, card)]
    return min(nearer, key=lambda one: (one[1], -one[0].points), default=None)


def lacks(own: Cells, rival: Cells, card: Card) -> int:
    """How many moves the card needs at the least. A shape that stands already takes two: out and back."""
    return min(
        ((cells & ~own).bit_count() or 2 for cells in placements(card.rows) if not cells & rival), default=9
    )


def _cubes_after(view: View, move: Move) -> tuple[Cells, Cells]:
    assert view.seat is not None
    own = moved(view.cubes[view.seat], move.source, move.target)
    return own & ~move.claim.cells if move.claim else own, view.cubes[1 - view.seat]
