"""The command line, a module a command."""

import argparse
import io
import logging
import sys
from collections.abc import Sequence
from importlib.metadata import version

from cli.problem import Problem


def main(arguments: Sequence[str] | None = None) -> int:
    # Not at the top: each worker process imports this module, and would grow by 40 MB.
    from cli import arena, bench, doctor, monitoring, playground, replay, run, storage

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows console's code page lacks most names' letters.
    parser = argparse.ArgumentParser(prog="parlour", description="A Discord bot for tabletop party games.")
    parser.add_argument("--version", action="version", version=f"parlour {version('parlour')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in (playground, run, doctor, monitoring, storage, replay, arena, bench):
        command.add_to(commands.add_parser)
    options = parser.parse_args(arguments)
    # Never DEBUG: there discord.py logs whole payloads, with every secret of a game.
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)-7s %(message)s")
    logging.getLogger("discord").setLevel(logging.WARNING)
    # On import simcord builds a client without intents, which discord.py would warn of.
    logging.getLogger("discord.state").setLevel(logging.ERROR)
    try:
        options.run(options)
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
    except (KeyboardInterrupt, BrokenPipeError):
        pass
    return 0
