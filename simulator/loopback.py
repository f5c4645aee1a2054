"""A bot in a process of its own, which reaches the simulated Discord over loopback and can be killed."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from simulator.service import SimulatedDiscord
from simulator.web_app import web_runner

# The unchanged command line, with discord.py's three addresses turned to loopback first.
# It ends if we are killed.
_LAUNCHER = """
import os, runpy, sys, threading, time, yarl, discord.gateway, discord.http
address, prelude, target, *sys.argv[1:] = sys.argv[1:]
discord.http.Route.BASE = f"http://{address}/api/v10"
discord.Asset.BASE = f"http://{address}"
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


class Loopback:
    def __init__(self, address: str) -> None:
        self.address = address
        self.processes: list[asyncio.subprocess.Process] = []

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


@asynccontextmanager
async def on_loopback(simulated: SimulatedDiscord) -> AsyncIterator[Loopback]:
    """Listens on a free port, and kills at the end what it has launched."""
    async with web_runner(simulated) as runner:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        loopback = Loopback(f"127.0.0.1:{runner.addresses[0][1]}")
        try:
            yield loopback
        finally:
            for process in loopback.processes:
                if process.returncode is None:
                    process.kill()
                await process.communicate()
