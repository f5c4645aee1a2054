"""Pixels as a PNG with a palette of its own.

Our pictures are flat colours with soft edges, so they hold a tenth as many runs
of one colour as pixels. All the work is done on the runs.
"""

import io
import struct
from typing import TypeAlias

import numpy as np
from isal import isal_zlib
from numpy.typing import NDArray
from PIL import Image

from render.kit.stamps import Pixels, image_of, run_starts

LARGEST_FILE = 80_000
_CELLS = 16**3
"""Colours that share the top four bits of each channel share an entry of the palette."""
_BANDS = np.array([0, 8, 16])
_CELL_MIDDLES = ((np.arange(_CELLS)[:, None] >> _BANDS // 2 & 15) * 16 + 8 << _BANDS).sum(axis=1)
_REGION_BITS = 0xCCC
_ENTRIES = 256
_FLAT_RUN = 4

Numbers: TypeAlias = NDArray[np.intp]


def encode(pixels: Pixels) -> bytes:
    height, width = pixels.shape
    starts = run_starts(pixels)
    colours, lengths = pixels.take(starts).view("<u4"), np.diff(starts, append=pixels.size)
    cells = (colours >> 4 & 0xF | colours >> 8 & 0xF0 | colours >> 12 & 0xF00).astype(np.intp)
    palette, entry_of_cell = _palette(colours, lengths, cells)
    rows = _rows(height, width, starts, entry_of_cell.take(cells))
    file = _file(width, height, palette, isal_zlib.compress(rows.data, 2))
    return file if len(file) < LARGEST_FILE else _encode_smaller(image_of(pixels))


def _encode_smaller(image: Image.Image) -> bytes:
    """Five times as slow, for pictures with photographs, which may need a smaller palette too."""
    for entries in (_ENTRIES, 128, 64):
        data = io.BytesIO()
        image.quantize(entries, Image.Quantize.FASTOCTREE).save(data, "PNG", compress_level=6)
        if data.tell() < LARGEST_FILE:
            break
    return data.getvalue()


def _rows(height: int, width: int, starts: Numbers, entries: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """PNG's filter 1 stores each pixel less the one to its left, which is 0 but where a run starts."""
    steps = np.diff(entries, prepend=entries[:1])
    rows = np.zeros((height, 1 + width), np.uint8)
    firsts = starts.searchsorted(np.arange(height + 1) * width)
    rows.ravel()[starts + np.arange(1, height + 1).repeat(np.diff(firsts))] = steps
    rows[:, 0] = 1
    rows[:, 1] = entries.take(firsts[:-1])
    return rows


def _palette(
    colours: NDArray[np.uint32], lengths: Numbers, cells: Numbers
) -> tuple[bytes, NDArray[np.uint8]]:
    """The commonest cells get an entry each, and the others the nearest one."""
    area = np.bincount(cells, lengths, _CELLS)
    used = np.flatnonzero(area)
    used = used[np.argsort(-area[used], kind="stable")]
    # The first of each of 64 regions is kept however rare, so that no small mark loses its hue.
    is_later = np.ones(len(used), np.bool_)
    is_later[np.unique(used & _REGION_BITS, return_index=True)[1]] = False
    used = used[np.argsort(is_later, kind="stable")]
    shades = _shades(colours, lengths, cells, used)
    entry_of_cell = np.zeros(_CELLS, np.uint8)
    kept, rare = shades[:_ENTRIES], shades[_ENTRIES:]
    entry_of_cell[used[:_ENTRIES]] = np.arange(len(kept))
    # Halved, so that the squares add up within 16 bits.
    bands = zip(
        (rare.T >> 1).astype(np.uint16, order="C"), (kept.T >> 1).astype(np.uint16, order="C"), strict=True
    )
    distances = sum(np.square(one[:, None] - other) for one, other in bands)
    entry_of_cell[used[_ENTRIES:]] = np.argmin(distances, axis=1)
    return kept.astype(np.uint8).tobytes(), entry_of_cell


def _shades(
    colours: NDArray[np.uint32], lengths: Numbers, cells: Numbers, used: Numbers
) -> NDArray[np.int32]:
    """Each cell's colour: that of its longest run, or the cell's middle if it has only short runs."""
    flat, longest = np.flatnonzero(lengths >= _FLAT_RUN), _CELL_MIDDLES.copy()
    np.maximum.at(longest, cells.take(flat), lengths.take(flat) << 32 | colours.take(flat))
    return np.asarray(longest[used, None] >> _BANDS & 255, np.int32)


def _file(width: int, height: int, palette: bytes, packed: bytes) -> bytes:
    header = struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0)  # 8 bits, with a palette.
    chunks = (b"IHDR" + header, b"PLTE" + palette, b"IDAT" + packed, b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", isal_zlib.crc32(chunk))
        for chunk in chunks
    )
