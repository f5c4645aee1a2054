"""A leaderboard, and one person's profile."""

from collections.abc import Sequence
from dataclasses import dataclass

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.kit.names import drawable_names, plain_name
from render.kit.sprites import Pen, Sprite
from render.picture import Picture
from words import Words

_LEFT, _RIGHT = theme.MARGIN, theme.WIDTH - theme.MARGIN
_INNER = _RIGHT - _LEFT
_ROW, _GAP = 62, 8
_TILE, _CHART = 112, 210


@dataclass(frozen=True)
class Entry:
    rank: int
    name: str
    rating: int
    games: int
    wins: int
    is_viewer: bool = False


@dataclass(frozen=True)
class Rival:
    name: str
    ahead: int
    """The games in which the profile's player finished ahead of this rival."""
    behind: int


@dataclass(frozen=True)
class Profile:
    name: str
    entry: Entry | None
    ratings: tuple[int, ...]
    rivals: tuple[Rival, ...]
    apart: tuple[tuple[str, int, int], ...]
    """For each kind of game that is not rated: its name for the reader, games played and games won."""

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *(rival.name for rival in self.rivals))


def leaderboard_picture(game: str, entries: tuple[Entry, ...], words: Words) -> Picture:
    """`game` is the title in the reader's language."""
    rows = [
        words(
            "{rank}. {name}: rating {rating}, won {wins} of {games}.",
            rank=entry.rank,
            name=plain_name(entry.name),
            rating=entry.rating,
            wins=entry.wins,
            games=entry.games,
        )
        for entry in entries
    ]
    alt = [words("The leaderboard of {game}.", game=game), *(rows or [words("Nobody is rated yet.")])]
    return Picture(_paint_leaderboard, (game, entries, words), "\n".join(alt))


def profile_picture(game: str, profile: Profile, words: Words) -> Picture:
    """`game` is the title in the reader's language."""
    # Translators: The title of a player's profile for one game.
    alt = [words("{name} at {game}.", name=plain_name(profile.name), game=game)]
    if entry := profile.entry:
        first, last = profile.ratings[0], profile.ratings[-1]
        alt += [
            words(
                "Rank {rank}, rating {rating}, won {wins} of {games}.",
                rank=entry.rank,
                rating=entry.rating,
                wins=entry.wins,
                games=entry.games,
            ),
            words("The rating went from {first} to {last}.", first=first, last=last),
        ]
    else:
        alt.append(words("No rated game yet."))
    alt += [
        words(
            "Against {name}: {wins} to {losses}.",
            name=plain_name(rival.name),
            wins=rival.ahead,
            losses=rival.behind,
        )
        for rival in profile.rivals
    ]
    alt += [
        # Translators: {kind} is a kind of game that is not rated, such as "With computers".
        words("{kind}: won {wins} of {games}.", kind=kind, wins=wins, games=games)
        for kind, games, wins in profile.apart
    ]
    return Picture(_paint_profile, (game, profile, words), "\n".join(alt))


def _wins(entry: Entry, words: Words) -> str:
    # Translators: Games won, of those played.
    return words("{wins} of {games}", wins=entry.wins, games=entry.games)


def _paint_leaderboard(game: str, entries: tuple[Entry, ...], words: Words) -> Canvas:
    top = theme.HEADER + 34
    canvas = Canvas.table(top + max(len(entries), 2) * (_ROW + _GAP) + 18)
    parts.heading(canvas, "Parlour", words("Leaderboard"), game, theme.GOLD)
    if not entries:
        paint_unrated(canvas, theme.HEADER, 2 * (_ROW + _GAP) + 26, words)
        return canvas
    # Translators: The label of the number of games won.
    canvas.text(words("won"), _RIGHT - 176, top - 22, 24, theme.MIST, align="right")
    canvas.text(words("rating"), _RIGHT - 22, top - 22, 24, theme.MIST, align="right")
    names = drawable_names([entry.name for entry in entries], words)
    for row, (entry, name) in enumerate(zip(entries, names, strict=True)):
        y = top + row * (_ROW + _GAP)
        middle = y + _ROW / 2
        canvas.seat_panel(_LEFT, y, _INNER, _ROW, entry.is_viewer)
        parts.rank(canvas, entry.rank, _LEFT + 44, middle)
        canvas.text(name, _LEFT + 92, middle, 34, width=330)
        canvas.text(_wins(entry, words), _RIGHT - 176, middle, 28, theme.MIST, align="right", width=150)
        colour = theme.GOLD if entry.rank == 1 else theme.CREAM
        canvas.text(str(entry.rating), _RIGHT - 22, middle, 38, colour, align="right", heavy=True)
    return canvas


