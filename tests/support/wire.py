"""The benchmarks' Discord over loopback, with a log of every call."""

from contextlib import asynccontextmanager

import bench.wire
from bench.wire import TOKEN, Wire

__all__ = ["TOKEN", "Wire", "open_wire"]


@asynccontextmanager
async def open_wire(weather=None):
    async with bench.wire.open_wire(weather) as wire:
        wire.backend.http_requests = []
        yield wire
