"""simcord's Discord over loopback HTTP and a websocket, for a bot in another process."""

import asyncio
import io
import json
import os
import sys
from contextlib import asynccontextmanager
from types import SimpleNamespace

from aiohttp import web
from simcord.backend import serializers
from simcord.backend.errors import BackendError
from simcord.http import router

from playground.world import World

TOKEN = "right.token"

# The unchanged command line, with discord.py's two addresses turned to loopback first.
LAUNCHER = """
import runpy, sys, yarl, discord.gateway, discord.http
address, target, *sys.argv[1:] = sys.argv[1:]
discord.http.Route.BASE = f"http://{address}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
if target.endswith(".py"):
    runpy.run_path(target, run_name="__main__")
else:
    import cli
    sys.exit(cli.main([target]))
"""


class Wire:
    def __init__(self):
        self.world = World(make_bot=None)
        self.backend = self.world.backend
        self.backend.http_requests = []
        self.processes = []

    async def launch(self, folder, target="run", python=sys.executable, **variables):
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("DISCORD_", "PARLOUR_"))
        }
        process = await asyncio.create_subprocess_exec(
            *(python, "-c", LAUNCHER, self.address, str(target)),
            cwd=folder,
            env=environment | variables,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(process)
        return process

    async def rest(self, request):
        path = f"/{request.match_info['path']}"
        if (
            not path.startswith(("/interactions", "/webhooks"))
            and request.headers["Authorization"] != f"Bot {TOKEN}"
        ):
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        body, files = None, []
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body = json.loads(form["payload_json"])
            described = body.get("data", body)["attachments"]
            for index, entry in enumerate(described):
                with form[f"files[{index}]"].file as upload:
                    data = io.BytesIO(upload.read())
                files.append(
                    SimpleNamespace(fp=data, filename=entry["filename"], description=entry.get("description"))
                )
        elif request.can_read_body:
            body = await request.json()
        try:
            answer = router.dispatch(
                self.backend, request.method, path, json=body, params=dict(request.query), files=files
            )
        except BackendError as error:
            return _json(error.to_json(), error.status)
        return web.Response(status=204) if answer is None else _json(answer, 200)

    async def gateway(self, request):
        socket, events = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})

        async def forward():
            for sequence in range(1, 10**6):
                name, payload = await events.get()
                await socket.send_json({"op": 0, "t": name, "s": sequence, "d": payload})

        sender = asyncio.create_task(forward())
        try:
            async for frame in socket:
                operation = json.loads(frame.data)["op"]
                if operation == 1:
                    await socket.send_json({"op": 11})
                elif operation == 2:
                    self.backend.subscribers[:] = [lambda *event: events.put_nowait(event)]
                    self._greet()
        finally:
            sender.cancel()
        return socket

    def _greet(self):
        backend = self.backend
        ready = {
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [],
            "session_id": "session",
            "resume_gateway_url": f"ws://{self.address}/gateway",
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        backend.emit("READY", ready)
        backend.emit("GUILD_CREATE", serializers.guild_create_payload(backend, self.world.guild))


def _json(data, status):
    # discord.py wants exactly this content type, with no charset.
    headers = {"Content-Type": "application/json"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


@asynccontextmanager
async def open_wire():
    wire, app = Wire(), web.Application()
    app.router.add_route("*", "/api/v10/{path:.*}", wire.rest)
    app.router.add_get("/gateway", wire.gateway)
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    wire.address = f"127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield wire
    finally:
        for process in wire.processes:
            if process.returncode is None:
                process.kill()
            await process.communicate()
        await runner.cleanup()
