"""A game's pictures as one animated GIF."""

import io
from collections.abc import Sequence

from PIL import Image

from render.kit import theme
from render.picture import Picture

MOST_FRAMES = 150
MOST_BYTES = 10 * 2**20
"""What Discord lets anybody upload."""
_FRAME_TIME, _LAST_FRAME_TIME = 1100, 4000


def make_gif(pictures: Sequence[Picture], most_bytes: int = MOST_BYTES) -> bytes | None:
    """Every picture, or evenly fewer until the file fits. `None` if not even the first and last do."""
    frames = min(len(pictures), MOST_FRAMES)
    while len(data := _gif(_spread(pictures, frames))) > most_bytes:
        if frames <= 2:
            return None
        frames = max(2, min(frames - 1, frames * most_bytes // len(data)))
    return data


def _spread(pictures: Sequence[Picture], count: int) -> list[Picture]:
    return [pictures[round(step * (len(pictures) - 1) / max(1, count - 1))] for step in range(count)]


def _gif(pictures: Sequence[Picture]) -> bytes:
    images = [Image.open(io.BytesIO(picture.png())) for picture in pictures]
    size = theme.WIDTH, max(image.height for image in images)

    def frame(image: Image.Image) -> Image.Image:
        framed = Image.new("RGB", size, theme.WOOD)
        framed.paste(image.convert("RGB"))
        return framed.quantize(255, Image.Quantize.FASTOCTREE)

    first, *others = map(frame, images)
    data, times = io.BytesIO(), [_FRAME_TIME] * len(others) + [_LAST_FRAME_TIME]
    first.save(data, "GIF", save_all=True, append_images=others, duration=times, loop=0)
    return data.getvalue()
