"""`parlour run`: the bot on Discord."""

import argparse
import asyncio
import json
import logging
import tempfile
from collections.abc import Callable
from pathlib import Path

import discord

from bot import DATABASE_FILE, Parlour
from cli.problem import Problem
from cli.settings import load_settings
from cli.signals import run_until_stopped
from cogs.delivery import failures
from db.store import StoreError
from tables.clock import MINUTE, SECOND

log = logging.getLogger(__name__)

# Discord resets the token after 1,000 logins in a day, which is one every 86 s.
_FREE_STARTS = 10
_START_WINDOW = 20 * MINUTE
_CRASH_LOOP_WAIT = 90 * SECOND


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    add_parser("run", help="connect to Discord with DISCORD_TOKEN").set_defaults(run=_run)


def _run(_options: argparse.Namespace) -> None:
    settings = load_settings()
    token, folder = settings.require_token(), settings.data_dir.absolute()
    _prepare(folder)
    run_until_stopped(_serve(token, folder))


def _prepare(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the secrets of live games.
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise Problem(
            f"Cannot write to the data folder {folder} ({error.strerror}): "
            "make it writable, or set PARLOUR_DATA_DIR to another."
        ) from None


async def _serve(token: str, folder: Path) -> None:
    bot = Parlour(folder)
    try:
        await bot.store.open()
        await bot.login(token)
        log.info("Logged in as %s, with games kept in %s.", bot.user, folder)
        log.info("Invite Parlour to a server: %s", bot.invite_link)
        await asyncio.sleep(await crash_loop_wait(bot) / SECOND)
        await bot.connect()
    except StoreError as error:
        raise Problem(
            f"Cannot use the database {folder / DATABASE_FILE} ({error}): "
            "mend that, or set PARLOUR_DATA_DIR to another folder."
        ) from None
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != failures.AUTHENTICATION_FAILED:
            raise Problem(
                f"Discord closed the connection with code {error.code}: start Parlour again."
            ) from None
        raise Problem(
            "Discord refused DISCORD_TOKEN: reset it on your application's Bot page and use the new one."
        ) from None
    except failures.CALL_FAILED as error:
        raise Problem(
            f"Cannot reach Discord ({failures.describe(error)}): check the network and start Parlour again."
        ) from None
    finally:
        await bot.close()


async def crash_loop_wait(bot: Parlour) -> int:
    """Note this start, and give how long to wait before it uses up a login."""
    now = bot.clock.now()
    earlier = [
        start
        for start in json.loads(await bot.store.setting("starts") or "[]")
        if now - start < _START_WINDOW
    ]
    await bot.store.save_setting("starts", json.dumps([*earlier[-_FREE_STARTS:], now]))
    if len(earlier) < _FREE_STARTS:
        return 0
    log.warning(
        "Parlour keeps restarting, so it waits %d s: Discord rations logins.", _CRASH_LOOP_WAIT // SECOND
    )
    return _CRASH_LOOP_WAIT
