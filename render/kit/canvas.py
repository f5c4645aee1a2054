"""A picture being put together from cached parts."""

import io
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal

import numpy as np
from PIL import Image, ImageColor

from render.kit import png, sprites, theme
from render.kit.sprites import Point, Sprite
from render.kit.stamps import Pixels, Stamp, fill_through, image_of, packed, pixels_of, press_many, stamp_of
from render.kit.text import draw_line, fit, text_width
from render.kit.theme import Colour

_RIM = 8


class Canvas:
    """An opaque canvas is an array of pixels, which is quicker. One with clear parts is a Pillow image."""

    def __init__(self, ground: Image.Image | Pixels) -> None:
        if isinstance(ground, Image.Image) and ground.mode != "RGBA":
            ground = pixels_of(ground)
        self._ground = ground
        self._origin = 0, 0

    @classmethod
    def table(cls, height: int) -> "Canvas":
        """Felt in a wooden rim: where every picture begins."""
        return cls(_felt(height))

    @classmethod
    def over(cls, sprite: Sprite) -> "Canvas":
        """A copy of a sprite to letter or decorate."""
        return cls(sprite.copy())

    @property
    def image(self) -> Image.Image:
        """The finished work. Draw through the canvas, not on this."""
        return self._ground if isinstance(self._ground, Image.Image) else image_of(self._ground)

    @property
    def width(self) -> int:
        return self._ground.width if isinstance(self._ground, Image.Image) else int(self._ground.shape[1])

    def paste(self, sprite: Sprite | Stamp, x: float, y: float) -> None:
        """Only an opaque canvas takes a stamp."""
        if isinstance(self._ground, Image.Image):
            assert not isinstance(sprite, Stamp)
            self._ground.alpha_composite(sprite, self._place(x, y))
        else:
            stamp = sprite if isinstance(sprite, Stamp) else stamp_of(sprite)
            stamp.press(self._ground, *self._place(x, y))

    def inset(self, background: Sprite | Stamp, x: int, y: int) -> "Canvas":
        """Paste a background, and give a canvas that draws on this one from that corner."""
        self.paste(background, x, y)
        inner = Canvas(self._ground)
        inner._origin = self._place(x, y)
        return inner

    def veil(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        """Cover a box of an opaque canvas with five eighths of a colour."""
        assert not isinstance(self._ground, Image.Image)
        x, y = self._place(x, y)
        box = self._ground[y : y + height, x : x + width]
        # All four bytes of a pixel at once: three times an eighth of each, and the veil's share.
        dimmed = box >> 3
        dimmed &= 0x1F1F1F1F
        dimmed *= 3
        share = bytes(value * 5 // 8 + 2 for value in ImageColor.getrgb(colour)[:3]) + bytes([255 - 3 * 31])
        np.add(dimmed, np.frombuffer(share, np.uint32)[0], out=box)

    def centre(self, sprite: Sprite | Stamp, x: float, y: float) -> None:
        self.paste(sprite, x - sprite.width / 2, y - sprite.height / 2)

    def scatter(self, sprite: Sprite, centres: Sequence[Point]) -> None:
        """Many copies of a small sprite at once, within an opaque canvas. They must not overlap."""
        assert not isinstance(self._ground, Image.Image)
        corners = np.rint(np.reshape(centres, (-1, 2)) - np.divide(sprite.size, 2)).astype(np.intp)
        press_many(sprite, self._ground, corners + self._origin)

    def panel(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        fill: Colour = theme.FELT_DARK,
        edge: Colour | None = None,
    ) -> None:
        self.paste(_panel(width, height, fill, edge), x, y)

    def seat_panel(self, x: int, y: int, width: int, height: int, lit: bool) -> None:
        """A player's panel, lit for the one on turn or the winner."""
        self.panel(
            x, y, width, height, theme.FELT_LIGHT if lit else theme.FELT_DARK, theme.GOLD if lit else None
        )

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: int,
        colour: Colour = theme.CREAM,
        *,
        align: Literal["left", "centre", "right"] = "left",
        width: int | None = None,
        heavy: bool = False,
    ) -> int:
        """Write one line with its middle at `y`, within `width` if given. Gives the width used."""
        if width is not None:
            text, size = fit(text, size, width, heavy)
        used = text_width(text, size, heavy)
        self.write(text, x - {"left": 0, "centre": used / 2, "right": used}[align], y, size, colour, heavy)
        return used

    def write(
        self, text: str, x: float, y: float, size: int, colour: Colour, heavy: bool
    ) -> tuple[int, int, int, int]:
        """A line as it is, from `x` on. Gives the box of its letters on the whole canvas."""
        line, (left, middle) = draw_line(text, size, heavy), self._place(x, y)
        corner = left + line.left, middle + line.top
        if isinstance(self._ground, Image.Image):
            self._ground.paste(colour, corner, Image.fromarray(line.mask))
        else:
            fill_through(line.mask, colour, self._ground, *corner)
        for emoji, right, down in line.emoji:
            self.paste(emoji, round(x) + right, round(y) + down)
        return *corner, corner[0] + line.mask.shape[1], corner[1] + line.mask.shape[0]

    def png(self) -> bytes:
        if not isinstance(self._ground, Image.Image):
            return png.encode(self._ground)
        data = io.BytesIO()
        self._ground.save(data, "PNG")
        return data.getvalue()

    def _place(self, x: float, y: float) -> tuple[int, int]:
        return self._origin[0] + round(x), self._origin[1] + round(y)


@lru_cache(maxsize=256)
@packed
def _panel(width: int, height: int, fill: Colour, edge: Colour | None) -> Sprite:
    return sprites.rounded.__wrapped__(width, height, min(20, height // 2), fill, edge)


def _felt(height: int) -> Pixels:
    """A short table, with its middle row repeated to the height."""
    short = _short_felt()
    end = min(len(short), height) // 2
    pixels = np.empty((height, theme.WIDTH), np.uint32)
    pixels[:end], pixels[end:-end], pixels[-end:] = short[:end], short[end], short[-end:]
    return pixels


@cache
def _short_felt() -> Pixels:
    height = 80
    canvas = Canvas(Image.new("RGB", (theme.WIDTH, height), theme.WOOD))
    felt = sprites.rounded(theme.WIDTH - 2 * _RIM, height - 2 * _RIM, 22, theme.FELT, theme.SHADOW, 3)
    canvas.paste(felt, _RIM, _RIM)
    return pixels_of(canvas.image)
