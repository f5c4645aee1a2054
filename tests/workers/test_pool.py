import asyncio
import os
import signal
import sys
from multiprocessing.context import SpawnProcess

import psutil
import pytest

from tests.support.waiting import until
from tests.workers import jobs
from workers.pool import WorkerFailed, WorkerPool

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot stop or renice a process")


@pytest.fixture
def new_pool():
    pools = []

    def make(size=1, niceness=0, most_job_seconds=60):
        pools.append(WorkerPool(size=size, niceness=niceness, most_job_seconds=most_job_seconds))
        return pools[-1]

    yield make
    for pool in pools:
        pool.close()


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_one_process_serves_job_after_job_and_passes_on_their_errors(new_pool):
    pool = new_pool(size=2)
    first = await pool.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        await pool.run(divmod, 1, 0)
    assert await pool.run(os.getpid) == first != os.getpid()


async def test_jobs_that_come_together_are_shared_among_the_processes(new_pool):
    pool = new_pool(size=2)
    assert len(set(await asyncio.gather(*(pool.run(os.getpid) for _ in range(6))))) == 2


@posix_only
async def test_a_worker_is_nicer_than_the_bot(new_pool):
    assert await new_pool(niceness=1).run(os.nice, 0) == min(19, os.nice(0) + 1)


async def test_each_of_many_askers_gets_its_own_answer_though_some_give_up(new_pool):
    pool = new_pool()
    asked = {number: asyncio.create_task(pool.run(str, number)) for number in range(30)}
    await asyncio.sleep(0)
    for number in range(0, 30, 3):
        asked.pop(number).cancel()
    assert await asyncio.gather(*asked.values()) == [str(number) for number in asked]


async def test_a_worker_that_dies_in_a_job_costs_one_retry(new_pool, tmp_path):
    pool = new_pool()
    first = await pool.run(os.getpid)
    assert await pool.run(jobs.once, jobs.die, tmp_path / "tried") != first


async def test_a_worker_that_is_killed_while_idle_is_replaced(new_pool):
    pool = new_pool()
    first = await pool.run(os.getpid)
    psutil.Process(first).kill()
    assert await pool.run(os.getpid) != first


async def test_a_job_that_always_kills_its_worker_is_tried_twice_and_fails_alone(new_pool, tmp_path):
    pool, notes = new_pool(), tmp_path / "notes"
    deadly, *behind = await asyncio.gather(
        pool.run(jobs.note_and_die, notes), pool.run(str, 1), pool.run(str, 2), return_exceptions=True
    )
    assert (type(deadly), notes.read_text(), behind) == (WorkerFailed, "xx", ["1", "2"])


async def test_a_job_that_never_ends_is_given_up(new_pool):
    with pytest.raises(WorkerFailed):
        await new_pool(most_job_seconds=0.001).run(jobs.hang)


@posix_only
async def test_a_stopped_worker_is_killed_and_its_jobs_are_done_by_another(new_pool):
    pool = new_pool()
    stopped = await pool.run(os.getpid)
    [worker] = pool._workers
    await until(lambda: worker.status.beats)
    os.kill(stopped, signal.SIGSTOP)
    await until(lambda: psutil.Process(stopped).status() == psutil.STATUS_STOPPED)
    worker.check_seconds = 0
    [other] = set(await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid)))
    assert other != stopped
    await until(lambda: has_ended(stopped))


async def test_a_long_job_is_left_alone_while_its_worker_beats(new_pool):
    pool = new_pool()
    await pool.run(os.getpid)
    [worker] = pool._workers
    worker.check_seconds = 0
    job = asyncio.create_task(pool.run(jobs.hang))
    for _ in range(1000):
        worker.status.beats += 1
        await asyncio.sleep(0)
    assert not worker.has_ended
    job.cancel()


async def test_a_worker_goes_on_beating_during_a_job(new_pool, tmp_path):
    pool, begun = new_pool(), tmp_path / "begun"
    job = asyncio.create_task(pool.run(jobs.once, jobs.hang, begun))
    await until(begun.exists)
    [worker] = pool._workers
    beats = worker.status.beats
    await until(lambda: worker.status.beats > beats)
    job.cancel()


async def test_a_process_that_cannot_start_is_reported_and_tried_again_later(new_pool, monkeypatch):
    def refuse(process):
        raise BlockingIOError("too many processes")

    pool = new_pool()
    with monkeypatch.context() as patch:
        patch.setattr(SpawnProcess, "start", refuse)
        with pytest.raises(WorkerFailed, match="too many processes"):
            await pool.run(str, 1)
    assert await pool.run(str, 1) == "1"


BOT = """
import asyncio, os
from workers.pool import WorkerPool
pool = WorkerPool(size=1, niceness=0, most_job_seconds=60)
print(asyncio.run(pool.run(os.getpid)), flush=True)
input()
"""


@pytest.mark.parametrize(
    "is_stopped",
    [False, pytest.param(True, marks=pytest.mark.skipif(sys.platform != "linux", reason="needs prctl"))],
)
async def test_no_worker_outlives_a_bot_that_is_killed(is_stopped):
    pipe = asyncio.subprocess.PIPE
    bot = await asyncio.create_subprocess_exec(sys.executable, "-c", BOT, stdin=pipe, stdout=pipe)
    worker = int(await bot.stdout.readline())
    if is_stopped:
        os.kill(worker, signal.SIGSTOP)
    bot.kill()
    await until(lambda: has_ended(worker))
    await bot.wait()
