"""A table of each player's speed and accuracy by question."""

from collections.abc import Sequence

from engines.figure.components import Colour, Mode, Question, Shape
from engines.figure.tally import Tally, Topic, tallies_of
from engines.figure.view import View
from render.figure.wording import TITLE, die_name
from render.kit import parts, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_name
from render.picture import Picture
from words import Words
from words.punctuation import ended
from words.times import stopwatch

_LEFT, _INNER = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN
_NAMES, _TITLES, _ROW, _GAP = 212, 44, 96, 6

Rows = tuple[tuple[Tally, ...], ...]


def tally_picture(views: Sequence[View], players: Sequence[ShownPlayer], words: Words) -> Picture | None:
    """`None` for a game in which nobody answered."""
    if not (tallies := tallies_of(views)):
        return None
    titles: dict[Topic, str] = {question: die_name(question, words) for question in Question}
    if views[0].mode is Mode.EASY:
        titles = {
            Colour: words.in_context("heading: the questions that count these", "Colours"),
            Shape: words.in_context("heading: the questions that count these", "Shapes"),
        }
    rows = tuple(
        tuple(tallies.get((seat, topic), Tally()) for topic in titles) for seat in range(len(players))
    )
    alt = [parts.heading_alt(words(TITLE), words("Speed and accuracy"), words)]
    for player, row in zip(players, rows, strict=True):
        told = [
            _told(title, tally, words)
            for title, tally in zip(titles.values(), row, strict=True)
            if tally.answers
        ]
        alt.append(" ".join([ended(plain_name(player.name), words), *(told or [words("No answers.")])]))
    return Picture(_paint, (tuple(titles.values()), rows, tuple(players), words), "\n".join(alt))


def _told(question: str, tally: Tally, words: Words) -> str:
    if not tally.times:
        # Translators: {question} is a kind of question in Figure, such as "Missing".
        return words("{question}: 0 of {answers} right.", question=question, answers=tally.answers)
    return words(
        "{question}: {right} of {answers} right, in {time}.",
        question=question,
        right=len(tally.times),
        answers=tally.answers,
        time=stopwatch(tally.usual_time, words, 1),
    )


def _paint(titles: tuple[str, ...], rows: Rows, players: tuple[ShownPlayer, ...], words: Words) -> Canvas:
    top, width = theme.HEADER + _TITLES, (_INNER - _NAMES) // len(titles)
    canvas = Canvas.table(top + len(rows) * (_ROW + _GAP) + 18)
    # Translators: Explains a table whose cells read "2.5 s" and "3/4". About 45 letters fit.
    key = words("Usual time, and right answers")
    parts.heading(canvas, words(TITLE), words("Speed and accuracy"), key, theme.GOLD)
    for column, title in enumerate(titles):
        x = _LEFT + _NAMES + column * width
        canvas.text(title, x, top - 22, 30, theme.MIST, width=width - 16)
    quickest = [
        min((one.usual_time for one in column if one.times), default=0) for column in zip(*rows, strict=True)
    ]
    for seat, (player, row) in enumerate(zip(drawable(players, words), rows, strict=True)):
        y = top + seat * (_ROW + _GAP)
        canvas.panel(_LEFT, y, _INNER, _ROW)
        canvas.centre(parts.player_badge(seat, player, 40), _LEFT + 32, y + _ROW / 2)
        canvas.text(player.name, _LEFT + 60, y + _ROW / 2, 30, width=_NAMES - 72)
        for column, tally in enumerate(row):
            is_quickest = len(rows) > 1 and bool(tally.times) and tally.usual_time == quickest[column]
            _cell(canvas, tally, is_quickest, (_LEFT + _NAMES + column * width, y, width - 20), words)
    return canvas


def _cell(canvas: Canvas, tally: Tally, is_quickest: bool, box: tuple[int, int, int], words: Words) -> None:
    x, y, width = box
    if tally.times:
        colour = theme.GOLD if is_quickest else theme.CREAM
        canvas.text(stopwatch(tally.usual_time, words, 1), x, y + 30, 36, colour, width=width, heavy=True)
    else:
        canvas.text("·", x, y + 30, 36, theme.MIST, heavy=True)
    if tally.answers:
        bar = width - 80
        canvas.panel(x, y + 62, bar, 14, theme.CORAL)
        if tally.times:
            canvas.panel(x, y + 62, max(14, bar * len(tally.times) // tally.answers), 14, theme.GREEN)
        canvas.text(f"{len(tally.times)}/{tally.answers}", x + bar + 8, y + 69, 28, theme.MIST, width=80)
