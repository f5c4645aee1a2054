"""A view as a picture, and the lobby's cover."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from engines.graduation.components import SECOND_EDITION, Card, Deck
from engines.graduation.view import View
from render.graduation import alt_text, benches, board, cards, final_photo, labels, last_turns, pupils, road
from render.graduation.pupils import PawnOwner
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_names
from render.kit.sprites import Sprite
from render.picture import Picture
from words import Words
from words.punctuation import labelled

_BOARD_TOP, _STRIP, _GAP = 54, 74, 6
_STRIP_TOP = _BOARD_TOP + board.HEIGHT + _GAP
_HAND_TOP = _STRIP_TOP + _STRIP + _GAP


def table_picture(
    view: View, players: Sequence[ShownPlayer], words: Words, avatars: tuple[bytes | None, ...] = ()
) -> Picture:
    names = plain_names(players)
    alt, in_full = alt_text.describe(view, names, words), alt_text.describe_in_full(view, names, words)
    if view.ranks:
        return Picture(_paint_final_photo, (view, tuple(players), words, avatars), alt, in_full)
    return Picture(_paint_table, (view, tuple(players), words), alt, in_full)


def green_cards_picture(words: Words) -> Picture:
    greens = dict.fromkeys(SECOND_EDITION.deck(Deck.GREEN))
    alt = "\n".join(labelled(labels.card(card, words), labels.effect(card, words), words) for card in greens)
    return Picture(cards.paint_sheet, (SECOND_EDITION, words), alt)


def cover_picture(words: Words) -> Picture:
    title = words(labels.TITLE)
    alt = words("{title}: pupils in caps and gowns on a bench, between two cards.", title=title)
    return Picture(_paint_cover, (words,), alt)


def _paint_final_photo(
    view: View, players: tuple[ShownPlayer, ...], words: Words, avatars: tuple[bytes | None, ...]
) -> Canvas:
    return final_photo.paint(view, pupils.pawn_owners(drawable(players, words), avatars), words)


def _paint_table(view: View, players: tuple[ShownPlayer, ...], words: Words) -> Canvas:
    """Its height depends only on whether it shows a hand, so the controls under it stay where they are."""
    owners = pupils.pawn_owners(drawable(players, words))
    canvas = Canvas.table(_HAND_TOP + 8 + (0 if view.seat is None else cards.HEIGHT + _GAP))
    last_turns.paint(canvas, _BOARD_TOP - 22, view, owners, words)
    paint_board = benches.paint if view.stage == 2 or view.lifted else road.paint
    paint_board(canvas, theme.MARGIN, _BOARD_TOP, view, owners, words)
    width = (board.WIDTH + _GAP) // len(owners)
    for owner in owners:
        _seat_panel(canvas, view, owner, theme.MARGIN + owner.seat * width, width - _GAP, words)
    if view.seat is not None:
        cards.paint_hand(canvas, view, _HAND_TOP, words)
    return canvas


def _seat_panel(canvas: Canvas, view: View, owner: PawnOwner, left: int, width: int, words: Words) -> None:
    """A name, and how many cards of each colour its player holds."""
    canvas.seat_panel(left, _STRIP_TOP, width, _STRIP, owner.seat == view.chooser)
    canvas.centre(owner.badge(36), left + 26, _STRIP_TOP + _STRIP / 2)
    name = words.in_context("in place of a name", "You") if owner.seat == view.seat else owner.player.name
    left, width = left + 48, width - 54
    canvas.text(name, left, _STRIP_TOP + 19, 26, width=width)
    y, hand = _STRIP_TOP + 52, view.hands[owner.seat]
    if owner.seat in view.resigned:
        canvas.text(labels.resigned(words), left, y, 26, theme.CORAL, width=width)
        return
    for x, deck, count in ((left + 13, Deck.GREEN, hand.green), (left + 79, Deck.PURPLE, hand.purple)):
        canvas.paste(_card_count(deck, count), x - 20, y - 20)


@cache
def _card_count(deck: Deck, count: int) -> Sprite:
    canvas = Canvas(Image.new("RGBA", (76, 40)))
    canvas.centre(cards.back(deck), 20, 20)
    canvas.text(str(count), 37, 20, 28, heavy=True)
    return canvas.image


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(labels.TITLE), words("Race to school, then fight for the front row."))
    for owner in pupils.pawn_owners([ShownPlayer(initial) for initial in "ABCD"]):
        canvas.centre(pupils.pupil(owner), 253 + 98 * owner.seat, 196)
    canvas.paste(sprites.slab(420, 26, theme.WOOD_LIGHT, theme.WOOD), 190, 252)
    for card, x, tilt in ((Card.P3, 110, 10), (Card.FORWARD_TWO, 692, -10)):
        canvas.centre(sprites.tilted(cards.face(SECOND_EDITION.cards[card], words), tilt), x, 200)
    return canvas
