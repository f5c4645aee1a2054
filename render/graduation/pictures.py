"""A view as a picture, and the lobby's cover."""

from collections.abc import Sequence

from engines.graduation.components import SECOND_EDITION, Card, Deck
from engines.graduation.view import View
from render.graduation import alt_text, benches, board, cards, final_photo, labels, news, pupils, road
from render.graduation.pupils import PawnOwner
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable
from render.picture import Picture
from words import Words

_STRIP_TOP = theme.HEADER + board.HEIGHT + 10
_STRIP, _GAP = 94, 8


def table_picture(
    view: View, players: Sequence[ShownPlayer], words: Words, avatars: tuple[bytes | None, ...] = ()
) -> Picture:
    alt = alt_text.describe(view, [player.name for player in players], words)
    if view.ranks:
        return Picture(_paint_final_photo, (view, tuple(players), words, avatars), alt)
    return Picture(_paint_table, (view, tuple(players), words), alt)


def cover_picture(words: Words) -> Picture:
    title = words(labels.TITLE)
    alt = words("{title}: pupils in caps and gowns on a bench, between two cards.", title=title)
    return Picture(_paint_cover, (words,), alt)


def _paint_final_photo(
    view: View, players: tuple[ShownPlayer, ...], words: Words, avatars: tuple[bytes | None, ...]
) -> Canvas:
    return final_photo.paint(view, pupils.pawn_owners(drawable(players, words), avatars), words)


def _paint_table(view: View, players: tuple[ShownPlayer, ...], words: Words) -> Canvas:
    owners = pupils.pawn_owners(drawable(players, words))
    hand_top = _STRIP_TOP + _STRIP + _GAP
    canvas = Canvas.table(hand_top + 14 + (0 if view.seat is None else cards.hand_height(view) + _GAP))
    names = [parts.short(owner.player.name) for owner in owners]
    colour = theme.GOLD if view.seat is not None and view.seat == view.chooser else theme.CREAM
    # Translators: The game's title in one word.
    game = words("Graduation")
    parts.heading(canvas, game, news.title(view, names, words), news.caption(view, names, words), colour)
    paint_board = benches.paint if view.stage == 2 or view.lifted else road.paint
    paint_board(canvas, theme.MARGIN, theme.HEADER, view, owners, words)
    width = (board.WIDTH + _GAP) // len(owners)
    for owner in owners:
        _seat_panel(canvas, view, owner, theme.MARGIN + owner.seat * width, width - _GAP, words)
    if view.seat is not None:
        cards.paint_hand(canvas, view, hand_top, words)
    return canvas


def _seat_panel(canvas: Canvas, view: View, owner: PawnOwner, left: int, width: int, words: Words) -> None:
    """A name, and how many cards of each colour its player holds."""
    canvas.seat_panel(left, _STRIP_TOP, width, _STRIP, owner.seat == view.chooser)
    canvas.centre(owner.badge(40), left + 30, _STRIP_TOP + 28)
    name = words.in_context("in place of a name", "You") if owner.seat == view.seat else owner.player.name
    canvas.text(name, left + 56, _STRIP_TOP + 28, 30, width=width - 64)
    y, hand = _STRIP_TOP + 69, view.hands[owner.seat]
    if owner.seat in view.resigned:
        canvas.text(labels.resigned(words), left + 16, y, 26, theme.CORAL, width=width - 24)
        return
    for x, deck, count in ((left + 30, Deck.GREEN, hand.green), (left + 114, Deck.PURPLE, hand.purple)):
        canvas.centre(cards.back(deck), x, y)
        canvas.text(str(count), x + 23, y, 30, heavy=True)


def _paint_cover(words: Words) -> Canvas:
    canvas = parts.cover(words(labels.TITLE), words("Race to school, then fight for the front row."))
    for owner in pupils.pawn_owners([ShownPlayer(initial) for initial in "ABCD"]):
        canvas.centre(pupils.pupil(owner), 253 + 98 * owner.seat, 196)
    canvas.paste(sprites.slab(420, 26, theme.WOOD_LIGHT, theme.WOOD), 190, 252)
    for card, x, tilt in ((Card.P3, 110, 10), (Card.FORWARD_TWO, 692, -10)):
        canvas.centre(sprites.tilted(cards.face(SECOND_EDITION.cards[card], words), tilt), x, 200)
    return canvas
