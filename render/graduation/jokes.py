"""The jokes on the cards."""

from engines.graduation.components import Card
from words import Words, mark

# What a card says as it is played. The turn's number picks among several.
_JOKES = {
    # Translators: A joke on a card.
    Card.P1: (mark("Your shoelaces are tied together"),),
    # Translators: A joke on a card.
    Card.P2: (mark("That puddle was deeper than it looked"),),
    # Translators: A joke on a card.
    Card.P3: (mark("A pigeon with perfect aim"),),
    # Translators: A joke on a card.
    Card.P4: (mark("The dog wants your homework after all"),),
    # Translators: A joke on a card.
    Card.P5: (mark("Still wearing pyjama trousers"),),
    # Translators: A joke on a card.
    Card.BACK_ONE: (mark("You grew taller overnight"),),
    # Translators: A joke on a card.
    Card.BACK_TWO: (mark("Your hair hides three people"),),
    # Translators: A joke on a card.
    Card.FORWARD_ONE: (mark("Bend your knees and look short"),),
    # Translators: A joke on a card.
    Card.FORWARD_TWO: (mark("My gran is paying for this photo"),),
    # Translators: A joke on a card.
    Card.SWITCH: (mark("The teacher mixed up your names"),),
    # Translators: A joke on a card.
    Card.MAKE_SPACE: (mark("Egg and garlic sandwich"),),
    # Translators: A joke on a card.
    Card.BEST_FRIEND: (mark("Not without my best friend"),),
    # Translators: A joke on a card.
    Card.TRADE: (mark("Swap you! It's a rare one, honest"),),
    Card.POSE: (
        # Translators: A joke on a card.
        mark("No bunny ears!"),
        # Translators: A joke on a card.
        mark("Spit out that gum!"),
        # Translators: A joke on a card.
        mark("Who blinked?"),
        # Translators: A joke on a card.
        mark("Hats on heads, please!"),
        # Translators: A joke on a card.
        mark("Hold that sneeze!"),
    ),
}


def joke(card: Card, turn: int, words: Words) -> str:
    text = words(_JOKES[card][turn % len(_JOKES[card])])
    # Translators: Your language's quotation marks.
    return words("“{joke}”", joke=text)
