"""The event loop: uvloop where there is one, since it leaves a busy bot's clicks less to wait for."""

import sys

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

__all__ = ["run"]
