"""The simulated Discord as a web application: the HTTP API, the gateway and the CDN."""

import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import orjson
from aiohttp import web

from simulator.calls import BY_TOKEN, Answer, Call, Upload
from simulator.service import TOKEN, SimulatedDiscord

_LARGEST_REQUEST = 200 << 20


@asynccontextmanager
async def web_runner(discord: SimulatedDiscord) -> AsyncIterator[web.AppRunner]:
    """It listens nowhere yet."""
    app = web.Application(client_max_size=_LARGEST_REQUEST)
    app.router.add_route("*", "/api/v10/{path:.*}", partial(_serve_call, discord))
    app.router.add_get("/", discord.gateway.serve)
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_get("/{kind:attachments|avatars}/{path:.+}", partial(_serve_file, discord))
    runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
    await runner.setup()
    try:
        yield runner
    finally:
        await runner.cleanup()


async def _serve_call(discord: SimulatedDiscord, request: web.Request) -> web.StreamResponse:
    path = request.rel_url.path.removeprefix("/api/v10")
    if not path.startswith(BY_TOKEN) and request.headers.get("Authorization") != f"Bot {TOKEN}":
        return _response(Answer(401, {"code": 0, "message": "401: Unauthorized"}))
    if path in ("/gateway", "/gateway/bot"):
        return _response(Answer(200, discord.gateway.description(request.host)))
    try:
        body, uploads = await _read(request)
    except (ConnectionError, ValueError):  # The bot was killed as it wrote.
        return _hang_up(request)
    call = Call(request.method, path, dict(request.query), body, uploads)
    answer = await discord.api.answer(call, lambda: request.transport is not None)
    return _response(answer) if answer else _hang_up(request)


async def _serve_file(discord: SimulatedDiscord, request: web.Request) -> web.Response:
    await discord.clock.sleep(discord.network.round_trip)
    data = discord.state.cdn.at_path(request.path)
    return web.Response(status=404) if data is None else web.Response(body=data)


async def _read(request: web.Request) -> tuple[Any, list[Upload]]:
    if not request.headers.get("Content-Type", "").startswith("multipart/"):
        return orjson.loads(await request.read()) if request.can_read_body else None, []
    payload, *files = _parts(await request.read())
    body = orjson.loads(payload)
    listed = {str(entry["id"]): entry for entry in body.get("data", body)["attachments"]}
    return body, [
        Upload(io.BytesIO(file), listed[str(number)]["filename"], listed[str(number)].get("description"))
        for number, file in enumerate(files)
    ]


def _parts(form: bytes) -> list[bytes]:
    """In discord.py's order. aiohttp's reader would take an eighth of a load run's time in this process."""
    boundary = form[: form.index(b"\r\n")]
    return [part.partition(b"\r\n\r\n")[2] for part in form.split(b"\r\n" + boundary)[:-1]]


def _hang_up(request: web.Request) -> web.Response:
    if request.transport:
        request.transport.abort()
    return web.Response()


def _response(answer: Answer) -> web.Response:
    if answer.body is None:
        return web.Response(status=answer.status, headers=answer.headers)
    # discord.py wants exactly this content type, and takes a 429 without `Via` for a ban.
    headers = {**answer.headers, "Content-Type": "application/json", "Via": "1.1 simulator"}
    return web.Response(body=orjson.dumps(answer.body), status=answer.status, headers=headers)
