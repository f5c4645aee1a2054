"""`parlour run` as a process, with a data folder and a simulated Discord of its own."""

import asyncio
import tempfile
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path

from cogs.games.registry import all_engines
from db.sqlite import DATABASE_FILE, Sqlite
from db.store import Store
from simulator.cdn import ChecksumCdn
from simulator.loopback import Loopback, on_loopback
from simulator.people import Person
from simulator.service import TOKEN, SimulatedDiscord
from tables.storage import TableStorage

TABLES_A_SERVER = 50
_FIRST_NAMES = ("Mia", "Ben", "Zoë", "Kofi", "Yuki", "Ali", "Noor", "Sam", "Ines", "Ravi", "Olga")


class BotDied(Exception):
    """The text ends with the last of its log."""


class BotProcess:
    def __init__(self, discord: SimulatedDiscord, loopback: Loopback, folder: Path) -> None:
        self.discord = discord
        self.folder = folder
        self.store = Store(Sqlite(folder / DATABASE_FILE))
        """A connection of the benchmark's own to the bot's database."""
        self.storage = TableStorage(self.store, all_engines())
        self.errors_logged = 0
        self.log: deque[str] = deque(maxlen=200)
        self.on_log_line: list[Callable[[str], None]] = []
        self._loopback = loopback
        self._process: asyncio.subprocess.Process | None = None
        self._reader: asyncio.Task[None] | None = None
        self._was_killed = False

    async def start(self, prelude: str = "") -> None:
        """Returns once the bot is on the gateway. `prelude` is Python that its process runs first."""
        await self.store.save_setting("starts", "[]")  # Or it would take our kills for a crash loop.
        self._process = await self._loopback.launch(
            self.folder, prelude=prelude, DISCORD_TOKEN=TOKEN, PARLOUR_DATA_DIR=str(self.folder)
        )
        self._reader = asyncio.create_task(self._read_log(self._process))
        self._was_killed = False
        await self.until(lambda: self.discord.gateway.connected)

    async def until(self, condition: Callable[[], object]) -> None:
        """Raises `BotDied` if the bot ends by itself meanwhile."""
        while not condition():
            self.require_alive()
            await asyncio.sleep(0.02)

    def require_alive(self) -> None:
        if self._reader and self._reader.done() and not self._was_killed:
            raise BotDied("\n".join(["The bot ended by itself:", *list(self.log)[-20:]]))

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    def kill_now(self) -> None:
        if self._process and self._process.returncode is None:
            self._process.kill()
            self._was_killed = True

    async def kill(self) -> None:
        """`kill -9`, and wait until it is gone."""
        self.kill_now()
        if self._reader:
            await asyncio.shield(self._reader)
            self.discord.gateway.end_session(0)

    async def _read_log(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        async for line in process.stdout:
            self.log.append(line.decode(errors="replace").rstrip())
            self.errors_logged += b" ERROR " in line
            for listener in self.on_log_line:
                listener(self.log[-1])
        await process.wait()


@asynccontextmanager
async def open_bot_process(discord: SimulatedDiscord) -> AsyncIterator[BotProcess]:
    """It is not started yet. Pictures are kept as checksums."""
    discord.state.cdn = ChecksumCdn()
    with tempfile.TemporaryDirectory(prefix="parlour-bench-") as folder:
        async with on_loopback(discord) as loopback:
            bot = BotProcess(discord, loopback, Path(folder))
            await bot.store.open()
            try:
                yield bot
            finally:
                await bot.kill()
                await bot.store.close()


def make_channels(discord: SimulatedDiscord, sizes: list[int]) -> list[tuple[int, list[Person]]]:
    """For each size a channel and so many people of its own, spread over servers."""
    channels = []
    for number, size in enumerate(sizes):
        if number % TABLES_A_SERVER == 0:
            server = discord.create_guild(f"Club {number // TABLES_A_SERVER}")
        names = [f"{_FIRST_NAMES[(number + seat) % len(_FIRST_NAMES)]}{number}" for seat in range(size)]
        people = [server.add_member(discord.create_user(name)) for name in names]
        channels.append((server.create_text_channel(f"table-{number}").id, people))
    return channels
