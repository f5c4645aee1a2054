"""The cards, and a player's hand."""

from collections import Counter
from functools import cache, lru_cache

from engines.graduation.components import Card, CardType, Deck
from engines.graduation.view import View
from render.graduation import labels, palette
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Point, Sprite
from render.kit.theme import Colour
from words import Words

_WIDTHS = {Deck.GREEN: 114, Deck.PURPLE: 84}
_HEIGHT, _GAP, _CAPTION = 136, 8, 40
_LEFT, _RIGHT = theme.MARGIN + 12, theme.WIDTH - theme.MARGIN - 12


def hand_height(view: View) -> int:
    return _CAPTION + 4 + max((y + _HEIGHT + _GAP for _, y in _layout(view).values()), default=0)


def paint_hand(canvas: Canvas, view: View, top: int, words: Words) -> None:
    components, copies = view.components, Counter(view.hand)
    canvas.panel(theme.MARGIN, top, theme.WIDTH - 2 * theme.MARGIN, hand_height(view), theme.SHADOW)
    title = words("Your cards") if copies else words("You hold no cards.")
    canvas.text(title, _LEFT + 4, top + 22, 26, theme.MIST)
    if copies:
        cost = sum(components.cards[card].points for card in view.hand)
        # Translators: On one line with "Your cards". {points} is their penalty points.
        note = words("cost {points} if you keep them", points=cost)
        canvas.text(note, _RIGHT - 4, top + 22, 26, theme.MIST, align="right", width=480)
    for card, (x, y) in _layout(view).items():
        card_type, y = components.cards[card], y + top + _CAPTION + 2
        if card in view.drawn:
            canvas.paste(
                sprites.rounded(_WIDTHS[card_type.deck] + 8, _HEIGHT + 8, 16, theme.GOLD), x - 4, y - 4
            )
        canvas.paste(face(card_type, words, copies[card]), x, y)


def _layout(view: View) -> dict[Card, tuple[int, int]]:
    """Where each card of the hand lies, in rows. Copies of a card lie as one."""
    spots, x, y = {}, _LEFT, 0
    for card in dict.fromkeys(view.hand):
        width = _WIDTHS[view.components.cards[card].deck]
        if x + width > _RIGHT:
            x, y = _LEFT, y + _HEIGHT + _GAP
        spots[card] = x, y
        x += width + _GAP
    return spots


@lru_cache(maxsize=256)
def face(card_type: CardType, words: Words, copies: int = 1) -> Sprite:
    width, colour = _WIDTHS[card_type.deck], palette.DECKS[card_type.deck]
    canvas = Canvas.over(sprites.rounded(width, _HEIGHT, 12, colour))
    canvas.paste(sprites.rounded(width - 8, 100, 9, theme.CREAM), 4, 4)
    if card_type.deck is Deck.PURPLE:
        canvas.text(str(card_type.steps), width / 2, 42, 58, colour, align="centre", heavy=True)
        # Translators: On a purple card, under the number of steps that it sends a pawn back.
        lines = [words.in_context("steps back", "back")]
    else:
        lines = labels.card(card_type.card, words).split(maxsplit=1)
        canvas.centre(_icon(card_type.card), width / 2, 29 if len(lines) > 1 else 42)
    for below, line in enumerate(reversed(lines)):
        canvas.text(line, width / 2, 87 - 23 * below, 24, theme.INK, align="centre", width=width - 10)
    points = labels.points(card_type.points, words)
    canvas.text(points, width / 2, 118, 24, theme.WHITE, align="centre", width=width - 10)
    if copies > 1:
        canvas.paste(sprites.disc(34, theme.INK), width - 34, 0)
        canvas.text(str(copies), width - 17, 17, 25, theme.GOLD, align="centre", heavy=True)
    return canvas.image


@cache
def back(deck: Deck) -> Sprite:
    """A small card, face down."""
    canvas = Canvas.over(sprites.rounded(32, 38, 6, palette.DECKS[deck], theme.CREAM, 2))
    canvas.centre(emblem(deck).resize((22, 22)), 16, 19)
    return canvas.image


@cache
def emblem(deck: Deck) -> Sprite:
    """A camera for green and a bolt for purple, so that colour is not the only signal."""
    pen = Pen(28, 28)
    if deck is Deck.GREEN:
        pen.box((1, 8, 27, 25), 4, theme.WHITE)
        pen.box((9, 4, 19, 12), 2, theme.WHITE)
        pen.disc((14, 16.5), 6, None)
        pen.disc((14, 16.5), 3.2, theme.WHITE)
    else:
        pen.polygon([(17, 2), (6, 16), (13, 16), (11, 26), (22, 12), (15, 12)], theme.WHITE, 1)
    return pen.finish()


@cache
def _icon(card: Card) -> Sprite:
    pen, ink = Pen(56, 44), palette.DECKS[Deck.GREEN]
    match card:
        # The back row is at the top of the photo, so that is where "back" points.
        case Card.BACK_ONE | Card.BACK_TWO | Card.FORWARD_ONE | Card.FORWARD_TWO:
            tail, tip = (38, 6) if card in (Card.BACK_ONE, Card.BACK_TWO) else (6, 38)
            for x in (28,) if card in (Card.BACK_ONE, Card.FORWARD_ONE) else (15, 41):
                _arrow(pen, (x, tail), (x, tip), ink)
        case Card.SWITCH:
            _arrow(pen, (8, 12), (50, 12), ink)
            _arrow(pen, (48, 32), (6, 32), ink)
        case Card.MAKE_SPACE:
            pen.disc((28, 22), 6, ink)
            _arrow(pen, (16, 22), (3, 22), ink)
            _arrow(pen, (40, 22), (53, 22), ink)
        case Card.BEST_FRIEND:
            for x in (19, 37):
                pen.disc((x, 16), 11, theme.RED)
            pen.polygon([(10.5, 23), (28, 14), (45.5, 23), (28, 41)], theme.RED)
        case Card.TRADE:
            pen.box((6, 2, 32, 35), 5, ink)
            pen.box((21, 7, 52, 44), 7, None)
            pen.box((24, 10, 50, 43), 5, theme.GOLD_DARK)
        case Card.POSE:
            pen.polygon(sprites.star_points((28, 24), 20, 9, 5), theme.GOLD_DARK, 2)
    return pen.finish()


def _arrow(pen: Pen, tail: Point, tip: Point, ink: Colour) -> None:
    """A vertical or horizontal arrow."""
    (x, y), (dx, dy) = tip, ((b > a) - (b < a) for a, b in zip(tail, tip, strict=True))
    pen.line([tail, tip], 5.5, ink)
    pen.line([(x - 8 * (dx + dy), y - 8 * (dy + dx)), tip, (x - 8 * (dx - dy), y - 8 * (dy - dx))], 5.5, ink)
