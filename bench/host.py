"""A host's machine: a data folder, and `parlour run` on it, against the wire."""

import asyncio
import tempfile
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from simcord.backend import Backend
from simcord.backend.cdn import CdnStore

from bench.positions import PRESENTERS
from bench.wire import TOKEN, Wire, open_wire
from bench.wire.weather import Weather
from db.sqlite import DATABASE_FILE, Sqlite
from db.store import Store
from playground.person import Person
from tables.storage import TableStorage

TABLES_A_SERVER = 50
_FIRST_NAMES = ("Mia", "Ben", "Zoë", "Kofi", "Yuki", "Ali", "Noor", "Sam", "Ines", "Ravi", "Olga")


class BotDied(Exception):
    """The text ends with the last of its log."""


class Host:
    def __init__(self, wire: Wire, folder: Path) -> None:
        self.wire = wire
        self.folder = folder
        self.store = Store(Sqlite(folder / DATABASE_FILE))
        """A connection of the benchmark's own to the bot's database."""
        self.storage = TableStorage(self.store, [presenter.engine for presenter in PRESENTERS.values()])
        self.errors_logged = 0
        self.log: deque[str] = deque(maxlen=200)
        self._process: asyncio.subprocess.Process | None = None
        self._reader: asyncio.Task[None] | None = None

    async def start(self, prelude: str = "") -> None:
        """Returns once the bot is on the gateway."""
        await self.store.save_setting("starts", "[]")  # Or it would take our kills for a crash loop.
        self._process = await self.wire.launch(
            self.folder, prelude=prelude, DISCORD_TOKEN=TOKEN, PARLOUR_DATA_DIR=str(self.folder)
        )
        self._reader = asyncio.create_task(self._read_log(self._process))
        await self.until(lambda: self.wire.gateway.connected)

    async def until(self, condition: Callable[[], object]) -> None:
        """Raises `BotDied` if the bot ends meanwhile."""
        while not condition():
            self.require_alive()
            await asyncio.sleep(0.02)

    def require_alive(self) -> None:
        if self._reader and self._reader.done():
            raise BotDied("\n".join(["The bot ended by itself:", *list(self.log)[-20:]]))

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    def kill_now(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.kill()

    async def kill(self) -> None:
        """`kill -9`, and wait until it is gone."""
        self.kill_now()
        if self._reader:
            await asyncio.shield(self._reader)
            self.wire.gateway.end_session(0)

    async def _read_log(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        async for line in process.stdout:
            self.log.append(line.decode(errors="replace").rstrip())
            self.errors_logged += b" ERROR " in line
        await process.wait()


class _Checksums(CdnStore):
    """Keeps a picture's hash in its attachment, and not the picture: a long run uploads gigabytes."""

    def store_attachment(
        self, attachment_id: int, channel_id: int, filename: str, data: bytes, description: str | None
    ) -> dict[str, object]:
        attachment = super().store_attachment(attachment_id, channel_id, filename, data, description)
        self._blobs.clear()
        return {**attachment, "placeholder": checksum(data)}


def checksum(png: bytes) -> str:
    """Of the palette and of the pixels' Adler-32: the same pixels may be packed into other bytes."""
    palette, adler = png[: png.find(b"IDAT") - 4], png[-20:-16]
    return f"{hash(bytes(palette + adler)):x}"


@asynccontextmanager
async def open_host(weather: Weather | None = None) -> AsyncIterator[Host]:
    with tempfile.TemporaryDirectory(prefix="parlour-bench-") as folder:
        async with open_wire(weather) as wire:
            wire.backend.cdn = _Checksums()
            host = Host(wire, Path(folder))
            await host.store.open()
            try:
                yield host
            finally:
                await host.kill()
                await host.store.close()


def make_rooms(backend: Backend, sizes: list[int]) -> list[tuple[int, list[Person]]]:
    """For each size a channel and so many people of its own, spread over servers."""
    rooms = []
    for number, size in enumerate(sizes):
        if number % TABLES_A_SERVER == 0:
            guild = backend.create_guild(f"Club {number // TABLES_A_SERVER}")
        people = []
        for seat in range(size):
            name = f"{_FIRST_NAMES[(number + seat) % len(_FIRST_NAMES)]}{number}"
            people.append(Person(backend, backend.make_user(name).id))
            backend.add_member(guild.id, people[-1].id)
        rooms.append((backend.create_channel(guild.id, f"table-{number}").id, people))
    return rooms
