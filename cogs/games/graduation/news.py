"""The text above the picture: the last turns, and the secrets that the reader may know."""

from collections.abc import Iterator

from cogs.screens.presenter import Scene
from cogs.screens.text import lines, small
from engines.graduation.components import Card
from engines.graduation.news import Played, TurnNews
from engines.graduation.view import View
from render.graduation import labels, news
from words import mark

# Turns without a choice play themselves, so a long run of them can lie between two taps.
_TURNS_TOLD = 5

# What a card says as it is played. The turn's number picks among several.
_JOKES = {
    # Translators: A joke on a card.
    Card.P1: (mark("Shoelace mutiny"),),
    # Translators: A joke on a card.
    Card.P2: (mark("That puddle was deeper than it looked"),),
    # Translators: A joke on a card.
    Card.P3: (mark("A pigeon with perfect aim"),),
    # Translators: A joke on a card.
    Card.P4: (mark("The dog wants your homework after all"),),
    # Translators: A joke on a card.
    Card.P5: (mark("Still wearing pyjama trousers"),),
    # Translators: A joke on a card.
    Card.BACK_ONE: (mark("Sudden growth spurt"),),
    # Translators: A joke on a card.
    Card.BACK_TWO: (mark("Your hairdo hides three people"),),
    # Translators: A joke on a card.
    Card.FORWARD_ONE: (mark("Bend your knees and look short"),),
    # Translators: A joke on a card.
    Card.FORWARD_TWO: (mark("My gran is paying for this photo"),),
    # Translators: A joke on a card.
    Card.SWITCH: (mark("The teacher mixed up your names"),),
    # Translators: A joke on a card.
    Card.MAKE_SPACE: (mark("Egg and garlic sandwich"),),
    # Translators: A joke on a card.
    Card.BEST_FRIEND: (mark("Not without my bestie"),),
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


def recent(scene: Scene[View]) -> str:
    view, words = scene.view, scene.words
    told = [" ".join(_turn(scene, turn)) for turn in view.news if turn.events][-_TURNS_TOLD:]
    if view.cheese is not None:
        told.append("📸 " + news.cheese(scene.named(view.cheese), words, emphasis="**"))
    elif view.stage == 2 and any(turn.dice for turn in view.news):
        told.append(words("🔔 Everybody has arrived. Time for the photo!"))
    elif not told and scene.prompt.turn == 0:
        told.append(news.opening(words))
    return lines(*told, *_own_secrets(scene), *_open_hands(scene))


def _turn(scene: Scene[View], turn: TurnNews) -> Iterator[str]:
    """An emoji, then a sentence an event. A card's joke follows the sentence that plays it."""
    words, names = scene.words, [scene.named(seat) for seat in range(len(scene.players))]
    yield "🎲" if turn.dice else "🃏"
    for event in turn.events:
        yield news.sentence(scene.view.components, turn, event, names, words)
        if isinstance(event, Played):
            jokes = _JOKES[event.card]
            joke = words(jokes[turn.turn % len(jokes)])
            # Translators: Your language's quotation marks, in italics.
            yield words("*“{joke}”*", joke=joke)


def _own_secrets(scene: Scene[View]) -> Iterator[str]:
    """The cards that the reader drew and traded in these turns."""
    view, words, by_reader = scene.view, scene.words, scene.reader_as_mover is not None
    if view.drawn:
        drew = mark("🤫 You drew **{cards}**.") if by_reader else mark("🤫 New in your hand: **{cards}**.")
        yield words(drew, cards=labels.cards(view.drawn, words))
    for exchange in view.exchanges:
        if exchange.turn >= view.news[0].turn:
            lost, got = labels.card(exchange.given, words), labels.card(exchange.taken, words)
            if scene.is_reader(exchange.partner):
                lost, got = got, lost
            if by_reader:
                yield words("🤫 You gave **{lost}** and got **{got}**.", lost=lost, got=got)
            else:
                yield words("🤫 Your **{lost}** was traded for **{got}**.", lost=lost, got=got)


def _open_hands(scene: Scene[View]) -> Iterator[str]:
    """Everybody's cards, in a replay or at a table that was cut short. A result lists them itself."""
    view, words = scene.view, scene.words
    for seat, hand in enumerate(view.hands):
        if hand.cards and view.seat is None and view.ranks is None:
            cards = labels.cards(hand.cards, words)
            yield small(words("🤫 {name} holds {cards}.", name=scene.named(seat), cards=cards))
