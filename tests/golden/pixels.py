"""Comparing a picture with its golden one."""

import io

from PIL import Image, ImageChops

_SHADES = 8
"""Of 255. A pixel that differs by less in each colour counts as the same. Two felts differ by more."""
_PIXELS = 12
"""So many may differ. One changed digit of the smallest text changes more."""


def difference(golden, actual):
    """How two PNGs differ, or `None` if they look the same."""
    golden, actual = (Image.open(io.BytesIO(png)).convert("RGB") for png in (golden, actual))
    if golden.size != actual.size:
        return f"its size is {actual.size}, not {golden.size}"
    red, green, blue = ImageChops.difference(golden, actual).split()
    largest = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    changed = largest.point(lambda shades: 255 * (shades >= _SHADES))
    count = changed.histogram()[255]
    return f"{count} pixels differ, within {changed.getbbox()}" if count > _PIXELS else None


def compressed(png):
    """The same pixels in a smaller file: the bot's encoder is made for speed."""
    smaller = io.BytesIO()
    Image.open(io.BytesIO(png)).save(smaller, "PNG", optimize=True)
    return smaller.getvalue()
