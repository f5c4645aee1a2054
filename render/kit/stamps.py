"""Pasting onto opaque pixels. Blending costs ten times what copying does, so only edges are blended."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render.kit.derived import kept_with_sprite

Pixels: TypeAlias = NDArray[np.uint32]
"""Rows of red, green, blue and 255, a byte each."""


def pixels_of(image: Image.Image) -> Pixels:
    data = bytearray((image if image.mode == "RGBA" else image.convert("RGBA")).tobytes())
    return np.frombuffer(data, np.uint32).reshape(image.height, image.width)


def image_of(pixels: Pixels) -> Image.Image:
    return Image.frombytes("RGB", pixels.shape[::-1], pixels.tobytes(), "raw", "RGBX")


class Stamp:
    """A sprite taken apart into what is copied and what is blended."""

    def __init__(self, sprite: Image.Image) -> None:
        whole = pixels_of(sprite)
        box = (0, 0, *sprite.size)
        if sprite.mode == "RGBA":
            box = sprite.getbbox() or box
            # The sprite now reads the same memory, which halves what the caches take.
            sprite.im = Image.frombuffer("RGBA", sprite.size, whole, "raw", "RGBA", 0, 1).im
        self._left, self._top, right, bottom = box
        self._pixels = whole[self._top : bottom, self._left : right]
        channels = self._pixels.ravel().view(np.uint8).reshape(-1, 4)
        solid, clear = channels[:, 3] == 255, channels[:, 3] == 0
        # A copy through a mask is slower too. A few clear pixels are better put back as if they were edge.
        is_box = np.count_nonzero(clear) < len(clear) // 16
        self._mask = None if is_box else solid.reshape(self._pixels.shape)
        self._edge = np.flatnonzero(~solid if is_box else ~solid & ~clear).astype(np.int32)
        self._edge_by_width: dict[int, NDArray[np.intp]] = {}
        # In 256ths, so that blending ends in a shift.
        edge = channels[self._edge].astype(np.uint16)
        cover = edge[:, 3:] + (edge[:, 3:] >> 7)
        edge[:, 3] = 255
        self._own_share = (edge * cover + 128).ravel()
        self._shines_through = (256 - cover).repeat(4)

    def press(self, onto: Pixels, x: int, y: int) -> None:
        x, y = x + self._left, y + self._top
        (height, width), (rows, columns) = self._pixels.shape, onto.shape
        if x < 0 or y < 0 or x + width > columns or y + height > rows:
            self._press_clipped(onto, x, y)
            return
        if (edge := self._edge_by_width.get(columns)) is None:
            edge = self._edge_by_width[columns] = (
                self._edge + self._edge // width * (columns - width)
            ).astype(np.intp)
        from_corner = onto.ravel()[y * columns + x :]
        mixed = from_corner.take(edge).view(np.uint8) * self._shines_through
        mixed += self._own_share
        mixed >>= 8
        if self._mask is None:
            onto[y : y + height, x : x + width] = self._pixels
        else:
            np.copyto(onto[y : y + height, x : x + width], self._pixels, where=self._mask)
        from_corner[edge] = mixed.astype(np.uint8).view(np.uint32)

    def _press_clipped(self, onto: Pixels, x: int, y: int) -> None:
        height, width = self._pixels.shape
        under = onto[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        whole = np.zeros((height, width), np.uint32)
        inside = whole[max(-y, 0) :, max(-x, 0) :][: under.shape[0], : under.shape[1]]
        inside[:] = under
        self.press(whole, -self._left, -self._top)
        under[:] = inside


@kept_with_sprite
def stamp_of(sprite: Image.Image) -> Stamp:
    return Stamp(sprite)
