"""`parlour run`: the bot on Discord."""

import argparse
import asyncio
import json
import logging
import os
from collections.abc import Callable
from contextlib import AsyncExitStack

import discord

from cli import monitoring
from cli.problem import Problem
from cli.settings import Settings, load_settings
from cli.signals import run_until_stopped
from cogs.client import Parlour
from cogs.messages import failures
from db.damage import find_damage
from db.database import Database
from db.locks import InUse, lock_database
from db.store import StoreError
from render.painter import PAINTER
from tables.clock import MINUTE, SECOND
from workers.pool import kill_all_workers

log = logging.getLogger(__name__)

# Discord resets the token after 1,000 logins in a day, which is one every 86 s.
_FREE_STARTS = 10
_START_WINDOW = 20 * MINUTE
_CRASH_LOOP_WAIT = 90 * SECOND

REFUSED_TOKEN = "Discord refused DISCORD_TOKEN: reset it on your application's Bot page and use the new one."
AFTER_DAMAGE = "stop Parlour, and run `parlour restore` with your latest backup"
_CLOSE_CODES = {
    failures.AUTHENTICATION_FAILED: REFUSED_TOKEN,
    4010: "Discord refused the shard: check PARLOUR_SHARD and PARLOUR_SHARD_COUNT.",
    4011: "The bot is in too many servers for one process: raise PARLOUR_SHARD_COUNT, and run one for each.",
}


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    add_parser("run", help="connect to Discord with DISCORD_TOKEN").set_defaults(run=_run)


def _run(_options: argparse.Namespace) -> None:
    settings = load_settings()
    if settings.log_format == "json":
        for handler in logging.getLogger().handlers:
            handler.setFormatter(monitoring.JsonLines())
    token, shard, database = settings.require_token(), settings.shard, settings.database()
    # After a kill, multiprocessing's helper frees the workers' semaphores, and would warn that it does.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    try:
        run_until_stopped(_serve(token, settings, Parlour(settings.prepared_folder(), None, database, shard)))
    finally:
        kill_all_workers()


async def _serve(token: str, settings: Settings, bot: Parlour) -> None:
    database = bot.store.database
    try:
        async with (
            lock_database(database, settings.shard.number, settings.shard.count),
            AsyncExitStack() as cleanup,
        ):
            cleanup.push_async_callback(bot.close)
            await bot.store.open()
            if settings.metrics_port:
                monitoring.serve_metrics(bot, settings.metrics_host, settings.metrics_port)
            bot.clock.spawn(monitoring.keep_pulse(bot, settings))
            if settings.shard.number == 0:
                bot.clock.spawn(_report_damage(database))
            await asyncio.gather(bot.login(token), PAINTER.start_worker())
            log.info("Logged in as %s, with games kept in %s.", bot.user, database.name)
            log.info("Invite Parlour to a server: %s", bot.invite_link)
            await asyncio.sleep(await crash_loop_wait(bot) / SECOND)
            await _connect(bot)
    except InUse:
        other = "PARLOUR_SHARD of the same count" if settings.database_url else "PARLOUR_DATA_DIR"
        raise Problem(
            f"Another Parlour is running on {database.name}: stop it, or give this one another {other}."
        ) from None
    except StoreError as error:
        other = "DATABASE_URL to another" if settings.database_url else "PARLOUR_DATA_DIR to another folder"
        raise Problem(
            f"Cannot use the database {database.name} ({error}): mend that, or set {other}."
        ) from None
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        code = error.code if isinstance(error, discord.ConnectionClosed) else failures.AUTHENTICATION_FAILED
        raise Problem(
            _CLOSE_CODES.get(code, f"Discord closed the connection with code {code}: start Parlour again.")
        ) from None
    except failures.CALL_FAILED as error:
        raise Problem(
            f"Cannot reach Discord ({failures.describe(error)}): check the network and start Parlour again."
        ) from None


async def _report_damage(database: Database) -> None:
    """In the background, since it reads the whole database. Games in its sound parts can go on."""
    try:
        if damage := await find_damage(database):
            log.error("The database %s is damaged (%s): %s.", database.name, damage, AFTER_DAMAGE)
    except StoreError as error:
        log.warning("The database %s could not be checked for damage: %s", database.name, error)


async def _connect(bot: Parlour) -> None:
    try:
        await bot.connect()
    except AttributeError as error:
        # discord.py tries to resume a first connection that failed, and has no socket to resume.
        if getattr(bot, "ws", None) is None:
            raise ConnectionError from error
        raise


async def crash_loop_wait(bot: Parlour) -> int:
    """Note this start, and give how long to wait before it uses up a login."""
    now, shard = bot.clock.now(), bot.services.shard
    # All shards share the token's logins, so each may use only its part of them.
    setting, wait = f"starts {shard.number}" if shard.number else "starts", _CRASH_LOOP_WAIT * shard.count
    earlier = [
        start
        for start in json.loads(await bot.store.setting(setting) or "[]")
        if abs(now - start) < _START_WINDOW * shard.count
    ]
    await bot.store.save_setting(setting, json.dumps([*earlier[-_FREE_STARTS:], now]))
    if len(earlier) < _FREE_STARTS:
        return 0
    log.warning("Parlour keeps restarting, so it waits %d s: Discord rations logins.", wait // SECOND)
    return wait
