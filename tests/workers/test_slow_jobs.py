import asyncio
import os

from tables.slow_jobs import SlowJobs
from tests.support.waiting import until
from tests.workers import jobs
from tests.workers.test_pool import has_ended


async def test_a_hung_job_holds_up_only_its_own_kind(tmp_path):
    slow_jobs, begun, second = SlowJobs(), tmp_path / "begun", tmp_path / "second"
    hung = asyncio.create_task(slow_jobs.run(jobs.once, jobs.hang, begun))
    same_kind = asyncio.create_task(slow_jobs.run(jobs.once, int, second))
    await until(begun.exists)
    assert await slow_jobs.run(str, 7) == "7"
    assert not second.exists()
    hung.cancel()
    await same_kind
    assert second.exists()


async def test_a_jobs_process_ends_with_it():
    process = await SlowJobs().run(os.getpid)
    assert process != os.getpid()
    await until(lambda: has_ended(process))