def paint_unrated(canvas: Canvas, top: int, height: int, words: Words) -> None:
    middle = top + height / 2
    canvas.panel(_LEFT, top, _INNER, height)
    canvas.centre(sprites.crown(84, theme.FELT_LIGHT), _LEFT + 80, middle)
    canvas.text(words("No rated game yet"), _LEFT + 150, middle - 22, 36)
    canvas.text(words("Finish a game against other people."), _LEFT + 150, middle + 24, 28, theme.MIST)


def _paint_profile(game: str, profile: Profile, words: Words) -> Canvas:
    entry, (name, *rivals) = profile.entry, drawable_names(profile.names, words)
    rated = _TILE + _CHART + 2 * _GAP if entry else _TILE + 40 + _GAP
    lists = sum(44 + len(rows) * 50 + _GAP for rows in (profile.rivals, profile.apart) if rows)
    canvas = Canvas.table(theme.HEADER + rated + lists + 18)
    parts.heading(canvas, "Parlour", name, game, theme.GOLD)
    top = theme.HEADER
    if entry:
        figures = (
            (words("rank"), f"#{entry.rank}"),
            (words("rating"), entry.rating),
            (words("won"), _wins(entry, words)),
        )
        width = (_INNER - 2 * _GAP) // 3
        for place, (label, value) in enumerate(figures):
            x = _LEFT + place * (width + _GAP)
            canvas.panel(x, top, width, _TILE)
            canvas.text(str(value), x + width / 2, top + 42, 50, align="centre", width=width - 20, heavy=True)
            canvas.text(label, x + width / 2, top + 88, 26, theme.MIST, align="centre")
        _chart(canvas, profile.ratings, top + _TILE + _GAP, words)
    else:
        paint_unrated(canvas, top, _TILE + 40, words)
    top += rated
    if profile.rivals:
        top = _head_to_head(canvas, profile.rivals, rivals, top, words)
    if profile.apart:
        # Translators: The heading of the games that are not rated.
        _section(canvas, words("Counted apart"), len(profile.apart), top)
        for row, (kind, games, wins) in enumerate(profile.apart):
            canvas.text(kind, _LEFT + 20, top + 66 + row * 50, 30)
            won = words("won {wins} of {games}", wins=wins, games=games)
            canvas.text(won, _RIGHT - 20, top + 66 + row * 50, 30, align="right")
    return canvas


def _section(canvas: Canvas, title: str, rows: int, top: int) -> int:
    """Paints a titled panel for so many rows, and gives the top of whatever comes next."""
    canvas.panel(_LEFT, top, _INNER, 44 + rows * 50)
    canvas.text(title, _LEFT + 20, top + 24, 24, theme.MIST)
    return top + 44 + rows * 50 + _GAP


def _head_to_head(
    canvas: Canvas, rivals: Sequence[Rival], names: Sequence[str], top: int, words: Words
) -> int:
    below, left, length = _section(canvas, words("Head to head"), len(rivals), top), _LEFT + 370, 290
    for row, (rival, name) in enumerate(zip(rivals, names, strict=True)):
        y, decided = top + 66 + row * 50, rival.ahead + rival.behind
        canvas.text(name, _LEFT + 20, y, 30, width=270)
        canvas.panel(left, y - 10, length, 20, theme.CORAL if decided else theme.FELT_LIGHT)
        if rival.ahead:
            canvas.panel(left, y - 10, max(20, length * rival.ahead // decided), 20, theme.GREEN)
        canvas.text(str(rival.ahead), left - 14, y, 32, theme.GREEN, align="right", heavy=True)
        canvas.text(str(rival.behind), left + length + 14, y, 32, theme.CORAL, heavy=True)
    return below


def _chart(canvas: Canvas, ratings: tuple[int, ...], top: int, words: Words) -> None:
    canvas.panel(_LEFT, top, _INNER, _CHART)
    canvas.text(words("Rating over time"), _LEFT + 20, top + 24, 24, theme.MIST)
    low, high = min(ratings), max(max(ratings), min(ratings) + 10)
    canvas.text(str(high), _LEFT + 92, top + 62, 26, theme.MIST, align="right")
    canvas.text(str(low), _LEFT + 92, top + _CHART - 28, 26, theme.MIST, align="right")
    canvas.paste(_curve(ratings, low, high, _INNER - 110, _CHART - 62), _LEFT + 96, top + 48)


def _curve(ratings: tuple[int, ...], low: int, high: int, width: int, height: int) -> Sprite:
    pen, edge = Pen(width, height), 14
    for y in (edge, height - edge):
        pen.line([(edge, y), (width - edge, y)], 2, theme.FELT_LIGHT)
    points = [
        (
            edge + (width - 2 * edge) * step / max(1, len(ratings) - 1),
            height - edge - (height - 2 * edge) * (rating - low) / (high - low),
        )
        for step, rating in enumerate(ratings)
    ]
    pen.line(points, 6, theme.GOLD)
    pen.disc(points[-1], 12, theme.GOLD)
    pen.disc(points[-1], 6, theme.CREAM)
    return pen.finish()
