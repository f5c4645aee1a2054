"""The simulated Discord's server, and the bots that it starts."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import discord
from aiohttp import web

from bench.wire.gateway import Gateway
from bench.wire.rest import Rest
from bench.wire.weather import Weather
from playground.world import World

# The unchanged command line, with discord.py's two addresses turned to loopback first.
# It ends if we are killed.
_LAUNCHER = """
import os, runpy, sys, threading, time, yarl, discord.gateway, discord.http
address, prelude, target, *sys.argv[1:] = sys.argv[1:]
discord.http.Route.BASE = f"http://{address}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
def end_with(parent):
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)
threading.Thread(target=end_with, args=[os.getppid()], daemon=True).start()
exec(prelude, {})
if target.endswith(".py"):
    runpy.run_path(target, run_name="__main__")
else:
    import cli
    sys.exit(cli.main(target.split()))
"""
# A host's own settings must not lead a simulated bot to the real database.
_HOSTS_SETTINGS = ("DISCORD_", "PARLOUR_", "DATABASE_URL")


class Wire:
    def __init__(self, weather: Weather) -> None:
        self.world = World(_no_bot)
        self.backend = self.world.backend
        self.gateway = Gateway(self.backend, weather)
        self.rest = Rest(self.backend, weather)
        self.processes: list[asyncio.subprocess.Process] = []
        self.address = ""

    async def launch(
        self,
        folder: Path,
        target: str | Path = "run",
        python: str = sys.executable,
        prelude: str = "",
        **variables: str,
    ) -> asyncio.subprocess.Process:
        """Run a command of `parlour`, or a script. `prelude` is Python that the process runs first."""
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(_HOSTS_SETTINGS)
        }
        process = await asyncio.create_subprocess_exec(
            *(python, "-c", _LAUNCHER, self.address, prelude, str(target)),
            cwd=folder,
            env=inherited | variables,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self.processes.append(process)
        return process


def _no_bot() -> discord.Client:
    raise RuntimeError("The wire's bot runs in a process of its own: use `launch`.")


@asynccontextmanager
async def open_wire(weather: Weather | None = None) -> AsyncIterator[Wire]:
    wire, app = Wire(weather or Weather()), web.Application(client_max_size=10 << 20)
    app.router.add_route("*", "/api/v10/{path:.*}", wire.rest.serve)
    app.router.add_get("/gateway", wire.gateway.serve)
    runner = web.AppRunner(app, shutdown_timeout=0.1, access_log=None)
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
