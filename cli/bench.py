"""`parlour bench`: the figures that the docs quote."""

import argparse
import asyncio
import json
import logging
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from cli import loop
from cli.problem import Problem
from cogs.games.registry import GAMES
from cogs.screens.languages import discord_languages


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    benchmarks = add_parser("bench", help="run a benchmark").add_subparsers(
        metavar="BENCHMARK", required=True
    )
    render = benchmarks.add_parser("render", help="CPU time of each kind of picture, beside discord-games")
    render.add_argument("--runs", type=_at_least(1), default=100, help="pictures of each kind (100)")
    render.add_argument("--json", action="store_true", help="print the rows as JSON")
    render.set_defaults(run=_render)

    latency = benchmarks.add_parser("latency", help="from a click to its answer, on an idle bot")
    latency.add_argument("--clicks", type=_at_least(1), default=600, help="to measure (600)")
    latency.add_argument("--warm-up", type=_at_least(0), default=200, help="clicks before those (200)")
    latency.set_defaults(run=_latency)

    load = benchmarks.add_parser("load", help="a busy bot, a start with many tables, and a large leaderboard")
    load.add_argument(
        "--tables", type=_at_least(10), default=1000, help="a start also has 10 times these (1000)"
    )
    load.add_argument("--moves", type=_at_least(1), default=50, help="a second (50)")
    load.add_argument("--seconds", type=_at_least(2), default=600, help="of play (600)")
    load.add_argument("--only", choices=("play", "start", "leaderboard"), help="run one part")
    load.set_defaults(run=_load)

    felt = benchmarks.add_parser("felt", help="waits as a player has them, under Discord's limits and delay")
    felt.add_argument("--only", metavar="NAME", help="measure one row, such as three_computers_s")
    felt.add_argument("--json", action="store_true", help="print the rows as JSON")
    felt.set_defaults(run=_felt)

    chaos = benchmarks.add_parser("chaos", help="play whole games while Discord fails and the bot is killed")
    chaos.add_argument("--games", type=_at_least(1), default=25, help="of all kinds in turn (25)")
    chaos.add_argument("--kills", type=_at_least(0), default=4, help="how often the bot gets kill -9 (4)")
    chaos.add_argument("--seed", type=int, default=0, help="of the faults, the kills and the players (0)")
    chaos.set_defaults(run=_chaos)

    phone = benchmarks.add_parser("phone", help="how tall each kind of screen is on a phone")
    phone.add_argument("--game", choices=GAMES, help="measure one game's screens")
    phone.add_argument("--pictures", type=Path, metavar="FOLDER", help="save the tallest screen of each kind")
    phone.add_argument("--json", action="store_true", help="print each kind's greatest height as JSON")
    phone.set_defaults(run=_phone)

    spoken = benchmarks.add_parser("languages", help="whether screens and pictures fit, in each language")
    spoken.add_argument(
        "--language", action="append", choices=discord_languages(), help="only this one; may repeat"
    )
    spoken.add_argument("--game", choices=GAMES, help="only one game's screens")
    spoken.add_argument("--pictures", type=Path, metavar="FOLDER", help="save the tallest screens")
    spoken.set_defaults(run=_languages)

    review = benchmarks.add_parser("review", help="whether a game's reviews are honest, and their time")
    review.add_argument("game", choices=[key for key, one in GAMES.items() if one.reviewer])
    review.add_argument("--only", choices=("planted", "spared", "chances"), help="run one part")
    review.add_argument("--seconds", type=_at_least(1), default=280, help="of CPU for all parts (280)")
    review.add_argument("--seed", type=int, default=0, help="of the games (0)")
    review.set_defaults(run=_review)

    figure = benchmarks.add_parser("figure", help="Discord calls in a round of Figure, and a card's cost")
    figure.set_defaults(run=_figure)
    benchmarks.add_parser("taps", help="taps in a game of Graduation Photo Finish").set_defaults(run=_taps)
    benchmarks.add_parser("shapes", help="how long Make the Shape's cards take, by points").set_defaults(
        run=_shapes
    )


