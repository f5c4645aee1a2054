"""Runs inside a benchmark's bot, and writes down how late its event loop is and when it woke."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from pathlib import Path

from bot import Parlour

PRELUDE = "import bench.probe; bench.probe.install()"
_FILE = "probe.jsonl"
_TICK = 0.01


def install() -> None:
    setup_hook = Parlour.setup_hook

    async def probed(self: Parlour) -> None:
        began = time.monotonic()
        await setup_hook(self)
        _write("loaded", time.monotonic() - began)
        hall = self.venue.hall
        hall.on_waking.append(lambda: _write("woke", (self.clock.now() - hall.woke_at) / 1000))
        self.clock.spawn(_watch_the_loop())

    Parlour.setup_hook = probed  # type: ignore[method-assign]


async def _watch_the_loop() -> None:
    while True:
        lags = []
        for _ in range(50):
            due = time.monotonic() + _TICK
            await asyncio.sleep(_TICK)
            lags.append(round(time.monotonic() - due, 5))
        _write("lags", *lags)


def _write(kind: str, *seconds: float) -> None:
    with Path(_FILE).open("a") as file:
        print(json.dumps([kind, seconds]), file=file)


@dataclass
class Readings:
    """In seconds."""

    loaded: list[float] = field(default_factory=list)
    woke: list[float] = field(default_factory=list)
    lags: list[float] = field(default_factory=list)

    @classmethod
    def of(cls, folder: Path) -> "Readings":
        readings, file = cls(), folder / _FILE
        for line in file.read_text().split("\n")[:-1] if file.exists() else ():
            kind, seconds = json.loads(line)
            getattr(readings, kind).extend(seconds)
        return readings
