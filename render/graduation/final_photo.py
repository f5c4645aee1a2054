"""The end of a game: the photo as a print, and the score sheet."""

from collections import Counter

from engines.graduation.components import Deck
from engines.graduation.view import View
from render.graduation import benches, board, cards, labels, news, pupils
from render.graduation.pupils import PawnOwner
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.text import text_width
from words import Words

_PRINT_TOP = theme.HEADER - 6
_SHEET_TOP = _PRINT_TOP + board.HEIGHT + 32
_HEADINGS, _ROW = 40, 58
# The middles of the score sheet's columns.
_PHOTO, _GREEN, _PURPLE, _TOTAL = 312, 466, 624, 734


def paint(view: View, owners: tuple[PawnOwner, ...], words: Words) -> Canvas:
    ranks = view.ranks
    assert ranks
    canvas = Canvas.table(_SHEET_TOP + _HEADINGS + len(owners) * _ROW + 16)
    names = [parts.short(owner.player.name) for owner in owners]
    title, caption = news.title(view, names, words), news.caption(view, names, words)
    parts.heading(canvas, words("Class photo"), title, caption, theme.GOLD)
    canvas.panel(theme.MARGIN - 10, _PRINT_TOP, board.WIDTH + 20, board.HEIGHT + 20, theme.WHITE)
    benches.photograph(canvas, theme.MARGIN, _PRINT_TOP + 10, view, owners, words)
    _headings(canvas, _SHEET_TOP + 16, words)
    for line, owner in enumerate(sorted(owners, key=lambda owner: ranks[owner.seat])):
        _line(canvas, view, owner, ranks[owner.seat] == 1, _SHEET_TOP + _HEADINGS + line * _ROW, words)
    return canvas


def _headings(canvas: Canvas, y: int, words: Words) -> None:
    # Translators: On the score sheet: the lowest total wins.
    canvas.text(words("Lowest wins"), theme.MARGIN + 14, y, 24, theme.MIST, width=220)
    for heading, x in (
        (words.in_context("score sheet column", "Photo"), _PHOTO),
        (words.in_context("score sheet column", "Green"), _GREEN),
        (words.in_context("score sheet column", "Purple"), _PURPLE),
        (words.in_context("score sheet column", "Total"), _TOTAL),
    ):
        canvas.text(heading, x, y, 24, theme.MIST, align="centre", width=88)
    for deck, x in ((Deck.GREEN, _GREEN), (Deck.PURPLE, _PURPLE)):
        canvas.centre(cards.back(deck), x - 62, y)


def _line(canvas: Canvas, view: View, owner: PawnOwner, won: bool, top: int, words: Words) -> None:
    canvas.seat_panel(theme.MARGIN, top, board.WIDTH, _ROW - 6, won)
    x, y = theme.MARGIN + 32, top + _ROW // 2 - 3
    canvas.centre(sprites.disc(46, owner.colour), x, y)
    canvas.centre(pupils.portrait(owner.avatar, 40) or owner.badge(44), x, y)
    if won:
        canvas.centre(sprites.tilted(sprites.crown(34), 24), x - 20, y - 23)
    canvas.text(owner.player.name, x + 32, y, 30, width=166)
    if owner.seat in view.resigned:
        canvas.text(labels.resigned(words), _GREEN, y, 26, theme.CORAL, align="centre")
        return
    score = view.score(owner.seat)
    columns = ((score.photo, _PHOTO, 104), (score.green, _GREEN, 168), (score.purple, _PURPLE, 132))
    for points, middle, width in columns:
        canvas.text(_sum(points, width), middle, y, 26, align="centre", width=width)
    canvas.text(
        str(score.total), _TOTAL, y, 36, theme.GOLD if won else theme.CREAM, align="centre", heavy=True
    )


def _sum(points: tuple[int, ...], width: int) -> str:
    """The longest form that fits: every term, equal terms as a product, or only the result."""
    products = (
        f"{n}\N{MULTIPLICATION SIGN}{term}" if n > 1 else str(term) for term, n in Counter(points).items()
    )
    forms = ("+".join(map(str, points)), "+".join(products))
    return next((form for form in forms if form and text_width(form, 26) <= width), str(sum(points)))
