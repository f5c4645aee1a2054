"""A picture being put together from cached parts."""

import io
from functools import lru_cache
from typing import Literal

from PIL import Image

from render.kit import sprites, theme
from render.kit.sprites import Sprite
from render.kit.text import fit, text_mask, text_width
from render.kit.theme import Colour

_RIM = 8


class Canvas:
    def __init__(self, image: Image.Image) -> None:
        self.image = image

    @classmethod
    def table(cls, height: int) -> "Canvas":
        """Felt in a wooden rim: where every picture begins."""
        return cls(_felt(height).copy())

    @classmethod
    def over(cls, sprite: Sprite) -> "Canvas":
        """A copy of a sprite to letter or decorate."""
        return cls(sprite.copy())

    def paste(self, sprite: Sprite, x: float, y: float) -> None:
        if self.image.mode == "RGBA":
            self.image.alpha_composite(sprite, (round(x), round(y)))
        else:
            self.image.paste(sprite, (round(x), round(y)), sprite if sprite.mode == "RGBA" else None)

    def centre(self, sprite: Sprite, x: float, y: float) -> None:
        self.paste(sprite, x - sprite.width / 2, y - sprite.height / 2)

    def panel(
        self,
        x: int,
        y: int,
        width: int,
        height: int,
        fill: Colour = theme.FELT_DARK,
        edge: Colour | None = None,
    ) -> None:
        self.paste(sprites.rounded(width, height, min(20, height // 2), fill, edge), x, y)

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
        mask, left, top = text_mask(text, size, heavy)
        shift = {"left": 0, "centre": used / 2, "right": used}[align]
        self.image.paste(colour, (round(x - shift) + left, round(y) + top), mask)
        return used

    def png(self) -> bytes:
        """Flat colours fit a palette, which makes the file a third of the size and quicker to pack."""
        data = io.BytesIO()
        self.image.quantize(method=Image.Quantize.FASTOCTREE).save(data, "PNG", compress_level=3)
        return data.getvalue()


@lru_cache(maxsize=32)
def _felt(height: int) -> Image.Image:
    image = Image.new("RGB", (theme.WIDTH, height), theme.WOOD)
    felt = sprites.rounded.__wrapped__(
        theme.WIDTH - 2 * _RIM, height - 2 * _RIM, 22, theme.FELT, theme.SHADOW, 3
    )
    image.paste(felt, (_RIM, _RIM), felt)
    return image
