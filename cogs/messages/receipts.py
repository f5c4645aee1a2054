"""The moment at which Discord confirms a call.

If the call used up a rate limit, discord.py returns from it only once the limit has reset, seconds later.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import aiohttp

_listener: ContextVar[Callable[[], None] | None] = ContextVar("receipt", default=None)


def trace() -> aiohttp.TraceConfig:
    """For the client's `http_trace`."""
    config = aiohttp.TraceConfig()
    config.on_request_end.append(_note_answer)
    return config


@contextmanager
def told_to(listener: Callable[[], None]) -> Iterator[None]:
    """`listener` hears of each call of this task that succeeds."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


async def _note_answer(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
    if 200 <= ended.response.status < 300 and (listener := _listener.get()):
        listener()