def _at_least(least: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise argparse.ArgumentTypeError(f"give a whole number of {least} or more")
        return int(text)

    return read


@contextmanager
def _explained() -> Iterator[None]:
    from bench.bot_process import BotDied
    from bench.felt_table import Stuck
    from bench.peer import PeerMissing

    try:
        yield
    except (PeerMissing, BotDied, Stuck) as error:
        raise Problem(str(error)) from None


def _render(options: argparse.Namespace) -> None:
    from bench.render import compare

    with _explained():
        sides = compare(options.runs)
    if options.json:
        print(json.dumps(sides, indent=2))
        return
    best = min(row["cpu_ms_per_megapixel"] for row in sides["peer"].values())
    for side, rows in sides.items():
        print(f"{side:24}{'median ms':>10}{'p95 ms':>8}{'ms/Mpx':>8}{'of best peer':>14}{'most kB':>9}")
        for kind, row in rows.items():
            rate = row["cpu_ms_per_megapixel"]
            print(
                f"  {kind:22}{row['median_cpu_ms']:10.2f}{row['p95_cpu_ms']:8.2f}"
                f"{rate:8.1f}{rate / best:14.2f}{row['bytes'] / 1000:9.1f}"
            )
    print("Goal: each kind at 0.5 of the best peer or less, and under 80 kB.")


def _latency(options: argparse.Namespace) -> None:
    from bench.latency import click_times
    from bench.render import peer_frame_time

    with _explained():
        frame = peer_frame_time()
        _print_beside_peer(asyncio.run(click_times(options.clicks, options.warm_up)), frame)
    print("Goal: p99 under 3 peer frames, and 1 call.")


def _load(options: argparse.Namespace) -> None:
    from bench.render import peer_frame_time

    with _explained():
        frame = peer_frame_time()  # First: it says what to install, which brings psutil too.
        from bench.leaderboard import leaderboard_times
        from bench.load import start_up, under_load

        if options.only in (None, "start"):
            for tables in (options.tables, 10 * options.tables):
                print(f"Start with {tables} tables", flush=True)
                _print(asyncio.run(start_up(tables)))
            print("Goal: at most 10 times the time, and no burst of calls.")
        if options.only in (None, "leaderboard"):
            _print(asyncio.run(leaderboard_times()))
            print("Goal: at most 10 times the time.")
        if options.only in (None, "play"):  # Last, since this process stays nice.
            print(f"{options.tables} tables for {options.seconds} s", flush=True)
            figures = loop.run(under_load(options.tables, options.moves, options.seconds, niceness=6))
            _print_beside_peer(figures, (frame + peer_frame_time()) / 2)
            print("Goal at 800 tables and 40 moves a second: no click over 3 s, and under 500 MB.")


def _print_beside_peer(figures: Mapping[str, float], frame: float) -> None:
    p99 = figures["click to picture, p99 ms"]
    _print({**figures, "peer's Battleship frame, ms": frame, "p99 in peer frames": p99 / frame})


def _felt(options: argparse.Namespace) -> None:
    from bench.felt import ROWS, measure

    if options.only not in (None, *ROWS):
        raise Problem(f"No row with a goal is called {options.only!r}: give one of {', '.join(ROWS)}.")
    scenarios = dict.fromkeys(play for name, (play, _) in ROWS.items() if options.only in (None, name))
    if not options.json:
        print("Playing in real time, which takes a few minutes.", flush=True)
    with _explained():
        figures = asyncio.run(measure(list(scenarios)))
    if options.json:
        print(json.dumps({name: round(figure, 3) for name, figure in figures.items()}, indent=2))
        return
    for name, figure in figures.items():
        goal = ROWS[name][1] if name in ROWS else None
        verdict = f"  goal {goal:g}: {'met' if figure <= goal else 'MISSED'}" if goal else ""
        print(f"{name:40}{figure:10.2f}{verdict}")


def _chaos(options: argparse.Namespace) -> None:
    from tqdm import tqdm

    from bench.chaos.run import ChaosOptions, run_chaos

    with _explained(), tqdm(total=options.games, unit="game", disable=None, leave=False) as bar:
        report = asyncio.run(run_chaos(ChaosOptions(options.games, options.kills, options.seed), bar.update))
    for name, count in sorted(report.counts.items()):
        print(f"{name:36}{count:8}")
    if report.breaches:
        print("The end of the bot's log:", *report.log[-20:], sep="\n")
        raise Problem(
            f"Promises broken in {options.games} games: {len(report.breaches)}. See the lines above."
        )
    print("No move was lost or doubled, no secret leaked, no table stuck, and every board equals the store.")


def _phone(options: argparse.Namespace) -> None:
    with _in_a_browser(options.pictures):
        from bench.phone.report import print_json, print_table

        asyncio.run((print_json if options.json else print_table)(options.game, options.pictures))


def _languages(options: argparse.Namespace) -> None:
    with _in_a_browser(options.pictures):
        from bench.phone.languages import print_languages

        if not print_languages(options.language or discord_languages(), options.game, options.pictures):
            raise Problem("Some text does not fit: shorten what is listed above, in its catalogue.")


@contextmanager
def _in_a_browser(pictures: Path | None) -> Iterator[None]:
    if find_spec("playwright") is None:
        raise Problem("This benchmark needs Playwright: run `uv sync --group bench`.")
    from bench.phone.measure import NoBrowser
    from bench.phone.party import Stuck

    logging.getLogger().setLevel(logging.WARNING)
    # discord.py takes a busy event loop for a slow gateway, and would warn of it.
    logging.getLogger("discord").setLevel(logging.ERROR)
    try:
        if pictures:
            pictures.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Problem(f"Cannot make the folder {pictures} ({error.strerror}): name another.") from None
    try:
        yield
    except (NoBrowser, Stuck) as error:
        raise Problem(str(error)) from None


def _review(options: argparse.Namespace) -> None:
    from bench.blunders import BLUNDERS
    from bench.review import PARTS

    parts = [name for name in PARTS if options.only in (None, name)]
    if "planted" in parts and options.game not in BLUNDERS:
        raise Problem(f"bench/blunders.py has no blunder for {options.game}: add one, or use --only.")
    for name in parts:
        for line in PARTS[name](options.game, options.seconds / len(parts), options.seed):
            print(line, flush=True)


def _figure(_options: argparse.Namespace) -> None:
    from bench.figure_round import card_costs, round_calls

    logging.getLogger().setLevel(logging.WARNING)
    _print(card_costs(cards=540))
    _print(asyncio.run(round_calls(rounds=2)))


def _taps(_options: argparse.Namespace) -> None:
    from bench.graduation_taps import taps_a_game

    for road in ("long", "short"):
        for players in (2, 3, 4):
            print(f"{players} players, {road} road")
            _print(taps_a_game(players, games=50, seed=0, short_road=road == "short"))


def _shapes(_options: argparse.Namespace) -> None:
    from bench.shape_points import turns_until_claimed

    _print(turns_until_claimed(games=100))


def _print(figures: Mapping[str, float]) -> None:
    for name, value in figures.items():
        print(f"{name:40}{value:10.2f}", flush=True)
