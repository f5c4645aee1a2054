"""A server's play: games and players by week, and how each game's tables ended."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.text import text_width
from render.kit.theme import Colour
from render.picture import Picture
from words import Words

_LEFT, _INNER = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN
_PAD, _GAP, _TITLE = 20, 8, 54
_TALLEST, _BAR, _ROW = 120, 56, 52
_CHART = _TITLE + 36 + _TALLEST + 48
_NEW, _RETURNING = theme.SEAT_COLOURS[1], theme.GREEN
_THINNEST = 4


@dataclass(frozen=True)
class Week:
    monday: date
    games: int
    players: int
    returning: int


@dataclass(frozen=True)
class GameEndings:
    title: str
    """In the reader's language."""
    finished: int
    abandoned: int


@dataclass(frozen=True)
class Stats:
    weeks: tuple[Week, ...]
    """The last one is under way."""
    players: int
    """In all of those weeks, each counted once."""
    games: tuple[GameEndings, ...]


def stats_picture(stats: Stats, words: Words) -> Picture:
    weeks = [
        words(
            "Week of {date}: games {games}, players {players}, returning {returning}.",
            date=words.date(week.monday),
            games=week.games,
            players=week.players,
            returning=week.returning,
        )
        for week in stats.weeks
        if week.games
    ]
    games = [
        words(
            "{game}: finished {finished}, abandoned {abandoned}.",
            game=game.title,
            finished=game.finished,
            abandoned=game.abandoned,
        )
        for game in stats.games
    ]
    top = parts.heading_alt(_title(stats, words), _totals(stats, words), words)
    return Picture(_paint_stats, (stats, words), "\n".join([top, *weeks, *games]))


def _title(stats: Stats, words: Words) -> str:
    return words.plural("The last {n} week", "The last {n} weeks", len(stats.weeks))


def _totals(stats: Stats, words: Words) -> str:
    games, players = words.number(sum(week.games for week in stats.weeks)), words.number(stats.players)
    return words("Games: {games} · Players: {players}", games=games, players=players)


def _paint_stats(stats: Stats, words: Words) -> Canvas:
    endings = _TITLE + len(stats.games) * _ROW + 12
    canvas = Canvas.table(theme.HEADER + 2 * (_CHART + _GAP) + endings + theme.MARGIN)
    parts.heading(canvas, "Parlour", _title(stats, words), _totals(stats, words), theme.GOLD)

    top = theme.HEADER
    _panel(canvas, top, _CHART, words("Games by week"), ())
    _columns(canvas, top, stats.weeks, [((week.games, theme.GOLD),) for week in stats.weeks], words)

    top += _CHART + _GAP
    # Translators: Two labels of a chart: players who had played in an earlier week, and those who had not.
    key = (words("returning"), _RETURNING), (words.in_context("players", "new"), _NEW)
    _panel(canvas, top, _CHART, words("Players by week"), key)
    stacks = [((week.returning, _RETURNING), (week.players - week.returning, _NEW)) for week in stats.weeks]
    _columns(canvas, top, stats.weeks, stacks, words)

    top += _CHART + _GAP
    # Translators: Two labels of a chart: games that were played to a result, and those that were not.
    key = (words("finished"), theme.GREEN), (words("abandoned"), theme.CORAL)
    _panel(canvas, top, endings, words("How games ended"), key)
    _endings(canvas, top + _TITLE, stats.games, words)
    return canvas


def _panel(canvas: Canvas, top: int, height: int, title: str, key: Sequence[tuple[str, Colour]]) -> None:
    canvas.panel(_LEFT, top, _INNER, height)
    right, middle = _LEFT + _INNER - _PAD, top + 30
    for label, colour in reversed(key):
        right -= canvas.text(label, right, middle, 26, colour, align="right", width=170)
        canvas.centre(sprites.disc(18, colour), right - 16, middle)
        right -= 46
    canvas.text(title, _LEFT + _PAD, middle, 30, width=right - _LEFT - _PAD, heavy=True)


def _columns(
    canvas: Canvas,
    top: int,
    weeks: Sequence[Week],
    stacks: Sequence[Sequence[tuple[int, Colour]]],
    words: Words,
) -> None:
    """A stack's parts go from the bottom up, under their sum. The lowest of several shows its own count."""
    totals = [sum(count for count, _ in stack) for stack in stacks]
    scale, step = _TALLEST / max(1, *totals), (_INNER - _PAD) / len(weeks)
    floor, width = top + _CHART - 48, round(step) - 6
    months_fit = all(text_width(words.date(week.monday), 20) <= width for week in weeks)
    for column, (week, stack, total) in enumerate(zip(weeks, stacks, totals, strict=True)):
        x, y = round(_LEFT + _PAD / 2 + (column + 0.5) * step), floor
        for part, (count, colour) in enumerate(stack):
            if count:
                height = max(_THINNEST, round(count * scale))
                y -= height
                canvas.paste(sprites.rounded(_BAR, height, min(6, height // 2), colour), x - _BAR // 2, y)
                if part == 0 and count < total and height >= 26:
                    label = words.number(count)
                    canvas.text(label, x, y + height / 2, 24, theme.INK, align="centre", width=_BAR - 4)
        ink = theme.CREAM if total else theme.MIST
        canvas.text(words.number(total), x, y - 20, 28, ink, align="centre", width=width, heavy=True)
        monday = words.date(week.monday, "MMMd" if months_fit else "Md")
        # Translators: Under the chart's column for the week that is not over. Keep it to 7 letters.
        day = words("so far") if week is weeks[-1] else monday
        canvas.text(day, x, floor + 24, 22, theme.MIST, align="centre", width=width)


def _endings(canvas: Canvas, top: int, games: Sequence[GameEndings], words: Words) -> None:
    """Each bar is all of its game's tables, so that the shares can be compared."""
    left, length = _LEFT + 400, 260
    for row, game in enumerate(games):
        y, ended = top + row * _ROW + _ROW // 2, game.finished + game.abandoned
        canvas.text(game.title, _LEFT + _PAD, y, 28, width=290)
        canvas.panel(left, y - 10, length, 20, theme.CORAL if game.abandoned else theme.FELT_LIGHT)
        if game.finished:
            most = length - 10 * bool(game.abandoned)
            canvas.panel(left, y - 10, min(most, max(20, length * game.finished // ended)), 20, theme.GREEN)
        finished, abandoned = words.number(game.finished), words.number(game.abandoned)
        canvas.text(finished, left - 12, y, 30, theme.GREEN, align="right", width=74, heavy=True)
        canvas.text(abandoned, left + length + 12, y, 30, theme.CORAL, width=70, heavy=True)
