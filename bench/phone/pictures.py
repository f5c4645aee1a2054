"""Measuring a message takes only the size of its picture, so pictures are drawn once somebody looks."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NoReturn
from unittest.mock import patch

from render.kit.canvas import Canvas
from render.picture import Picture

_HEADER = slice(24)
"""The bytes of a PNG up to the end of its size."""
_HEIGHT = slice(20, 24)


class _Begun(Exception):
    """Stops a paint function as soon as it asks for its canvas. The argument is the height."""


class DeferredPictures:
    def __init__(self) -> None:
        self._headers: dict[tuple[Hashable, int], bytes] = {}
        """By paint function and the height of its canvas, once a drawn picture has had that height."""
        self._by_stand_in: dict[bytes, Picture] = {}

    @contextmanager
    def installed(self) -> Iterator[None]:
        """The bot then uploads a stand-in for most pictures: the real one's header, and a number."""

        async def draw(picture: Picture) -> bytes:
            return self._stand_in(picture)

        with patch.object(Picture, "draw", draw):
            yield

    def drawn(self, uploaded: bytes) -> bytes:
        picture = self._by_stand_in.get(uploaded)
        return picture.png() if picture else uploaded

    def paint_all(self) -> None:
        for picture in dict.fromkeys(self._by_stand_in.values()):
            picture.paint(*picture.subject)

    def _stand_in(self, picture: Picture) -> bytes:
        height = _canvas_height(picture)
        if header := self._headers.get((picture.paint, height)):
            stand_in = header + str(len(self._by_stand_in)).encode()
            self._by_stand_in[stand_in] = picture
            return stand_in
        png = picture.png()
        if int.from_bytes(png[_HEIGHT]) == height:
            self._headers[picture.paint, height] = png[_HEADER]
        return png


def _canvas_height(picture: Picture) -> int:
    """0 if the picture does not begin with `Canvas.table`."""

    def stop(height: int) -> NoReturn:
        raise _Begun(height)

    try:
        with patch.object(Canvas, "table", stop):
            picture.paint(*picture.subject)
    except _Begun as begun:
        return int(begun.args[0])
    return 0
