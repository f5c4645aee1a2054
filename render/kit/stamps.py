"""Pasting onto opaque pixels. Blending costs ten times what copying does, so only edges are blended."""

from collections.abc import Callable
from functools import cache, wraps
from typing import ParamSpec, TypeAlias

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from render.kit.sprite_cache import kept_with_sprite
from render.kit.theme import Colour

P = ParamSpec("P")
Pixels: TypeAlias = NDArray[np.uint32]
"""Rows of red, green, blue and a byte that is not shown."""

_EVEN_BYTES = 0x00FF00FF


def pixels_of(image: Image.Image) -> Pixels:
    data = bytearray((image if image.mode == "RGBA" else image.convert("RGBA")).tobytes())
    return np.frombuffer(data, np.uint32).reshape(image.height, image.width)


def image_of(pixels: Pixels) -> Image.Image:
    return Image.frombytes("RGB", pixels.shape[::-1], pixels.tobytes(), "raw", "RGBX")


def fill_through(mask: NDArray[np.uint8], colour: Colour, onto: Pixels, x: int, y: int) -> None:
    """Lay a colour on the pixels, as thickly as a mask with its corner at `x` and `y` says."""
    height, width = mask.shape
    under = onto[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
    cover = mask[max(-y, 0) :, max(-x, 0) :][: under.shape[0], : under.shape[1]].astype(np.uint32)
    cover += cover >> 7  # In 256ths, so that blending ends in a shift.
    rest, ink = 256 - cover, _pixel(colour)
    # Two bytes of a pixel at a time, each with a free byte beside it to hold its product.
    even = (under & _EVEN_BYTES) * rest + (ink & _EVEN_BYTES) * cover
    odd = (under >> 8 & _EVEN_BYTES) * rest + (ink >> 8 & _EVEN_BYTES) * cover
    under[:] = even >> 8 & _EVEN_BYTES | odd & _EVEN_BYTES << 8


@cache
def _pixel(colour: Colour) -> int:
    return int(pixels_of(Image.new("RGB", (1, 1), colour))[0, 0])


def run_starts(pixels: Pixels) -> NDArray[np.intp]:
    """Where each run of one colour begins. None goes past the end of a row."""
    flat, is_start = pixels.ravel(), np.empty(pixels.size, np.bool_)
    np.not_equal(flat[1:], flat[:-1], out=is_start[1:])
    is_start[:: pixels.shape[1]] = True
    return np.flatnonzero(is_start)


class Stamp:
    """A sprite prepared for pasting: its solid pixels, which are copied, and its edge, which is blended."""

    def __init__(self, sprite: Image.Image) -> None:
        self.width, self.height = sprite.size
        box = sprite.getbbox() if sprite.mode == "RGBA" else None
        self._left, self._top = box[:2] if box else (0, 0)
        pixels = pixels_of(sprite.crop(box))
        self._shape = pixels.shape
        channels = pixels.ravel().view(np.uint8).reshape(-1, 4)
        solid, clear = channels[:, 3] == 255, channels[:, 3] == 0
        # Copying a whole box is quicker than copying through a mask, so a few clear pixels count as edge.
        is_box = np.count_nonzero(clear) < len(clear) // 16
        self._keep(pixels)
        self._mask = None if is_box else solid.reshape(pixels.shape)
        self._edge = np.flatnonzero(~solid if is_box else ~solid & ~clear).astype(np.int32)
        self._edge_by_width: dict[int, NDArray[np.intp]] = {}
        # In 256ths, so that blending ends in a shift.
        edge = channels[self._edge].astype(np.uint16)
        cover = edge[:, 3:] + (edge[:, 3:] >> 7)
        edge[:, 3] = 255
        self._own_share = (edge * cover + 128).ravel()
        self._shines_through = (256 - cover).repeat(4)

    def _keep(self, pixels: Pixels) -> None:
        self._pixels = pixels

    def _body(self) -> Pixels:
        return self._pixels

    def press(self, onto: Pixels, x: int, y: int) -> None:
        x, y = x + self._left, y + self._top
        (height, width), (rows, columns) = self._shape, onto.shape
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
            onto[y : y + height, x : x + width] = self._body()
        else:
            np.copyto(onto[y : y + height, x : x + width], self._body(), where=self._mask)
        from_corner[edge] = mixed.astype(np.uint8).view(np.uint32)

    def _press_clipped(self, onto: Pixels, x: int, y: int) -> None:
        height, width = self._shape
        under = onto[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        whole = np.zeros((height, width), np.uint32)
        inside = whole[max(-y, 0) :, max(-x, 0) :][: under.shape[0], : under.shape[1]]
        inside[:] = under
        self.press(whole, -self._left, -self._top)
        under[:] = inside


class _PackedStamp(Stamp):
    """Keeps its pixels as runs of one colour."""

    def _keep(self, pixels: Pixels) -> None:
        starts = run_starts(pixels)
        self._colours, self._lengths = pixels.ravel().take(starts), np.diff(starts, append=pixels.size)

    def _body(self) -> Pixels:
        return self._colours.repeat(self._lengths).reshape(self._shape)


def packed(draw: Callable[P, Image.Image]) -> Callable[P, Stamp]:
    """For caching a large sprite: as runs of one colour it takes a tenth of the memory or less."""

    @wraps(draw)
    def stamp(*args: P.args, **kwargs: P.kwargs) -> Stamp:
        return _PackedStamp(draw(*args, **kwargs))

    return stamp


@kept_with_sprite
def stamp_of(sprite: Image.Image) -> Stamp:
    return Stamp(sprite)


def press_many(sprite: Image.Image, onto: Pixels, corners: NDArray[np.intp]) -> None:
    """`corners` has a row of x and y for each copy. One pass for all saves numpy's cost of a call."""
    rows, columns, own_share, shines_through = _shares(sprite)
    places = (corners[:, 1:] + rows) * onto.shape[1] + corners[:, :1] + columns
    mixed = onto.take(places).view(np.uint8) * shines_through + own_share >> 8
    onto.put(places, mixed.astype(np.uint8).view(np.uint32))


@kept_with_sprite
def _shares(
    sprite: Image.Image,
) -> tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.uint16], NDArray[np.uint16]]:
    """The pixels that are not clear: where they are, what they add, and what they leave, in 256ths."""
    channels = np.asarray(sprite, np.uint16)
    rows, columns = channels[:, :, 3].nonzero()
    shown = channels[rows, columns]
    cover = shown[:, 3:] + (shown[:, 3:] >> 7)
    shown[:, 3] = 255
    return rows, columns, (shown * cover + 128).ravel(), (256 - cover).repeat(4)
