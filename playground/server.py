"""The playground's web server: on loopback, and for its own page alone."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from playground.session import Session
from playground.tab import Tab

_LOOPBACK = "127.0.0.1"
_STATIC = Path(__file__).parent / "static"
_SESSION = web.AppKey("session", Session)
_SOCKETS = web.AppKey("sockets", set[web.WebSocketResponse])
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PortTaken(Exception): ...


@asynccontextmanager
async def serve(session: Session, ports: Sequence[int]) -> AsyncIterator[str]:
    """Run the playground on the first of `ports` that is free, and give its address."""
    # Windows' registry can name another type, and browsers then refuse the script.
    mimetypes.add_type("text/javascript", ".js")
    app = web.Application(middlewares=[_own_page_only])
    app[_SESSION] = session
    app[_SOCKETS] = set()
    app.router.add_get("/", _page)
    app.router.add_get("/live", _live)
    app.router.add_get("/attachments/{path:.+}", _attachment)
    app.router.add_get("/posters/{number:[0-9]{1,3}}", _poster)
    app.router.add_static("/static", _STATIC)
    app.on_shutdown.append(_close_sockets)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, ports)
        yield f"http://{_LOOPBACK}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, ports: Sequence[int]) -> None:
    for port in ports:
        try:
            await web.TCPSite(runner, _LOOPBACK, port).start()
            break
        except OSError as error:
            if port == ports[-1]:
                raise PortTaken(error.strerror) from error


@web.middleware
async def _own_page_only(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any site that the host has open can send requests to loopback, or point its own name there."""
    own_host = request.host.rpartition(":")[0] in (_LOOPBACK, "localhost")
    own_origin = request.headers.get("Origin") == f"http://{request.host}"
    foreign = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") and request.path != "/"
    if (
        not own_host
        or foreign
        or (("Origin" in request.headers or request.path == "/live") and not own_origin)
    ):
        raise web.HTTPForbidden(
            text="The playground answers only to its own page. Open the address that it printed."
        )
    response = await handler(request)
    response.headers.update(_HEADERS)
    return response


async def _page(_request: web.Request) -> web.FileResponse:
    return web.FileResponse(_STATIC / "index.html")


async def _attachment(request: web.Request) -> web.Response:
    data = request.app[_SESSION].state.cdn.at_path(request.path)
    if data is None:
        raise web.HTTPNotFound
    kind = mimetypes.guess_type(request.path)[0] or ""
    return web.Response(
        body=data, content_type=kind if kind.startswith("image/") else "application/octet-stream"
    )


async def _poster(request: web.Request) -> web.Response:
    posters, number = request.app[_SESSION].welcome.posters, int(request.match_info["number"])
    if number >= len(posters):
        raise web.HTTPNotFound
    return web.Response(body=posters[number].picture, content_type="image/png")


async def _live(request: web.Request) -> web.WebSocketResponse:
    session = request.app[_SESSION]
    socket = web.WebSocketResponse(max_msg_size=1 << 16, compress=False)
    await socket.prepare(request)
    request.app[_SOCKETS].add(socket)
    try:
        await Tab(session, session.person_named(request.query.get("as", "")), socket).run()
    finally:
        request.app[_SOCKETS].discard(socket)
    return socket


async def _close_sockets(app: web.Application) -> None:
    await asyncio.gather(*(socket.close() for socket in app[_SOCKETS]))
