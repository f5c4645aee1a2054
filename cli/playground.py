"""`parlour playground`: the bot on a simulated Discord, in a browser."""

import argparse
import asyncio
import tempfile
from collections.abc import Callable
from pathlib import Path

from cli.problem import Problem
from cli.signals import run_until_stopped
from cogs.client import Parlour
from cogs.games.registry import GAMES
from cogs.screens import crowd
from cogs.screens.ids import Verb
from cogs.screens.languages import discord_languages
from cogs.screens.titles import how_many_play
from engines.computer import Level
from playground.welcome import Poster, Shortcut, Welcome
from words import ENGLISH

_DEFAULT_PORT = 8765
_ROOM_TAPS = (f"*:{Verb.CROWD}:*:{crowd.CrowdRequest.ANSWER}=*", f"*:{Verb.TEAM}:*")
_PRIVATE_ROOM_TAPS = (f"*:{Verb.MOVE}:*", f"*:{Verb.PICK}:*")
"""So they play only where they have joined a team."""


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("playground", help="try the bot in a browser, with no token and no network")
    parser.add_argument(
        "--port",
        type=_port,
        help=f"on 127.0.0.1; the default is {_DEFAULT_PORT}, or a free one if that is taken",
    )
    parser.set_defaults(run=_run)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is no port: give a number from 0 to 65535")
    return int(text)


def _run(options: argparse.Namespace) -> None:
    # The simulated server ends with the process, so its games do too, far from the real bot's.
    with tempfile.TemporaryDirectory(prefix="parlour-playground-") as folder:
        run_until_stopped(
            _serve(Path(folder), [_DEFAULT_PORT, 0] if options.port is None else [options.port])
        )


def _welcome() -> Welcome:
    posters = tuple(
        Poster(
            title=game.title,
            picture=game.cover(ENGLISH).png(),
            facts=how_many_play(game, ENGLISH),
            play=Shortcut(f"Play {game.title} against a computer", key, {"opponent": Level.EASY}),
            more=(Shortcut("Rules", "rules", {"game": key}), Shortcut("Lobby", key)),
        )
        for key, game in GAMES.items()
    )
    shortcuts = (
        *(Shortcut("Crowd game", key, {"mode": crowd.MODE}) for key, game in GAMES.items() if game.crowd),
        Shortcut("Game night", "night start"),
        Shortcut("Today's puzzle", "daily"),
        Shortcut("Two teams", "figure-it", {"teams": "2"}),
        Shortcut("All commands", "help"),
    )
    return Welcome(posters, shortcuts, discord_languages(), _ROOM_TAPS, _PRIVATE_ROOM_TAPS)


async def _serve(folder: Path, ports: list[int]) -> None:
    # Imported here, so that the real bot never loads the simulator.
    from playground.server import PortTaken, serve
    from playground.session import open_session
    from simulator.service import SimulatedDiscord

    try:
        async with (
            open_session(lambda: Parlour(folder), SimulatedDiscord(), welcome=_welcome()) as session,
            serve(session, ports) as address,
        ):
            print(f"The playground is at {address} (Ctrl+C ends it)", flush=True)
            await asyncio.Event().wait()
    except PortTaken as error:
        raise Problem(f"Cannot listen on port {ports[-1]} ({error}): choose another with --port.") from None
