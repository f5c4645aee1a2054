"""Runs inside a benchmark's bot, and writes down when it woke, and how late its loop and computers are."""

import asyncio
import json
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cogs.client import Parlour
from engines.computer import Advice
from tables.thinking import Thinker

PRELUDE = "import bench.probe; bench.probe.install()"
_FILE = "probe.jsonl"
_TICK = 0.01


def install() -> None:
    setup_hook, advise = Parlour.setup_hook, Thinker.advise

    async def probed(self: Parlour) -> None:
        began = time.monotonic()
        await setup_hook(self)
        _write("loaded", time.monotonic() - began)
        outages = self.services.outages

        async def note_awake() -> None:
            _write("woke", (self.clock.now() - outages.ended_at) / 1000)

        outages.on_end.append(note_awake)
        self.clock.spawn(_watch_the_loop())

    async def timed(*arguments: Any) -> Advice[Any]:
        began = time.monotonic()
        advice = await advise(*arguments)
        _write("thoughts", time.monotonic() - began)
        return advice

    Parlour.setup_hook = probed  # type: ignore[method-assign]
    Thinker.advise = timed  # type: ignore[method-assign, assignment]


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
    thoughts: list[float] = field(default_factory=list)

    @classmethod
    def of(cls, folder: Path) -> "Readings":
        readings, file = cls(), folder / _FILE
        for line in file.read_text().split("\n")[:-1] if file.exists() else ():
            kind, seconds = json.loads(line)
            getattr(readings, kind).extend(seconds)
        return readings
