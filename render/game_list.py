"""All the games at a glance, each with the art from its cover."""

from dataclasses import dataclass

from PIL import Image

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.picture import Picture
from words import Words

_ROW, _GAP = 100, 8
_ART_ON_COVER = (24, 108, theme.WIDTH - 24, 292)
_ART = (328, 80)


@dataclass(frozen=True)
class ListedGame:
    title: str
    cover: Picture
    players: str
    """How many can play, in words."""
    minutes: int


def game_list_picture(games: tuple[ListedGame, ...], words: Words) -> Picture:
    alt = "\n".join(
        # Translators: {players} is "2 to 4 players".
        words.plural(
            "{game}: {players}, about {n} minute.",
            "{game}: {players}, about {n} minutes.",
            game.minutes,
            game=game.title,
            players=game.players,
        )
        for game in games
    )
    return Picture(_paint, (games, words), alt)


def _paint(games: tuple[ListedGame, ...], words: Words) -> Canvas:
    canvas = Canvas.table(theme.HEADER + len(games) * (_ROW + _GAP) + 18)
    parts.heading(
        canvas, "Parlour", words("What shall we play?"), words("Friends join with one tap."), theme.GOLD
    )
    left, width = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN
    for row, game in enumerate(games):
        top = theme.HEADER + row * (_ROW + _GAP)
        art = game.cover.paint(*game.cover.subject).image.convert("RGBA")
        art = art.resize(_ART, Image.Resampling.BOX, _ART_ON_COVER)
        art.putalpha(sprites.rounded(*_ART, 14, theme.FELT).getchannel("A"))
        canvas.panel(left, top, width, _ROW)
        canvas.paste(art, left + 10, top + 10)
        x, room = left + _ART[0] + 26, width - _ART[0] - 36
        canvas.text(game.title, x, top + 32, 36, width=room, heavy=True)
        length = words("{minutes} min", minutes=game.minutes)
        canvas.text(f"{game.players} · {length}", x, top + 72, 28, theme.MIST, width=room)
    return canvas
