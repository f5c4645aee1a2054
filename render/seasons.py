"""A season's table, and its champion."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import drawable_names, plain_name
from render.picture import Picture
from render.standings import paint_unrated
from words import Words

_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_INNER = _RIGHT - _LEFT
_ROW, _GAP = 58, 8
_HEADS = 34
_BANNER = 210


@dataclass(frozen=True)
class SeasonLine:
    rank: int
    name: str
    points: int
    games: int
    is_viewer: bool = False


def season_picture(month: str, lines: tuple[SeasonLine, ...], words: Words) -> Picture:
    rows = _described(lines, words) or [words("No rated game yet.")]
    return Picture(_paint_season, (month, lines, words), "\n".join([_alt_title(month, words), *rows]))


def champion_picture(month: str, lines: tuple[SeasonLine, ...], words: Words) -> Picture:
    """The first line is the champion's."""
    alt = [_alt_title(month, words), *_described(lines, words)]
    return Picture(_paint_champion, (month, lines, words), "\n".join(alt))


def _alt_title(month: str, words: Words) -> str:
    return words("The season's table, {month}.", month=month)


def _described(lines: Sequence[SeasonLine], words: Words) -> list[str]:
    return [
        words.plural(
            "{rank}. {name}: {n} point.",
            "{rank}. {name}: {n} points.",
            line.points,
            rank=line.rank,
            name=plain_name(line.name),
        )
        for line in lines
    ]


def _height(rows: int) -> int:
    return _HEADS + rows * (_ROW + _GAP) if rows else 0


def _paint_season(month: str, lines: tuple[SeasonLine, ...], words: Words) -> Canvas:
    canvas = Canvas.table(theme.HEADER + _height(len(lines) or 2) + 18)
    parts.heading(canvas, "Parlour", words("This season"), month, theme.GOLD)
    if lines:
        _paint_rows(canvas, lines, drawable_names([line.name for line in lines], words), theme.HEADER, words)
    else:
        paint_unrated(canvas, theme.HEADER, _height(2) - _GAP, words)
    return canvas


def _paint_champion(month: str, lines: tuple[SeasonLine, ...], words: Words) -> Canvas:
    (champion, *rest), (name, *names) = lines, drawable_names([line.name for line in lines], words)
    top, below = theme.HEADER, theme.HEADER + _BANNER + _GAP
    canvas = Canvas.table(below + _height(len(rest)) + 18)
    parts.heading(canvas, "Parlour", words("Season champion"), month, theme.GOLD)
    canvas.seat_panel(_LEFT, top, _INNER, _BANNER, True)
    canvas.centre(sprites.disc(160, *parts.MEDALS[1], 6), _LEFT + 112, top + _BANNER / 2)
    canvas.centre(sprites.crown(116, theme.CREAM), _LEFT + 112, top + _BANNER / 2 - 2)
    left, room = _LEFT + 222, _INNER - 244
    canvas.text(name, left, top + 78, 66, theme.GOLD, width=room, heavy=True)
    points = words.plural("{n} point", "{n} points", champion.points)
    games = words.plural("{n} game", "{n} games", champion.games)
    canvas.text(f"{points} · {games}", left, top + 146, 34, width=room)
    if rest:
        _paint_rows(canvas, rest, names, below, words)
    return canvas


def _paint_rows(
    canvas: Canvas, lines: Sequence[SeasonLine], names: Sequence[str], top: int, words: Words
) -> None:
    games_x, points_x = _RIGHT - 166, _RIGHT - 22
    # Translators: The head of the column of games played.
    canvas.text(words("games"), games_x, top + 14, 24, theme.MIST, align="right", width=130)
    canvas.text(
        words.in_context("the head of a column", "points"),
        points_x,
        top + 14,
        24,
        theme.MIST,
        align="right",
        width=130,
    )
    for row, (line, name) in enumerate(zip(lines, names, strict=True)):
        y = top + _HEADS + row * (_ROW + _GAP)
        middle, colour = y + _ROW / 2, theme.GOLD if line.rank == 1 else theme.CREAM
        canvas.seat_panel(_LEFT, y, _INNER, _ROW, line.is_viewer)
        parts.rank(canvas, line.rank, _LEFT + 44, middle, 44)
        canvas.text(name, _LEFT + 92, middle, 34, width=400)
        canvas.text(str(line.games), games_x, middle, 28, theme.MIST, align="right")
        canvas.text(str(line.points), points_x, middle, 38, colour, align="right", heavy=True)
