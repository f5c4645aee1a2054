"""Plays every game to its end in each language, and says which screens and pictures do not fit."""

import asyncio
import logging
import multiprocessing
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from bench.phone.lettering import watch_lettering
from bench.phone.measure import Reading, measure
from bench.phone.party import NAMES
from engines.computer import COMPUTER_NAMES
from workers.pool import kill_all_workers

GOAL = 600


def print_languages(locales: Iterable[str], game: str | None, pictures: Path | None) -> bool:
    """Gives whether all fits. Each language has a new process, so no sprite hides in a cache."""
    all_fits = True
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn"), max_tasks_per_child=1) as pool:
        for headline, faults in pool.map(partial(_check, game=game, pictures=pictures), locales):
            print(headline, *(f"  {fault}" for fault in faults), sep="\n", flush=True)
            all_fits = all_fits and not faults
    print(f"Goal: no text overflows its place in a picture, and each screen is at most {GOAL} px tall.")
    return all_fits


def _check(locale: str, game: str | None, pictures: Path | None) -> tuple[str, list[str]]:
    # discord.py takes a busy event loop for a slow gateway, and would warn of it.
    logging.getLogger("discord").setLevel(logging.ERROR)

    async def heights() -> dict[str, int]:
        parts = measure(
            game, pictures and pictures / locale, Reading(locale, paints_all=True, fullest_only=True)
        )
        return {kind: one.height async for part in parts for kind, one in part.tallest.items()}

    computers = (name for names in COMPUTER_NAMES.values() for name in names)
    try:
        with watch_lettering((*NAMES, *computers)) as overflows:
            tallest = asyncio.run(heights())
    finally:
        kill_all_workers()
    too_tall = [f"{height} px: {kind}" for kind, height in tallest.items() if height > GOAL]
    headline = f"{locale}: the tallest of {len(tallest)} kinds of screen is {max(tallest.values())} px"
    return f"{headline}; {len(overflows)} texts overflow", [*too_tall, *sorted(overflows)]
