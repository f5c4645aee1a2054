"""How long `/leaderboard` and `/profile` read, as the stored results grow tenfold."""

import random
import sqlite3
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import closing
from pathlib import Path

from cogs.commands.ratings import leaderboard, profile
from db.sqlite import Sqlite
from db.store import Store
from words import ENGLISH

_GUILD, _GAME = 1, "primary"
_RESULTS_A_PERSON = 100
_RUNS = 200


async def leaderboard_times() -> dict[str, float]:
    """All results are of one game in one server, and the viewer ranks last: the worst case."""
    figures: dict[str, float] = {}
    for results in (100_000, 1_000_000):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "parlour.db"
            store = Store(Sqlite(path))
            await store.open()
            try:
                _fill(path, results)
                figures |= await _measure(store, results)
            finally:
                await store.close()
    return figures


async def _measure(store: Store, results: int) -> dict[str, float]:
    standings = store.standings
    return {
        f"leaderboard ms, {results:,} results": await _median(
            lambda: leaderboard(standings, _GUILD, _GAME, 1)
        ),
        f"profile ms, {results:,} results": await _median(
            lambda: profile(standings, _GUILD, _GAME, 1, "Ann", ENGLISH)
        ),
    }


async def _median(read: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(_RUNS):
        start = time.perf_counter()
        await read()
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def _fill(path: Path, results: int) -> None:
    """Straight into the file, without the tables that the results are of: neither command reads those."""
    chance, people = random.Random(1), range(1, results // _RESULTS_A_PERSON + 1)
    games = [chance.sample(people, 2) for _ in range(results // 2)]
    played, won = Counter(one for pair in games for one in pair), Counter(pair[0] for pair in games)
    with closing(sqlite3.connect(path)) as file, file:
        file.executemany(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, 'rated', ?, ?, NULL, NULL)",
            (
                (f"{number:012x}", seat, person, seat + 1, _GUILD, _GAME, number, 1000 + person)
                for number, pair in enumerate(games)
                for seat, person in enumerate(pair)
            ),
        )
        file.executemany(
            "INSERT INTO standings VALUES (?, ?, ?, ?, 25, 3, ?, ?, ?)",
            ((one, _GUILD, _GAME, f"Person {one}", 1000 + one, played[one], won[one]) for one in people),
        )
