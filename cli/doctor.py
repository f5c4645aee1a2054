"""`parlour doctor`: whether the bot can run here. It changes no stored data and uses up no login."""

import argparse
import asyncio
from collections.abc import Awaitable, Callable

import discord

from cli.problem import Problem
from cli.run import AFTER_DAMAGE, REFUSED_TOKEN
from cli.settings import Settings, load_settings
from cli.trial.channel import read_channel_id
from cogs.games.registry import GAMES
from cogs.interactions.asker import allows_user_installs
from cogs.messages import failures
from db import copies, migrate
from db.damage import find_damage
from db.database import StoreError
from db.postgres import Postgres
from db.sqlite import Sqlite
from render.kit import fonts
from words import ENGLISH

_WAIT_SECONDS = 15


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    doctor = add_parser("doctor", help="check the settings, token, database and fonts")
    doctor.add_argument(
        "--channel",
        metavar="ID",
        help="then post, edit, react and make a thread there, and report on Discord",
    )
    doctor.set_defaults(run=lambda options: asyncio.run(_run(options.channel)))


async def _run(channel: str | None) -> None:
    channel_id = None if channel is None else read_channel_id(channel)
    await _check_set_up()
    if channel_id is not None:
        from cli.trial.run import try_channel  # Not at the top: it loads the simulator, for its figures.

        await try_channel(load_settings().require_token(), channel_id)


async def _check_set_up() -> None:
    notes: list[str] = []
    checks: dict[str, Callable[[], Awaitable[str]]] = {
        "Settings": _settings,
        "Token": lambda: _token(load_settings(), notes),
        "Database": lambda: _database(load_settings()),
        "Fonts": _fonts,
    }
    failed = []
    for name, check in checks.items():
        try:
            print(f"ok       {name}: {await check()}", flush=True)
        except Problem as problem:
            print(f"PROBLEM  {name}: {problem}", flush=True)
            failed.append(name.lower())
    for note in notes:
        print(note, flush=True)
    if failed:
        raise Problem(f"Parlour is not ready: see above for the {' and the '.join(failed)}.")


async def _settings() -> str:
    settings = load_settings()
    shard = settings.shard
    return f"data folder {settings.prepared_folder()}, shard {shard.number} of {shard.count}"


async def _token(settings: Settings, notes: list[str]) -> str:
    token = settings.require_token()
    try:
        async with (
            discord.Client(intents=discord.Intents(guilds=True)) as client,
            asyncio.timeout(_WAIT_SECONDS),
        ):
            await client.login(token)
            if client.application and client.application.interactions_endpoint_url:
                raise Problem(
                    "Discord sends commands to a web address and not to Parlour: "
                    "clear Interactions Endpoint URL on your application's General Information page."
                )
            notes.append(_installs(client))
            return f"it belongs to {client.user}"
    except discord.LoginFailure:
        raise Problem(REFUSED_TOKEN) from None
    except failures.CALL_FAILED as error:
        raise Problem(f"Cannot reach Discord ({failures.describe(error)}): check the network.") from None


def _installs(client: discord.Client) -> str:
    """A line of its own, and never a problem: Parlour runs either way."""
    if not allows_user_installs(client):
        return (
            "note     User installs: off, so games need a server that has the bot. To let people play in DMs "
            "too, tick User Install on your application's Installation page, and restart Parlour."
        )
    link = f"https://discord.com/oauth2/authorize?client_id={client.application_id}"
    return (
        f"ok       User installs: on. People add it at {link}&integration_type=1&scope=applications.commands"
    )


async def _database(settings: Settings) -> str:
    database = settings.database()
    if isinstance(database, Sqlite) and not database.path.exists():
        return f"{database.name} will be set up at the start"
    try:
        if damage := await find_damage(database):
            raise Problem(f"{database.name} is damaged ({damage}): {AFTER_DAMAGE}.")
        if isinstance(database, Sqlite):
            version = copies.check_file(database.path)
        else:
            assert isinstance(database, Postgres)
            version = await database.stored_format()
        behind = migrate.pending(version)
    except StoreError as error:
        raise Problem(f"Cannot use {database.name} ({error}): mend that, or run `parlour restore`.") from None
    state = "will be set up at the start" if not version else "will be upgraded" if behind else "is sound"
    return f"{database.name} {state}"


async def _fonts() -> str:
    if missing := [file for file in fonts.FILES if not (fonts.FOLDER / file).is_file()]:
        raise Problem(f"Cannot draw text without {', '.join(missing)}: install Parlour again.")
    sizes = [len(game.cover(ENGLISH).png()) for game in GAMES.values()]
    return f"drew the covers of {len(sizes)} games"
