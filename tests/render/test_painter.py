"""Drawing in a process of its own, as `parlour run` does."""

import multiprocessing
import os

import pytest

from render.kit.canvas import Canvas
from render.painter import Painter
from render.picture import Picture


def where_am_i():
    return Canvas.table(100 if multiprocessing.parent_process() else 200)


def crash_a_worker():
    if multiprocessing.parent_process():
        os._exit(1)
    return Canvas.table(300)


def broken():
    raise LookupError


async def test_pictures_come_from_the_process_and_from_a_thread_when_that_cannot_be():
    painter = Painter()
    painter.move_out(None)
    assert await painter.draw(Picture(where_am_i, (), "first")) == Canvas.table(100).png()
    assert await painter.draw(Picture(lambda: where_am_i(), (), "no pickle")) == Canvas.table(200).png()
    with pytest.raises(LookupError):
        await painter.draw(Picture(broken, (), "broken"))
    assert await painter.draw(Picture(crash_a_worker, (), "crash")) == Canvas.table(300).png()
    assert await painter.draw(Picture(where_am_i, (), "after the crash")) == Canvas.table(100).png()
