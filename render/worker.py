"""A process that draws. The event loop itself talks to it: a pool's threads would wait for the GIL."""

import asyncio
import multiprocessing
import pickle
import socket
import struct
from collections import deque
from collections.abc import Callable, Hashable
from contextlib import ExitStack, suppress

from render.kit.canvas import Canvas

_LENGTH = struct.Struct("I")
_PATIENCE_SECONDS = 10
"""A process that answers nothing for so long has stalled, and would hold up every table."""


class WorkerGone(Exception):
    pass


class NotDrawn(Exception):
    pass


class Worker:
    """Each request is a length and a pickle. Each answer is a length and a PNG, empty if drawing failed."""

    def __init__(self, prepare: Callable[[], None] | None) -> None:
        self._socket, theirs = socket.socketpair()
        # Not forked: the bot has threads and sockets that a child must not inherit.
        process = multiprocessing.get_context("spawn").Process
        self._process = process(target=_serve, args=(theirs, prepare), daemon=True)
        with theirs, ExitStack() as if_it_fails:
            if_it_fails.enter_context(self._socket)
            self._process.start()
            if_it_fails.pop_all()
        self._patience: asyncio.TimerHandle | None = None
        self._requests: asyncio.Future[asyncio.StreamWriter] | None = None
        self._listener: asyncio.Task[None] | None = None
        self._waiting: deque[asyncio.Future[bytes]] = deque()

    async def draw(self, paint: Callable[..., Canvas], subject: tuple[Hashable, ...]) -> bytes:
        request = pickle.dumps((paint, subject))
        self._requests = self._requests or asyncio.ensure_future(self._connect())
        requests = await asyncio.shield(self._requests)
        if requests.is_closing():
            raise WorkerGone
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(answer)
        if len(self._waiting) == 1:
            self._expect_answer(requests)
        requests.write(_LENGTH.pack(len(request)) + request)
        png: bytes = await answer
        if not png:
            raise NotDrawn
        return png

    def _expect_answer(self, requests: asyncio.StreamWriter) -> None:
        if self._patience:
            self._patience.cancel()
        if self._waiting:
            self._patience = asyncio.get_running_loop().call_later(
                _PATIENCE_SECONDS, requests.transport.abort
            )

    async def _connect(self) -> asyncio.StreamWriter:
        answers, requests = await asyncio.open_connection(sock=self._socket, limit=1 << 20)
        self._listener = asyncio.create_task(self._listen(answers, requests))
        return requests

    async def _listen(self, answers: asyncio.StreamReader, requests: asyncio.StreamWriter) -> None:
        try:
            with suppress(EOFError, OSError):
                while True:
                    [length] = _LENGTH.unpack(await answers.readexactly(_LENGTH.size))
                    png = await answers.readexactly(length)
                    if not (answer := self._waiting.popleft()).cancelled():
                        answer.set_result(png)
                    self._expect_answer(requests)
        finally:
            requests.close()
            self._process.kill()
            for answer in self._waiting:
                if not answer.cancelled():
                    answer.set_exception(WorkerGone())


def _serve(bot: socket.socket, prepare: Callable[[], None] | None) -> None:
    if prepare:
        prepare()
    # Once it has freed so large a block, glibc stops giving each picture's memory back to the system.
    bytes(6 << 20)
    with suppress(OSError), bot.makefile("rb") as requests:
        while header := requests.read(_LENGTH.size):
            request, png = requests.read(*_LENGTH.unpack(header)), b""
            with suppress(Exception):
                paint, subject = pickle.loads(request)
                png = paint(*subject).png()
            bot.sendall(_LENGTH.pack(len(png)) + png)
