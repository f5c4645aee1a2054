"""A view as a picture, and the lobby's cover."""

from engines.graduation.components import SECOND_EDITION, Card, Deck
from engines.graduation.view import View
from render.graduation import benches, cards, keepsake, marks, pupils, road, words
from render.graduation.pupils import Player
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import picture_names
from render.picture import Picture

_STRIP_TOP = theme.HEADER + marks.HEIGHT + 10
_STRIP, _GAP = 94, 8


def table_picture(view: View, names: tuple[str, ...], avatars: tuple[bytes | None, ...] = ()) -> Picture:
    alt = words.describe(view, names)
    if view.ranks:
        return Picture(_paint_keepsake, (view, names, avatars), alt)
    return Picture(_paint_table, (view, names), alt)


def cover_picture() -> Picture:
    return Picture(
        _paint_cover, (), f"{words.TITLE}: pupils in caps and gowns on a bench, between two cards."
    )


def _paint_keepsake(view: View, names: tuple[str, ...], avatars: tuple[bytes | None, ...]) -> Canvas:
    return keepsake.paint(view, pupils.cast(picture_names(names), avatars))


def _paint_table(view: View, names: tuple[str, ...]) -> Canvas:
    players = pupils.cast(picture_names(names))
    hand_top = _STRIP_TOP + _STRIP + _GAP
    canvas = Canvas.table(hand_top + 14 + (0 if view.seat is None else cards.hand_height(view) + _GAP))
    short = [parts.short(player.name) for player in players]
    colour = theme.GOLD if view.seat is not None and view.seat == view.chooser else theme.CREAM
    parts.heading(canvas, "Graduation", words.title(view, short), words.headline(view, short), colour)
    scene = benches if view.stage == 2 or view.lifted else road
    scene.paint(canvas, theme.MARGIN, theme.HEADER, view, players)
    width = (marks.WIDTH + _GAP) // len(players)
    for player in players:
        _player(canvas, view, player, theme.MARGIN + player.seat * width, width - _GAP)
    if view.seat is not None:
        cards.paint_hand(canvas, view, hand_top)
    return canvas


def _player(canvas: Canvas, view: View, player: Player, left: int, width: int) -> None:
    """A name, and how many cards of each colour its player holds."""
    canvas.seat_panel(left, _STRIP_TOP, width, _STRIP, player.seat == view.chooser)
    canvas.centre(player.badge(40), left + 30, _STRIP_TOP + 28)
    name = "You" if player.seat == view.seat else player.name
    canvas.text(name, left + 56, _STRIP_TOP + 28, 30, width=width - 64)
    y, hand = _STRIP_TOP + 69, view.hands[player.seat]
    if player.seat in view.resigned:
        canvas.text("resigned", left + 16, y, 26, theme.CORAL)
        return
    for x, deck, count in ((left + 30, Deck.GREEN, hand.green), (left + 114, Deck.PURPLE, hand.purple)):
        canvas.centre(cards.back(deck), x, y)
        canvas.text(str(count), x + 23, y, 30, heavy=True)


def _paint_cover() -> Canvas:
    canvas = parts.cover(words.TITLE, "Race to school, then fight for the front row.")
    for place, player in enumerate(pupils.cast(("A", "B", "C", "D"))):
        canvas.centre(pupils.pupil(player), 253 + 98 * place, 196)
    canvas.paste(sprites.slab(420, 26, theme.WOOD_LIGHT, theme.WOOD), 190, 252)
    for card, x, tilt in ((Card.P3, 110, 10), (Card.FORWARD_TWO, 692, -10)):
        canvas.centre(sprites.tilted(cards.face(SECOND_EDITION.cards[card]), tilt), x, 200)
    return canvas
