"""A simulated Discord on loopback with a small server in it, for a bot in another process."""

from contextlib import asynccontextmanager

from simulator.loopback import on_loopback
from simulator.sample_server import SampleServer
from simulator.service import TOKEN, SimulatedDiscord
from tests.support.reading import verbs
from tests.support.waiting import until

__all__ = ["TOKEN", "open_wire"]


class LoopbackDiscord(SimulatedDiscord):
    def __init__(self, faults=None):
        super().__init__(faults=faults)
        self.backend = self.state
        self.server = SampleServer(self)
        self.calls = self.record_calls()

    async def lobby_in(self, channel_id):
        """Wait for it. It is not the command's own answer if a busy machine made the bot defer that."""
        messages = self.state.messages[channel_id].values()
        return await until(lambda: next((one for one in messages if "join" in verbs(one)), None))


@asynccontextmanager
async def open_wire(faults=None):
    discord = LoopbackDiscord(faults)
    async with on_loopback(discord) as loopback:
        discord.address, discord.launch = loopback.address, loopback.launch
        yield discord
