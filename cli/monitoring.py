"""How a running bot tells of itself: JSON logs, `parlour health`, and Prometheus metrics."""

import argparse
import asyncio
import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

import discord
from prometheus_client import REGISTRY, CollectorRegistry, Counter, Gauge, Histogram, start_http_server

from cli.problem import Problem
from cli.settings import Settings, load_settings
from cogs.client import Parlour
from db.store import StoreError
from tables.model import AnyTable
from tables.outages import Missing

_PULSE_SECONDS = 5
_STALE_SECONDS = 30
_LAG_SAMPLE_SECONDS = 0.25


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            entry["exception"] = self.formatException(record.exc_info)
        return json.dumps(entry)


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    add_parser(
        "health", help="exit with 0 if the bot here is connected and its database takes writes"
    ).set_defaults(run=_health)


def _pulse_file(settings: Settings) -> Path:
    return settings.data_dir / f"alive-{settings.shard.number}"


def _health(_options: argparse.Namespace) -> None:
    with suppress(OSError):
        if abs(time.time() - _pulse_file(load_settings()).stat().st_mtime) < _STALE_SECONDS:
            print("Parlour is running and connected.")
            return
    raise Problem("Parlour is not running here, cannot reach Discord, or cannot store games: see its log.")


def _is_storing(bot: Parlour) -> bool:
    return Missing.DATABASE not in bot.services.outages.missing and bot.services.tables.all_saved


async def note_health(bot: Parlour, file: Path) -> None:
    """Refused writes fail the check at once. A lost gateway, which mostly comes back, lets the file age."""
    with suppress(StoreError, OSError):
        if not _is_storing(bot):
            await asyncio.to_thread(file.unlink)
        elif not bot.services.outages.missing:
            await bot.store.database.read("SELECT 1")
            await asyncio.to_thread(file.touch)


async def keep_pulse(bot: Parlour, settings: Settings) -> None:
    """The loop itself touches the file, so a loop that hangs shows too."""
    file, woken = _pulse_file(settings), asyncio.Event()

    async def wake() -> None:
        woken.set()

    bot.services.outages.on_begin.append(lambda _since: woken.set())
    bot.services.outages.on_end.append(wake)
    try:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(woken.wait(), _PULSE_SECONDS)
            woken.clear()
            await note_health(bot, file)
    finally:
        with suppress(OSError):
            file.unlink()


def serve_metrics(bot: Parlour, host: str, port: int) -> None:
    """No metric names a person or a server."""
    try:
        start_http_server(port, host)
    except OSError as error:
        raise Problem(
            f"Cannot serve metrics on {host}:{port} ({error.strerror}): "
            "change PARLOUR_METRICS_PORT or PARLOUR_METRICS_HOST."
        ) from None
    interactions = Counter("parlour_interactions", "Commands and clicks received.")
    changes = Counter("parlour_table_changes", "Changes to tables that were stored.", ["game"])
    endings = Counter("parlour_tables_ended", "Tables that ended.", ["game", "ending"])
    problems = Counter("parlour_log_messages", "Warnings and errors logged.", ["level"])

    async def on_interaction(_interaction: discord.Interaction) -> None:
        interactions.inc()

    def count(table: AnyTable) -> None:
        changes.labels(table.engine.key).inc()
        if table.ending:
            endings.labels(table.engine.key, table.ending).inc()

    class Counting(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            problems.labels(record.levelname.lower()).inc()

    bot.add_listener(on_interaction)
    bot.services.tables.listeners.append(count)
    logging.getLogger().addHandler(Counting(logging.WARNING))
    bot.clock.spawn(_sample(bot))


def gauge_readings(bot: Parlour, registry: CollectorRegistry = REGISTRY) -> dict[Gauge, Callable[[], float]]:
    services, gauge = bot.services, partial(Gauge, registry=registry)
    return {
        gauge("parlour_open_tables", "Lobbies and games."): lambda: services.tables.size,
        gauge("parlour_open_nights", "Game nights."): lambda: services.nights.size,
        gauge("parlour_connected", "1 while players can play."): lambda: (
            not services.outages.missing and _is_storing(bot)
        ),
        gauge("parlour_storing", "0 while the database refuses writes."): lambda: _is_storing(bot),
        gauge("parlour_gateway_latency_seconds", "Discord's last heartbeat."): lambda: bot.latency,
    }


async def _sample(bot: Parlour) -> None:
    readings = gauge_readings(bot)
    lag = Histogram(
        "parlour_loop_lag_seconds", "How late the event loop woke.", buckets=(0.002, 0.005, 0.02, 0.1, 0.5, 2)
    )
    while True:
        for gauge, read in readings.items():
            gauge.set(read())
        due = time.monotonic() + _LAG_SAMPLE_SECONDS
        await asyncio.sleep(_LAG_SAMPLE_SECONDS)
        lag.observe(max(0, time.monotonic() - due))
