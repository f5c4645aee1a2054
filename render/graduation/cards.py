"""The cards, and a player's hand."""

from collections import Counter
from functools import cache, lru_cache

from engines.graduation.components import Card, CardType, Components, Deck
from engines.graduation.view import View
from render.graduation import board, labels, palette
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from render.kit.sprites import Pen, Point, Sprite
from render.kit.text import fit
from render.kit.theme import Colour
from words import Words

HEIGHT = 116
_WIDTHS = {Deck.GREEN: 118, Deck.PURPLE: 96}
_GAP = 6
_NARROWEST_WITH_WORDS = 84
_NOTE = 230
"""The room that the note about a hand's cost needs."""
_SHEET_ROW = 76


def paint_hand(canvas: Canvas, view: View, top: int, words: Words) -> None:
    """One row, so that the picture keeps its height. Copies lie as one, and a full hand's are narrower."""
    copies = Counter(view.hand)
    if not copies:
        _empty_hand(canvas, view, top, words)
        return
    card_types = [view.components.cards[card] for card in copies]
    room = board.WIDTH - _GAP * (len(copies) - 1)
    scale = min(1, room / sum(_WIDTHS[card_type.deck] for card_type in card_types))
    x = theme.MARGIN
    for card_type in card_types:
        width = int(_WIDTHS[card_type.deck] * scale)
        if card_type.card in view.drawn:
            canvas.paste(sprites.rounded(width + 10, HEIGHT + 10, 16, theme.GOLD), x - 5, top - 5)
        canvas.paste(face(card_type, words, copies[card_type.card], width), x, top)
        x += width + _GAP
    if (room := theme.WIDTH - theme.MARGIN - x) >= _NOTE:
        cost = labels.points(sum(view.components.cards[card].points for card in view.hand), words)
        for line, text in enumerate((words("Keeping these costs"), cost)):
            canvas.text(
                text, x + room - 8, top + 40 + 36 * line, 26, theme.MIST, align="right", width=room - 16
            )


def _empty_hand(canvas: Canvas, view: View, top: int, words: Words) -> None:
    canvas.panel(theme.MARGIN, top, board.WIDTH, HEIGHT, theme.SHADOW)
    if view.stage == 2:
        canvas.text(words("You have no cards."), theme.WIDTH / 2, top + HEIGHT / 2, 30, align="centre")
        return
    for deck, y, text in (
        (Deck.PURPLE, top + 34, words("Stop on purple: get a card to send others back.")),
        (Deck.GREEN, top + 82, words("Stop on green: get a card for the photo.")),
    ):
        canvas.centre(back(deck), theme.MARGIN + 32, y)
        canvas.text(text, theme.MARGIN + 60, y, 28, width=board.WIDTH - 72)


def paint_sheet(components: Components, words: Words) -> Canvas:
    """What each green card does."""
    greens = list(dict.fromkeys(components.deck(Deck.GREEN)))
    canvas = Canvas.table(len(greens) * _SHEET_ROW + 30)
    for row, card in enumerate(greens):
        top = 18 + row * _SHEET_ROW
        canvas.panel(theme.MARGIN, top, board.WIDTH, _SHEET_ROW - 6, theme.CREAM)
        y, name = top + _SHEET_ROW / 2 - 3, labels.card(card, words)
        canvas.centre(_icon(card), theme.MARGIN + 40, y)
        canvas.text(name, theme.MARGIN + 78, y, 28, palette.DECKS[Deck.GREEN], width=180, heavy=True)
        canvas.text(labels.effect(card, words), theme.MARGIN + 268, y, 28, theme.INK, width=board.WIDTH - 280)
    return canvas


@lru_cache(maxsize=256)
def face(card_type: CardType, words: Words, copies: int = 1, width: int = _WIDTHS[Deck.GREEN]) -> Sprite:
    """A narrow card shows only its sign and the number of its points."""
    colour, has_words = palette.DECKS[card_type.deck], width >= _NARROWEST_WITH_WORDS
    canvas = Canvas.over(sprites.rounded(width, HEIGHT, 12, colour))
    canvas.paste(sprites.rounded(width - 8, 85, 9, theme.CREAM), 4, 4)
    if card_type.deck is Deck.PURPLE:
        canvas.text(str(card_type.steps), width / 2, 36, 52, colour, align="centre", heavy=True)
        # Translators: On a purple card, under the number of steps that it sends a pawn back.
        lines = [words.in_context("steps back", "back")]
    else:
        lines = labels.card(card_type.card, words).split(maxsplit=1) if has_words else []
        icon = _icon(card_type.card)
        icon = icon if len(lines) < 2 and width > icon.width + 8 else icon.resize((44, 35))
        canvas.centre(icon, width / 2, (50, 34, 23)[len(lines)])
    for below, line in enumerate(reversed(lines) if has_words else ()):
        canvas.text(line, width / 2, 75 - 22 * below, 24, theme.INK, align="centre", width=width - 10)
    points = labels.points(card_type.points, words)
    if not has_words or fit(points, 24, width - 6)[0] != points:
        points = str(card_type.points)
    canvas.text(points, width / 2, 101, 24, theme.WHITE, align="centre", width=width - 6)
    if copies > 1:
        canvas.paste(sprites.disc(32, theme.INK), width - 32, 0)
        canvas.text(str(copies), width - 16, 16, 25, theme.GOLD, align="centre", heavy=True)
    return canvas.image


@cache
def back(deck: Deck) -> Sprite:
    """A small card, face down."""
    canvas = Canvas.over(sprites.rounded(28, 32, 6, palette.DECKS[deck], theme.CREAM, 2))
    canvas.centre(emblem(deck).resize((22, 22)), 14, 16)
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
