"""`parlour arena`: computer players against each other."""

import argparse
import json
from collections.abc import Callable
from dataclasses import asdict

from pydantic import ValidationError
from tqdm import tqdm

from bench.arena import EndlessGame, Match, Played, endings, play_all, standing
from cli.problem import Problem
from cogs.games.registry import GAMES
from cogs.screens.presenter import AnyPresenter
from engines.computer import play_at_random
from engines.contract import AnyEngine, GameOptions
from words import ENGLISH


def add_to(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser("arena", help="play computer players against each other")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", required=True, help="a name a seat, such as hard,random")
    parser.add_argument("--games", type=_positive, default=100, help="how many (default 100)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed plays the same games (default 0)")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE", help="a game's option")
    parser.add_argument(
        "--rules", type=int, metavar="VERSION", help="a version of the rules (default: the newest)"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object and no table")
    parser.set_defaults(run=_run)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is no count: give a whole number from 1")
    return int(text)


def _run(arguments: argparse.Namespace) -> None:
    presenter, names = GAMES[arguments.game], [name.strip() for name in arguments.players.split(",")]
    match = _match(presenter, names, arguments)
    try:
        # The bar goes to standard error, and only if that is a terminal.
        bar = tqdm(
            play_all(match, arguments.games), total=arguments.games, unit="game", leave=False, disable=None
        )
        games = list(bar)
    except EndlessGame:
        raise Problem("These players never finish a game: choose stronger ones.") from None
    if arguments.json:
        players = [{"name": name, **asdict(standing(games, player))} for player, name in enumerate(names)]
        print(json.dumps({"games": len(games), "players": players, "mean_actions": _mean_actions(games)}))
    else:
        _print_table(names, games)


def _options(presenter: AnyPresenter, engine: AnyEngine, given: list[str]) -> GameOptions:
    options_type: type[GameOptions] = engine.options_type
    try:
        return options_type.model_validate(
            {name: value for name, _, value in (one.partition("=") for one in given)}
        )
    except ValidationError as error:
        problem, known = error.errors()[0], ", ".join(options_type.model_fields) or "none"
        raise Problem(
            f"Option {problem['loc'][0]}: {problem['msg']} ({presenter.title}'s options: {known})."
        ) from None


def _match(presenter: AnyPresenter, names: list[str], arguments: argparse.Namespace) -> Match:
    engine = _engine(presenter, arguments.rules)
    options = _options(presenter, engine, arguments.option)
    computer_players = {**presenter.computer_players, "random": play_at_random}
    if unknown := [name for name in names if name not in computer_players]:
        raise Problem(
            f"{presenter.title} has no player {unknown[0]!r}: choose {ENGLISH.one_of(computer_players)}."
        )
    allowed = engine.seat_counts(options)
    if len(names) not in allowed:
        counts = ENGLISH.one_of(map(str, allowed))
        takes = "1 player" if counts == "1" else f"{counts} players"
        raise Problem(f"{presenter.title} takes {takes}: give --players that many names.")
    return Match(engine, options, [computer_players[name] for name in names], arguments.seed)


def _engine(presenter: AnyPresenter, version: int | None) -> AnyEngine:
    if version is None:
        return presenter.engine
    engines = {engine.version: engine for engine in (presenter.engine, *presenter.older_engines)}
    if version not in engines:
        versions = ENGLISH.one_of(map(str, sorted(engines)))
        raise Problem(f"{presenter.title} has no rules version {version}: choose {versions}.")
    return engines[version]


def _mean_actions(games: list[Played]) -> float:
    return sum(sum(game.moves) for game in games) / len(games)


def _print_table(names: list[str], games: list[Played]) -> None:
    print(f"{'player':12}{'wins':>7}{'95% interval':>18}{'CPU ms a move':>16}")
    for player, name in enumerate(names):
        row = standing(games, player)
        interval = f"{row.low:.1%} to {row.high:.1%}"
        print(f"{name:12}{row.win_rate:7.1%}{interval:>18}{row.cpu_ms_per_move:16.1f}")
    first = sum(game.first_seat_share for game in games) / len(games)
    slowest = 1000 * max(game.slowest_move for game in games)
    ended = ", ".join(f"{ending} {count / len(games):.0%}" for ending, count in endings(games))
    print(f"{len(games)} games of {_mean_actions(games):.1f} actions; slowest move {slowest:.0f} ms")
    print(f"First to move wins {first:.1%}; ended by: {ended}")
