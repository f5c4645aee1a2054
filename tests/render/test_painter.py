"""Drawing in a process of its own, as `parlour run` does."""

import multiprocessing
import os
from multiprocessing.context import SpawnProcess

import pytest

from render import painter as painter_module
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


@pytest.fixture
async def painter():
    painter = Painter()
    yield painter
    painter._pool.close()


async def test_pictures_come_from_the_worker_and_so_do_their_errors(painter):
    await painter.start_worker()
    assert await painter.draw(Picture(where_am_i, (), "first")) == Canvas.table(100).png()
    with pytest.raises(LookupError):
        await painter.draw(Picture(broken, (), "broken"))


async def test_a_picture_that_no_worker_survives_is_drawn_by_the_bot(painter):
    await painter.start_worker()
    assert await painter.draw(Picture(crash_a_worker, (), "crash")) == Canvas.table(300).png()
    assert await painter.draw(Picture(where_am_i, (), "after the crash")) == Canvas.table(100).png()


async def test_the_bot_draws_for_as_long_as_no_process_can_start(painter, monkeypatch):
    def refuse(process):
        raise BlockingIOError

    with monkeypatch.context() as patch:
        patch.setattr(SpawnProcess, "start", refuse)
        await painter.start_worker()
        assert await painter.draw(Picture(where_am_i, (), "refused")) == Canvas.table(200).png()
    assert await painter.draw(Picture(where_am_i, (), "allowed")) == Canvas.table(100).png()


async def test_a_picture_in_use_is_kept_while_the_others_pass(monkeypatch):
    monkeypatch.setattr(painter_module, "_PICTURES_KEPT", 2)
    painter, drawn = Painter(), []

    def noted(height):
        drawn.append(height)
        return Canvas.table(height)

    for height in (100, 101, 100, 102, 100, 101):
        await painter.draw(Picture(noted, (height,), ""))
    assert drawn == [100, 101, 102, 101]
