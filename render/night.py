"""A game night's scoreboard, and its podium."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from engines.chance import Chance
from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import ShownPlayer, drawable, plain_name
from render.kit.sprites import Pen, Sprite
from render.picture import Picture
from words import Words, mark
from words.punctuation import labelled

_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_INNER = _RIGHT - _LEFT
_ROW, _GAP = 46, 5
_ROWS_A_COLUMN = 8
"""More lines get another column, three at most, so that the picture leaves a phone room for buttons."""
_MOST_LINES = 30
_LINES_OF_MORE = 21
"""Fewer, since the message then has a line and a button for the rest."""
_ROUNDS_SHOWN = 3
_PODIUM_HEIGHT = 400
_STEPS = ((0, 150), (-246, 112), (246, 80))
"""Each step's offset from the middle, and its height."""
_NAMED_ON_A_STEP = 3
_BADGES_ON_A_STEP = 8
_NAME_LINE = 34
_NIGHT = mark("Game night")


@dataclass(frozen=True)
class ScoreLine:
    rank: int
    name: str
    colour: int
    """An index into the seats' colours."""
    total: int
    by_round: tuple[int | None, ...]
    here: bool
    """False for somebody who has left the night."""


def listed(lines: tuple[ScoreLine, ...]) -> tuple[ScoreLine, ...]:
    """Those that a picture has room for."""
    return lines if len(lines) <= _MOST_LINES else lines[:_LINES_OF_MORE]


def scoreboard_picture(title: str, news: str, lines: tuple[ScoreLine, ...], words: Words) -> Picture:
    lines = listed(lines)
    return Picture(
        _paint_scoreboard, (title, news, lines, words), f"{title}\n{news}\n{_describe(lines, words)}"
    )


def podium_picture(news: str, lines: tuple[ScoreLine, ...], words: Words, brand: str = _NIGHT) -> Picture:
    """`brand` is `mark`ed English for the picture's corner."""
    title = words("The podium.")
    return Picture(
        _paint_podium, (brand, news, lines, words), f"{title} {news}\n{_describe(listed(lines), words)}"
    )


def _describe(lines: Sequence[ScoreLine], words: Words) -> str:
    if not _has_points(lines):
        return words.listed(plain_name(line.name) for line in lines)
    return "\n".join(labelled(f"{line.rank}. {plain_name(line.name)}", line.total, words) for line in lines)


def _has_points(lines: Sequence[ScoreLine]) -> bool:
    return any(line.total or any(points is not None for points in line.by_round) for line in lines)


def _paint_scoreboard(title: str, news: str, lines: tuple[ScoreLine, ...], words: Words) -> Canvas:
    scored = _has_points(lines)
    columns = max(_columns(len(lines)), 1 if scored else 2)
    top = theme.HEADER + (30 if columns == 1 else 0)
    canvas = Canvas.table(top + _height(len(lines), columns) + 20)
    parts.heading(canvas, words("Game night"), title, news, theme.GOLD)
    if columns == 1:
        rounds = len(lines[0].by_round)
        for back in range(min(rounds, _ROUNDS_SHOWN)):
            # Translators: The head of a narrow column, short for "Round 2".
            label = words("R{number}", number=rounds - back)
            canvas.text(label, _round_x(back), top - 18, 24, theme.MIST, align="right")
        # Translators: The head of the column of each player's points.
        canvas.text(words("total"), _RIGHT - 12, top - 18, 24, theme.MIST, align="right")
    _paint_rows(canvas, lines, _players(lines, words), top, columns, scored, words)
    return canvas


def _players(lines: Sequence[ScoreLine], words: Words) -> tuple[ShownPlayer, ...]:
    return drawable([ShownPlayer(line.name) for line in lines], words)


def _columns(lines: int) -> int:
    return min(3, math.ceil(lines / _ROWS_A_COLUMN))


def _height(lines: int, columns: int) -> int:
    return math.ceil(lines / columns) * (_ROW + _GAP)


def _round_x(back: int) -> int:
    """The right edge of the column of the round that lies `back` before the latest."""
    return _RIGHT - 136 - 78 * back


