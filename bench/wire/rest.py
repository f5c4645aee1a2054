"""The HTTP API: simcord's routes, with nonces and the weather."""

import asyncio
import io
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

import orjson
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.errors import BackendError
from simcord.backend.models import Message
from simcord.http import router

from bench.wire.weather import CALL_FAULTS, Fault, Weather

TOKEN = "right.token"
_NONCE_SECONDS = 180
"""Discord says "a few minutes"."""
_BY_TOKEN = ("/interactions", "/webhooks")
_IN_PLAY = (*_BY_TOKEN, "/channels", "/users/@me/channels")
"""Only these meet the weather. A failed login ends the bot, which is its supervisor's business."""


@dataclass(frozen=True)
class _Upload:
    fp: io.BytesIO
    filename: str
    description: str | None


@dataclass
class Call:
    method: str
    path: str
    arrived: float
    """By `time.monotonic`, with its whole body."""
    body: Any = None
    uploads: list[_Upload] = field(default_factory=list)
    written: Message | None = None
    """The message that it made or changed."""

    @property
    def counts_against_global_limit(self) -> bool:
        return not self.path.startswith(_BY_TOKEN)


class Rest:
    def __init__(self, backend: Backend, weather: Weather) -> None:
        self._backend = backend
        self._weather = weather
        self._nonces: dict[tuple[str, str], tuple[float, Any]] = {}
        self.shards = 1
        """What `GET /gateway/bot` recommends."""
        self.listeners: list[Callable[[Call], Awaitable[None]]] = []
        """Told of each call that has been carried out or refused, before the bot is."""

    async def serve(self, request: web.Request) -> web.StreamResponse:
        path = f"/{request.match_info['path']}"
        if not path.startswith(_BY_TOKEN) and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if path in ("/gateway", "/gateway/bot"):
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            url = f"ws://{request.host}/gateway"
            return _json({"url": url, "shards": self.shards, "session_start_limit": limit}, 200)
        try:
            body, uploads = await _read(request)
        except (ConnectionError, ValueError):  # The bot was killed as it wrote.
            return _hang_up(request)
        return await self._weathered(request, Call(request.method, path, time.monotonic(), body, uploads))

    async def _weathered(self, request: web.Request, call: Call) -> web.StreamResponse:
        weather = self._weather
        fault = weather.fault(CALL_FAULTS) if call.path.startswith(_IN_PLAY) else None
        if fault is Fault.RATE_LIMITED:
            is_global = call.counts_against_global_limit and weather.chance.random() < 0.1
            limit = {"message": "Rate limited.", "retry_after": weather.delay() / 2, "global": is_global}
            return _json(limit, 429)
        if fault is Fault.SERVER_ERROR:
            return self._server_error()
        if fault is Fault.SLOW_CALL:
            await asyncio.sleep(weather.delay())
        if fault is Fault.LOST_CALL or (fault is Fault.SLOW_CALL and request.transport is None):
            return _hang_up(request)
        response = self._carry_out(call, dict(request.query))
        for listener in self.listeners:
            await listener(call)
        if fault is Fault.LAST_TOKEN:
            response.headers.update(_used_up_for(weather.delay()))
        if fault is Fault.SLOW_ANSWER:
            await asyncio.sleep(weather.delay())
        if fault is Fault.LOST_ANSWER:
            return _hang_up(request)
        return self._server_error() if fault is Fault.SERVER_ERROR_AFTER else response

    def _server_error(self) -> web.Response:
        return _json({"code": 0, "message": "Server error"}, self._weather.chance.choice((500, 502, 503)))

    def _carry_out(self, call: Call, query: dict[str, str]) -> web.Response:
        enforced = isinstance(call.body, dict) and call.body.get("enforce_nonce")
        nonce = (call.path, str(call.body["nonce"])) if enforced else None
        if nonce in self._nonces and call.arrived - self._nonces[nonce][0] < _NONCE_SECONDS:
            return _json(self._nonces[nonce][1], 200)
        try:
            answer = router.dispatch(
                self._backend, call.method, call.path, json=call.body, params=query, files=call.uploads
            )
        except BackendError as error:
            return _json(error.to_json(), error.status)
        if answer is None:
            return web.Response(status=204)
        if nonce:
            self._nonces[nonce] = call.arrived, answer
        if call.method != "GET" and isinstance(answer, dict):
            message = answer.get("resource", {}).get("message", answer)
            if "channel_id" in message:
                call.written = self._backend.messages[int(message["channel_id"])].get(int(message["id"]))
        return _json(answer, 200)


async def _read(request: web.Request) -> tuple[Any, list[_Upload]]:
    if not request.headers.get("Content-Type", "").startswith("multipart/"):
        return orjson.loads(await request.read()) if request.can_read_body else None, []
    payload, *files = _parts(await request.read())
    body = orjson.loads(payload)
    return body, [
        _Upload(io.BytesIO(file), entry["filename"], entry.get("description"))
        for file, entry in zip(files, body.get("data", body)["attachments"], strict=True)
    ]


def _parts(form: bytes) -> list[bytes]:
    """In discord.py's order. aiohttp's reader would take an eighth of this process's time."""
    boundary = form[: form.index(b"\r\n")]
    return [part.partition(b"\r\n\r\n")[2] for part in form.split(b"\r\n" + boundary)[:-1]]


def _used_up_for(seconds: float) -> dict[str, str]:
    return {
        "X-RateLimit-Limit": "5",
        "X-RateLimit-Remaining": "0",
        "X-RateLimit-Reset-After": f"{seconds:.3f}",
    }


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()


def _json(data: object, status: int) -> web.Response:
    # discord.py wants exactly this content type, and takes a 429 without `Via` for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=orjson.dumps(data), status=status, headers=headers)
