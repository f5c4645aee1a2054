"""Drawing in a process of its own, as `parlour run` does."""

import asyncio
import multiprocessing
import os
import threading
import time
from multiprocessing.context import SpawnProcess

import pytest

from render import painter as painter_module
from render import worker
from render.kit.canvas import Canvas
from render.painter import Painter
from render.picture import Picture
from tests.support.waiting import until


def where_am_i():
    return Canvas.table(100 if multiprocessing.parent_process() else 200)


def crash_a_worker():
    if multiprocessing.parent_process():
        os._exit(1)
    return Canvas.table(300)


def stall_a_worker():
    if multiprocessing.parent_process():
        time.sleep(3600)
    return Canvas.table(300)


def broken():
    raise LookupError


async def test_pictures_come_from_the_process_and_from_a_thread_when_that_cannot_be(monkeypatch):
    monkeypatch.setattr(painter_module, "_BETWEEN_STARTS_SECONDS", 0)
    painter = Painter()
    painter.move_out(None)
    assert await painter.draw(Picture(where_am_i, (), "first")) == Canvas.table(100).png()
    assert await painter.draw(Picture(lambda: where_am_i(), (), "no pickle")) == Canvas.table(200).png()
    with pytest.raises(LookupError):
        await painter.draw(Picture(broken, (), "broken"))
    assert await painter.draw(Picture(crash_a_worker, (), "crash")) == Canvas.table(300).png()
    assert await painter.draw(Picture(where_am_i, (), "after the crash")) == Canvas.table(100).png()


async def test_a_stalled_process_is_ended_and_its_pictures_come_all_the_same(monkeypatch):
    monkeypatch.setattr(painter_module, "_BETWEEN_STARTS_SECONDS", 0)
    painter, others = Painter(), set(multiprocessing.active_children())
    painter.move_out(None)
    [process] = set(multiprocessing.active_children()) - others
    await painter.draw(Picture(where_am_i, (), "it has started"))
    with monkeypatch.context() as impatient:
        impatient.setattr(worker, "_PATIENCE_SECONDS", 0.2)
        drawn = await asyncio.gather(
            painter.draw(Picture(stall_a_worker, (), "stall")),
            painter.draw(Picture(where_am_i, (), "behind")),
        )
    assert drawn == [Canvas.table(300).png(), Canvas.table(200).png()]
    await until(lambda: not process.is_alive())
    assert await painter.draw(Picture(where_am_i, (), "after the stall")) == Canvas.table(100).png()


async def test_a_process_that_has_answered_everything_is_left_alone(monkeypatch):
    painter = Painter()
    painter.move_out(None)
    await painter.draw(Picture(where_am_i, (), "it has started"))
    monkeypatch.setattr(worker, "_PATIENCE_SECONDS", 2)
    await painter.draw(Picture(where_am_i, (), "before a quiet spell"))
    await asyncio.sleep(2.1)
    assert await painter.draw(Picture(where_am_i, (), "after it")) == Canvas.table(100).png()


async def test_while_no_process_can_start_a_thread_draws_and_the_tries_are_rare(monkeypatch):
    tries = []

    def refuse(process):
        tries.append(process)
        raise BlockingIOError

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    monkeypatch.setattr(painter_module, "_BETWEEN_STARTS_SECONDS", 3600)
    painter = Painter()
    painter.move_out(None)
    for name in "abc":
        assert await painter.draw(Picture(where_am_i, (), name)) == Canvas.table(200).png()
    assert len(tries) == 1


async def test_each_of_many_askers_gets_its_own_picture_though_some_give_up():
    painter = Painter()
    painter.move_out(None)
    await painter.draw(Picture(where_am_i, (), "it has started"))
    asked = {
        height: asyncio.create_task(painter.draw(Picture(Canvas.table, (height,), "")))
        for height in range(100, 130)
    }
    await asyncio.sleep(0)
    for height in range(100, 130, 3):
        asked.pop(height).cancel()
    for height, drawing in asked.items():
        assert await drawing == Canvas.table(height).png()


async def test_a_lull_comes_once_no_picture_waits_and_at_the_latest_after_a_while(monkeypatch):
    painter, may_finish = Painter(), threading.Semaphore(0)

    def slow(height):
        may_finish.acquire(timeout=30)
        return Canvas.table(height)

    drawings = [asyncio.create_task(painter.draw(Picture(slow, (height,), ""))) for height in (100, 101, 102)]
    await asyncio.sleep(0)
    await painter.lull()
    assert not any(drawing.done() for drawing in drawings)

    monkeypatch.setattr(painter_module, "_LONGEST_WAIT_SECONDS", 600)
    lull = asyncio.create_task(painter.lull())
    may_finish.release()
    await drawings[0]
    await asyncio.sleep(0.01)
    assert not lull.done()
    may_finish.release()
    await lull
    assert [drawing.done() for drawing in drawings] == [True, True, False]
    may_finish.release()
    await drawings[2]


async def test_a_picture_in_use_is_kept_while_the_others_pass(monkeypatch):
    monkeypatch.setattr(painter_module, "_PICTURES_KEPT", 2)
    painter, drawn = Painter(), []

    def noted(height):
        drawn.append(height)
        return Canvas.table(height)

    for height in (100, 101, 100, 102, 100, 101):
        await painter.draw(Picture(noted, (height,), ""))
    assert drawn == [100, 101, 102, 101]
