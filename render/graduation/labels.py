"""What messages and pictures call the game's cards, spaces and places."""

from collections import Counter
from collections.abc import Iterable

from engines.graduation.components import START, Card, Components, Place, Space
from words import Words, mark

TITLE = mark("Graduation Photo Finish")

_CARD_NAMES = {
    Card.P1: mark("1 step back"),
    Card.P2: mark("2 steps back"),
    Card.P3: mark("3 steps back"),
    Card.P4: mark("4 steps back"),
    Card.P5: mark("5 steps back"),
    # Translators: A card's name, in two short words at most. A pawn goes one row back in the class photo.
    Card.BACK_ONE: mark("Back one"),
    Card.BACK_TWO: mark("Back two"),
    # Translators: A card's name, in two short words at most. A pawn goes one row forward in the class photo.
    Card.FORWARD_ONE: mark("Forward one"),
    Card.FORWARD_TWO: mark("Forward two"),
    # Translators: A card's name. Two pawns change places.
    Card.SWITCH: mark("Switch"),
    # Translators: A card's name. All pawns around one move away.
    Card.MAKE_SPACE: mark("Make space"),
    # Translators: A card's name. A pawn moves next to one of its colour.
    Card.BEST_FRIEND: mark("Best friend"),
    # Translators: A card's name. Two players exchange a card.
    Card.TRADE: mark("Trade"),
    # Translators: A card's name: posing for a photo. The card does nothing.
    Card.POSE: mark("Pose"),
}
_EFFECTS = {
    # Translators: What a green card does, in 45 letters or so.
    Card.BACK_ONE: mark("A pawn goes one row back."),
    Card.BACK_TWO: mark("A pawn goes two rows back."),
    Card.FORWARD_ONE: mark("A pawn goes one row forward."),
    Card.FORWARD_TWO: mark("A pawn goes two rows forward."),
    Card.SWITCH: mark("Two pawns change places."),
    Card.MAKE_SPACE: mark("All pawns around one move away."),
    Card.BEST_FRIEND: mark("A pawn goes next to one of its colour."),
    Card.TRADE: mark("Give a green card, get a random one."),
    Card.POSE: mark("Nothing happens."),
}


def effect(green: Card, words: Words) -> str:
    return words(_EFFECTS[green])


def card(which: Card, words: Words) -> str:
    return words(_CARD_NAMES[which])


def cards(held: Iterable[Card], words: Words) -> str:
    """Each name once, with its number of copies: "Back one, Pose \N{MULTIPLICATION SIGN}2"."""
    return words.listed(
        card(which, words) + (f" \N{MULTIPLICATION SIGN}{copies}" if copies > 1 else "")
        for which, copies in Counter(held).items()
    )


def place(which: Place, words: Words) -> str:
    """Places are numbered, since letters would be mistaken for the initials on the gowns."""
    # Translators: A numbered place in the class photo. Four characters at most.
    return words.in_context("place in the photo", "#{number}", number=which + 1)


def space(components: Components, number: Space, words: Words) -> str:
    if number == START:
        # Translators: Where pawns start. It stands where a space's number would: "from home to 3".
        return words.in_context("space on the road", "home")
    if number == components.school:
        # Translators: Where pawns arrive. It stands where a space's number would: "from 23 to school".
        return words.in_context("space on the road", "school")
    return str(number)


def points(count: int, words: Words) -> str:
    return words.plural("{n} point", "{n} points", count)


def resigned(words: Words) -> str:
    return words.in_context("beside a player's name", "has left")
