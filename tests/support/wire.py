"""A simulated Discord on loopback with a small server in it, for a bot in another process."""

from contextlib import asynccontextmanager

from simulator.loopback import on_loopback
from simulator.sample_server import SampleServer
from simulator.service import TOKEN, SimulatedDiscord

__all__ = ["TOKEN", "open_wire"]


class LoopbackDiscord(SimulatedDiscord):
    def __init__(self, faults=None):
        super().__init__(faults=faults, round_trip=0)
        self.rate_limits.enforced = False
        self.backend = self.state
        self.server = self.world = SampleServer(self)
        self.calls = self.backend.http_requests = self.record_calls()


@asynccontextmanager
async def open_wire(faults=None):
    discord = LoopbackDiscord(faults)
    async with on_loopback(discord) as loopback:
        discord.address, discord.launch = loopback.address, loopback.launch
        yield discord
