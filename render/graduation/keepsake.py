"""The end of a game: the photo as a print, and the score sheet."""

from collections import Counter

from engines.graduation.components import Deck
from engines.graduation.view import View
from render.graduation import benches, cards, marks, pupils, words
from render.graduation.pupils import Player
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.text import text_width

_PRINT_TOP = theme.HEADER - 6
_SHEET_TOP = _PRINT_TOP + marks.HEIGHT + 32
_CAPTIONS, _ROW = 40, 58
_COLUMNS = (("Photo", 312, 104), ("Green", 466, 168), ("Purple", 624, 132))
_TOTAL = 734


def paint(view: View, players: tuple[Player, ...]) -> Canvas:
    ranks = view.ranks
    assert ranks
    canvas = Canvas.table(_SHEET_TOP + _CAPTIONS + len(players) * _ROW + 16)
    names = [parts.short(player.name) for player in players]
    parts.heading(canvas, "Class photo", words.title(view, names), words.headline(view, names), theme.GOLD)
    canvas.panel(theme.MARGIN - 10, _PRINT_TOP, marks.WIDTH + 20, marks.HEIGHT + 20, theme.WHITE)
    benches.photograph(canvas, theme.MARGIN, _PRINT_TOP + 10, view, players)
    canvas.text("Lowest wins", theme.MARGIN + 14, _SHEET_TOP + 16, 24, theme.MIST)
    for caption, x in (*((caption, x) for caption, x, _ in _COLUMNS), ("Total", _TOTAL)):
        canvas.text(caption, x, _SHEET_TOP + 16, 24, theme.MIST, align="centre")
    for deck, (_, x, _) in zip((Deck.GREEN, Deck.PURPLE), _COLUMNS[1:], strict=True):
        canvas.centre(cards.back(deck), x - 62, _SHEET_TOP + 16)
    for line, player in enumerate(sorted(players, key=lambda player: ranks[player.seat])):
        _line(canvas, view, player, ranks[player.seat] == 1, _SHEET_TOP + _CAPTIONS + line * _ROW)
    return canvas


def _line(canvas: Canvas, view: View, player: Player, won: bool, top: int) -> None:
    canvas.seat_panel(theme.MARGIN, top, marks.WIDTH, _ROW - 6, won)
    x, y = theme.MARGIN + 32, top + _ROW // 2 - 3
    canvas.centre(sprites.disc(46, player.colour), x, y)
    canvas.centre(pupils.portrait(player.avatar, 40) or player.badge(44), x, y)
    if won:
        canvas.centre(sprites.tilted(sprites.crown(34), 24), x - 20, y - 23)
    canvas.text(player.name, x + 32, y, 30, width=166)
    if player.seat in view.resigned:
        canvas.text("resigned", _COLUMNS[1][1], y, 26, theme.CORAL, align="centre")
        return
    score = view.score(player.seat)
    for points, (_, middle, width) in zip((score.photo, score.green, score.purple), _COLUMNS, strict=True):
        canvas.text(_sum(points, width), middle, y, 26, align="centre", width=width)
    canvas.text(
        str(score.total), _TOTAL, y, 36, theme.GOLD if won else theme.CREAM, align="centre", heavy=True
    )


def _sum(points: tuple[int, ...], width: int) -> str:
    """Every term if there is room; else equal ones gathered; else only the result."""
    gathered = (
        f"{n}\N{MULTIPLICATION SIGN}{term}" if n > 1 else str(term) for term, n in Counter(points).items()
    )
    forms = ("+".join(map(str, points)), "+".join(gathered))
    return next((form for form in forms if form and text_width(form, 26) <= width), str(sum(points)))
