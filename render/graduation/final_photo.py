"""The end of a game: the photo as a print, and under it where each player's points came from."""

from engines.graduation.components import Deck
from engines.graduation.view import View
from render.graduation import benches, board, cards, labels, pupils
from render.graduation.pupils import PawnOwner
from render.kit import sprites, theme
from render.kit.canvas import Canvas
from words import Words

_PRINT_TOP, _BORDER = 14, 8
_SCORES_TOP = _PRINT_TOP + board.HEIGHT + 2 * _BORDER + 6
_SCORES, _GAP = 106, 6


def paint(view: View, owners: tuple[PawnOwner, ...], words: Words) -> Canvas:
    ranks = view.ranks
    assert ranks
    canvas = Canvas.table(_SCORES_TOP + _SCORES + 14)
    frame = board.WIDTH + 2 * _BORDER, board.HEIGHT + 2 * _BORDER
    canvas.panel(theme.MARGIN - _BORDER, _PRINT_TOP, *frame, theme.WHITE)
    benches.photograph(canvas, theme.MARGIN, _PRINT_TOP + _BORDER, view, owners, words)
    width = (board.WIDTH + _GAP) // len(owners)
    for place, owner in enumerate(sorted(owners, key=lambda owner: ranks[owner.seat])):
        _score(canvas, view, owner, ranks[owner.seat] == 1, theme.MARGIN + place * width, width - _GAP, words)
    return canvas


def _score(
    canvas: Canvas, view: View, owner: PawnOwner, won: bool, left: int, width: int, words: Words
) -> None:
    """The name, the points from the photo, and those of the cards left in hand. The message has the total."""
    canvas.seat_panel(left, _SCORES_TOP, width, _SCORES, won)
    x, y = left + 26, _SCORES_TOP + 23
    canvas.centre(sprites.disc(38, owner.colour), x, y)
    canvas.centre(pupils.portrait(owner.avatar, 32) or owner.badge(36), x, y)
    if won:
        canvas.centre(sprites.tilted(sprites.crown(34), 24), x - 16, y - 20)
    canvas.text(owner.player.name, x + 24, y, 26, width=width - 56)
    if owner.seat in view.resigned:
        canvas.text(labels.resigned(words), left + 14, y + 46, 26, theme.CORAL, width=width - 24)
        return
    score = view.score(owner.seat)
    # Translators: The points that a player's places in the photo cost.
    photo = words("Photo {points}", points=sum(score.photo))
    canvas.text(photo, left + 14, y + 32, 26, width=width - 24)
    for x, deck, points in ((left + 28, Deck.GREEN, score.green), (left + 112, Deck.PURPLE, score.purple)):
        canvas.centre(cards.back(deck), x, y + 62)
        canvas.text(f"+{sum(points)}", x + 17, y + 62, 26)
