"""A process shrinks again after a busy moment."""

import platform
import subprocess
import sys

import pytest

# The blocks that stay lie between the freed ones, so the heap cannot simply shrink from its end.
BUSY_MOMENT = """
import time, psutil
from tables import spare_memory, workers
megabytes = lambda: psutil.Process().memory_info().rss // 10**6
before = megabytes()
staying = [b"x" * size for size in [50_000] * 2000][::100]
print(megabytes() - before)
spare_memory._EVERY_SECONDS = 0.01
workers.become_worker(niceness=0)
for _ in range(2000):
    if megabytes() - before > 10:
        time.sleep(0.01)
print(megabytes() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc is asked to trim")
def test_a_worker_gives_back_what_it_has_freed():
    output = subprocess.run([sys.executable, "-c", BUSY_MOMENT], capture_output=True, check=True).stdout
    kept, after_trimming = map(int, output.split())
    assert kept > 80
    assert after_trimming <= 10
