"""All the games at a glance, each with the art from its cover."""

from dataclasses import dataclass

from PIL import Image

from render.kit import parts, sprites, theme
from render.kit.canvas import Canvas
from render.picture import Picture

_ROW, _GAP = 116, 8
_ART_ON_COVER = (24, 108, theme.WIDTH - 24, 292)
_ART = (376, 92)


@dataclass(frozen=True)
class Box:
    title: str
    cover: Picture
    players: str
    minutes: int


def game_list_picture(boxes: tuple[Box, ...]) -> Picture:
    alt = "\n".join(f"{box.title}: {box.players}, about {box.minutes} minutes." for box in boxes)
    return Picture(_paint, (boxes,), alt)


def _paint(boxes: tuple[Box, ...]) -> Canvas:
    canvas = Canvas.table(theme.HEADER + len(boxes) * (_ROW + _GAP) + 18)
    parts.heading(canvas, "Parlour", "What shall we play?", "Friends join with one tap.", theme.GOLD)
    left, width = theme.MARGIN, theme.WIDTH - 2 * theme.MARGIN
    for row, box in enumerate(boxes):
        top = theme.HEADER + row * (_ROW + _GAP)
        art = box.cover.paint(*box.cover.subject).image.convert("RGBA")
        art = art.resize(_ART, Image.Resampling.BOX, _ART_ON_COVER)
        art.putalpha(sprites.rounded(*_ART, 14, theme.FELT).getchannel("A"))
        canvas.panel(left, top, width, _ROW)
        canvas.paste(art, left + 10, top + 12)
        x, room = left + _ART[0] + 26, width - _ART[0] - 36
        canvas.text(box.title, x, top + 38, 36, width=room, heavy=True)
        canvas.text(f"{box.players} · {box.minutes} min", x, top + 82, 28, theme.MIST, width=room)
    return canvas