def _paint_rows(
    canvas: Canvas,
    lines: Sequence[ScoreLine],
    players: Sequence[ShownPlayer],
    top: int,
    columns: int,
    scored: bool,
    words: Words,
) -> None:
    width, rows = (_INNER + _GAP) // columns - _GAP, math.ceil(len(lines) / columns)
    for index, (line, player) in enumerate(zip(lines, players, strict=True)):
        x, y = _LEFT + index // rows * (width + _GAP), top + index % rows * (_ROW + _GAP)
        middle, ink = y + _ROW / 2, theme.CREAM if line.here else theme.MIST
        canvas.seat_panel(x, y, width, _ROW, scored and line.rank == 1)
        if not scored:
            canvas.centre(parts.player_badge(line.colour, player, 36), x + 26, middle)
            canvas.text(player.name, x + 52, middle, 30, ink, width=width - 60)
            continue
        parts.rank(canvas, line.rank, x + 26, middle, 36)
        shown = line.by_round[::-1][:_ROUNDS_SHOWN] if columns == 1 else ()
        room = width - 122 - (44 + 78 * len(shown) if shown else 0)
        # Translators: Somebody who has left the game night.
        name = player.name if line.here else words("{name} (left)", name=player.name)
        canvas.text(name, x + 52, middle, 30 if columns < 3 else 26, ink, width=room)
        for back, points in enumerate(shown):
            text = "·" if points is None else str(points)
            canvas.text(text, _round_x(back), middle, 28, theme.MIST, align="right")
        canvas.text(
            str(line.total), x + width - 12, middle, 32 if columns < 3 else 26, ink, align="right", heavy=True
        )


def _paint_podium(brand: str, news: str, lines: tuple[ScoreLine, ...], words: Words) -> Canvas:
    players, floor = _players(lines, words), theme.HEADER + _PODIUM_HEIGHT
    everybody = list(zip(lines, players, strict=True))
    ties = [list(tie) for rank, tie in groupby(everybody, lambda one: one[0].rank) if rank <= len(_STEPS)]
    named = [one for tie in ties if len(tie) <= _NAMED_ON_A_STEP for one in tie]
    rest = [one for one in everybody[: len(listed(lines))] if one not in named]
    columns = max(2, _columns(len(rest)))
    canvas = Canvas.table(floor + 14 + _height(len(rest), columns) + 16)
    champions = [parts.short(one.name) for one, line in zip(players, lines, strict=True) if line.rank == 1]
    if len(champions) == 1:
        title = words("{name} is champion!", name=champions[0])
    else:
        title = words.plural("{n} shares the crown!", "{n} share the crown!", len(champions))
    canvas.paste(_confetti(), _LEFT, theme.HEADER)
    parts.heading(canvas, words(brand), title, news, theme.GOLD)
    for (offset, _), tie in zip(_STEPS, ties, strict=False):
        x = theme.WIDTH // 2 + offset
        _paint_on_step(canvas, tie, x, _paint_step(canvas, tie[0][0], x, floor, words), words)
    _paint_rows(
        canvas, [line for line, _ in rest], [one for _, one in rest], floor + 14, columns, True, words
    )
    return canvas


def _paint_step(canvas: Canvas, line: ScoreLine, x: int, floor: int, words: Words) -> int:
    """Gives the y of its top."""
    height = _STEPS[line.rank - 1][1]
    top = floor - height
    middle = top + height * 0.45
    canvas.paste(sprites.slab(238, height, *parts.MEDALS[line.rank]), x - 119, top)
    canvas.text(str(line.rank), x - 62, middle, 64, theme.INK, align="centre", heavy=True)
    canvas.text(str(line.total), x + 36, middle - 12, 38, theme.INK, align="centre", heavy=True)
    # Translators: Stands under the number of points.
    unit = words.plural("point", "points", line.total)
    canvas.text(unit, x + 36, middle + 20, 24, theme.INK, align="centre")
    return top


def _paint_on_step(
    canvas: Canvas, tie: Sequence[tuple[ScoreLine, ShownPlayer]], x: int, top: int, words: Words
) -> None:
    """All who share a rank stand on one step. If they are too many to name there, the rows below do."""
    names = [player.name for _, player in tie]
    if len(tie) > _NAMED_ON_A_STEP:
        names = [words.plural("{n} player", "{n} players", len(tie))]
    for above, name in enumerate(reversed(names)):
        canvas.text(name, x, top - 28 - above * _NAME_LINE, 34, align="centre", width=232, heavy=True)
    tie = tie[:_BADGES_ON_A_STEP]
    size = 104 if len(tie) == 1 else 62
    y = top - 28 - len(names) * _NAME_LINE - size // 2
    pitch = min(size + 14, (226 - size) / max(1, len(tie) - 1))
    for index, (line, player) in enumerate(tie):
        centre = x + (index - (len(tie) - 1) / 2) * pitch
        canvas.centre(sprites.disc(size + 12, theme.CREAM), centre, y)
        canvas.centre(parts.player_badge(line.colour, player, size), centre, y)
        if line.rank == 1:
            canvas.centre(sprites.crown(size - 12), centre, y - round(size * 0.83))


@cache
def _confetti() -> Sprite:
    pen, chance = Pen(_INNER, 130), Chance("podium", "confetti")
    for column in range(34):
        x, y = 12 + column * 22 + chance.below(8), 10 + chance.below(40) + 36 * (column % 3)
        if abs(x - _INNER / 2) > 76:
            tip = (x + chance.below(17) - 8, y + 6 + chance.below(8))
            pen.line([(x, y), tip], 7, theme.SEAT_COLOURS[column % 7])
    return pen.finish()
