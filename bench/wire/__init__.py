"""simcord's Discord over loopback HTTP and a websocket, for a bot in another process.

There discord.py's own retries and reconnects run, and the bot can be killed while Discord lives on.
"""

from bench.wire.rest import TOKEN
from bench.wire.server import Wire, open_wire

__all__ = ["TOKEN", "Wire", "open_wire"]
